"""Translation, markup, and the sentences that several parts of the game share."""

from .language import _, later, ngettext

__all__ = ["_", "later", "ngettext"]
