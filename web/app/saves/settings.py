"""The settings, as JSON."""

import re
from dataclasses import asdict

from app.settings import CHOICES, Settings

from .fields import Check, Fields, flag, of_type, one_of
from .format import Format


def _read(fields: Fields) -> Settings:
    settings = Settings()
    checks: dict[str, Check[str | bool]] = {name: one_of(choices) for name, choices in CHOICES.items()}
    for name in vars(settings):
        value = fields.get(name, _language if name == "language" else checks.get(name, flag))
        if value is not None:
            settings = settings.changed(name, value)
    return settings


def _language(value: object) -> str:
    """Any tag will do: the page falls back to English for one that it does not have."""
    tag = of_type(str)(value)
    if not re.fullmatch("[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,2}", tag):
        raise ValueError(value)
    return tag


# Version 2 only adds fields. Its number keeps release 1, which would erase them, from writing.
FORMAT = Format(_read, asdict, migrations=(dict,), defaults=asdict(Settings()))
