"""The Python names that others may import."""

import ast
import pkgutil
from importlib import import_module
from pathlib import Path

_PACKAGES = ("bot.dice", "bot.rules", "bot.sheets")
_MODULES = (
    "bot.cli",
    "bot.config",
    "bot.wiring",
    "bot.practice.table",
    "bot.chat.sending",
    "bot.table.posts",
)


def public_names():
    """By module, what it defines, with the members of its classes."""
    inside = (
        each.name
        for package in _PACKAGES
        for each in pkgutil.walk_packages(import_module(package).__path__, f"{package}.")
    )
    sources = {name: Path(import_module(name).__file__) for name in (*inside, *_MODULES)}
    return {
        name: " ".join(_defined(ast.parse(source.read_text("utf-8"))))
        for name, source in sources.items()
    }


def is_importable(module, dotted):
    found = import_module(module)
    *owners, last = dotted.split(".")
    for owner in owners:
        found = getattr(found, owner, None)
    # A field with no default is only an annotation.
    declared = (vars(each).get("__annotations__", {}) for each in getattr(found, "__mro__", ()))
    return hasattr(found, last) or any(last in each for each in declared)


def _defined(parent, prefix=""):
    for node in parent.body:
        for name in (each for each in _bound(node) if not each.startswith("_")):
            yield prefix + name
            if isinstance(node, ast.ClassDef):
                yield from _defined(node, f"{prefix}{name}.")


def _bound(node):
    if isinstance(node, ast.Assign | ast.AnnAssign):
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        return [n.id for each in targets for n in ast.walk(each) if isinstance(n, ast.Name)]
    return [node.name] if hasattr(node, "name") else []
