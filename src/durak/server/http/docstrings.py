"""The words of the OpenAPI description, which are the docstrings of the types and handlers."""

import ast
import inspect
import re
import sys
from functools import cache
from itertools import pairwise


def unwrapped(docstring: str | None) -> str:
    """Markdown with each paragraph, and each item of a list, on one line."""
    return re.sub(r"(?<=\S)\n *(?=\S)(?!- )", " ", inspect.cleandoc(docstring or "").strip())


def of_type(shape: type) -> str:
    """A dataclass without a docstring is given its signature as one, which is of no use."""
    text = unwrapped(shape.__doc__)
    return "" if text.startswith(f"{shape.__name__}(") else text


def of_fields(shape: type) -> dict[str, str]:
    """Pydantic can read these too, but not those that a TypedDict inherits."""
    found: dict[str, str] = {}
    for base in getattr(shape, "__orig_bases__", shape.__bases__):
        if base.__module__.startswith("durak."):
            found |= of_fields(base)
    return found | _in_module(shape.__module__).get(shape.__name__, {})


@cache
def _in_module(name: str) -> dict[str, dict[str, str]]:
    tree = ast.parse(inspect.getsource(sys.modules[name]))
    return {one.name: _in_class(one) for one in tree.body if isinstance(one, ast.ClassDef)}


def _in_class(definition: ast.ClassDef) -> dict[str, str]:
    found = {}
    for pair in pairwise(definition.body):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(ast.Constant(str(text))):
                found[name] = unwrapped(text)
    return found
