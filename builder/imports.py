"""Find what the page's Python imports from outside the project."""

import ast
from collections.abc import Iterator

from .project import BuildError, Files

# `js` is the browser's own namespace, which Node cannot stand in for.
NOT_FROM_THE_LIBRARY = {"__future__", "js", "main", "app", "view", "mahjong_connect"}


def library_imports(sources: Files) -> dict[str, str]:
    """Each import as a statement of its own, with one place where it stands. Late imports count too."""
    places: dict[str, str] = {}
    for path, source in sources.items():
        try:
            tree = ast.parse(source, path)
        except SyntaxError as error:
            raise BuildError(f"{path}:{error.lineno}: {error.msg}") from error
        for module, statement, line in _imports(tree):
            if module.partition(".")[0] not in NOT_FROM_THE_LIBRARY:
                places.setdefault(statement, f"{path}:{line}")
    return dict(sorted(places.items()))


def _imports(node: ast.AST) -> Iterator[tuple[str, str, int]]:
    match node:
        case ast.Import(names=names):
            yield from ((alias.name, f"import {alias.name}", node.lineno) for alias in names)
        case ast.ImportFrom(module=str(module), names=names, level=0):
            yield from ((module, f"from {module} import {alias.name}", node.lineno) for alias in names)
        case ast.If(test=ast.Name(id="TYPE_CHECKING") | ast.Attribute(attr="TYPE_CHECKING")):
            for child in node.orelse:
                yield from _imports(child)
        case _:
            for part in ast.iter_child_nodes(node):
                yield from _imports(part)
