"""What is kept between visits, and in what form. docs/storage.md describes the format."""

from .fields import Fields
from .format import Format, Json

__all__ = ["Fields", "Format", "Json"]
