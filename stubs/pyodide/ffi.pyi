from typing import Any, TypeVar

_T = TypeVar("_T")

class JsException(Exception):  # noqa: N818
    name: str

def create_proxy(function: _T) -> _T: ...
def to_js(value: object, *, dict_converter: Any = ...) -> Any: ...
