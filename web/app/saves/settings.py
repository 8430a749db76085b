"""The settings, as JSON."""

import re
from dataclasses import asdict

from app.settings import CHOICES, Settings
from mahjong_connect.records.score import is_name

from .fields import Check, Fields, flag, one_of, optional, text_that
from .format import Format

_CHECKS: dict[str, Check[object]] = {
    **{name: one_of(choices) for name, choices in CHOICES.items()},
    "name": text_that(is_name),
    # Any tag will do: the page falls back to English for one that it does not have.
    "language": optional(text_that(re.compile("[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,2}").fullmatch)),
}


def _read(fields: Fields) -> Settings:
    found = {name: fields.get(name, _CHECKS.get(name, flag)) for name in vars(Settings())}
    good = {name: value for name, value in found.items() if value is not None or name == "language"}
    return Settings().changed(**good)


# Later versions only add fields. The number keeps an earlier release, which would erase them, from writing.
FORMAT = Format(_read, asdict, migrations=(dict, dict), defaults=asdict(Settings()))
