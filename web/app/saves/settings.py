"""The settings, as JSON."""

from app.settings import CHOICES, Settings

from .fields import Fields, flag, one_of


def write(settings: Settings) -> dict[str, object]:
    return dict(settings.by_name())


def read(fields: Fields) -> Settings:
    settings = Settings()
    for name in settings.by_name():
        value = fields.get(name, one_of(CHOICES[name])) if name in CHOICES else fields.get(name, flag)
        if value is not None:
            settings = settings.changed(name, value)
    return settings
