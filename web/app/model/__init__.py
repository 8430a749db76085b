"""Plain values: what the app holds, what a command may read, and what it may answer."""

from .answers import Answer
from .commands import command
from .context import Context
from .records import Records
from .scene import Markup, Scene, Status
from .viewpoint import Viewpoint

__all__ = ["Answer", "Context", "Markup", "Records", "Scene", "Status", "Viewpoint", "command"]
