"""Check the QGIS and Qt names used outside core/ against the stubs of QGIS 4 and PyQt6.

Reports names that are missing, deprecated, or kept only as aliases of their QGIS 3 spelling.
A dotted name that starts at an import, such as `Qgis.GeometryType.Polygon`, is resolved exactly.
An attribute of an instance has no known type, so a camelCase one must exist in some class.
"""

from __future__ import annotations

import ast
import re
import sys
import sysconfig
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from checkout import ROOT
from package import list_shipped_modules

SITE_PACKAGES = Path(sysconfig.get_path("purelib"))
QGIS_MODULES = ("core", "gui", "analysis")
QT_MODULES = ("QtCore", "QtGui", "QtWidgets", "QtSvg", "QtTest", "QtXml", "QtPrintSupport", "sip")
# Our attributes are snake_case and GDAL's methods are CapWords, so these belong to QGIS or Qt.
QT_ATTRIBUTE = re.compile(r"[a-z][a-z0-9]*[A-Z]\w*|(Flag|Type)[A-Z]\w*|exec_|print_")
# The stubs declare a real enum member by assignment, and an alias by an annotation of this form.
LEGACY_ANNOTATION = re.compile(r"(?:typing\.Type\[)?(?:_core\.)?((?:Qgis|Qgs\w+)\.\w+)\]?")
# The stubs do not cover the Python classes of the Processing plugin.
UNSTUBBED_ATTRIBUTES = {"addResult", "addToLog", "getResults", "modelUpdated"}


@dataclass
class Symbol:
    """A module, class or member in the stubs. `members` is None unless it is a namespace."""

    members: dict[str, Symbol] | None = None
    base_names: list[str] = field(default_factory=list)
    problem: str | None = None


class Stubs:
    """The names under `qgis`, read from the packages installed in `site_packages`."""

    def __init__(self, site_packages: Path = SITE_PACKAGES) -> None:
        qgis_directory = site_packages / "qgis-stubs"
        qt = {name: read_stub(site_packages / "PyQt6" / f"{name}.pyi") for name in QT_MODULES}
        qgis = {name: read_stub(qgis_directory / f"_{name}.pyi") for name in QGIS_MODULES}
        utils = read_stub(qgis_directory / "utils.py")
        self._root = Symbol({"qgis": Symbol({**qgis, "PyQt": Symbol(qt), "utils": utils})})
        self._top_level = {
            name: symbol
            for module in (*qt.values(), *qgis.values())
            for name, symbol in module.members.items()
        }
        for name, module in qgis.items():
            self._add_runtime_names(module, qgis_directory / name / "__init__.py")
        self._attribute_problems: dict[str, str | None] = {}
        for name, symbol in walk_members(self._root):
            if self._attribute_problems.get(name, "missing"):
                self._attribute_problems[name] = symbol.problem

    def check_dotted_name(self, dotted_name: str) -> str | None:
        """Return the problem with `dotted_name`, or None if it is valid or outside `qgis`."""
        if not dotted_name.startswith("qgis."):
            return None
        symbol = self._root
        for name in dotted_name.split("."):
            if symbol.members is None:
                break
            symbol = self._find_member(symbol, name)
            if symbol is None:
                return "is missing"
            if symbol.problem:
                return symbol.problem
        return None

    def check_attribute(self, name: str) -> str | None:
        """Return the problem with the attribute `name` of an object of unknown type, or None."""
        if QT_ATTRIBUTE.fullmatch(name) and name not in UNSTUBBED_ATTRIBUTES:
            return self._attribute_problems.get(name, "is missing")
        return None

    def _find_member(self, symbol: Symbol, name: str) -> Symbol | None:
        if name in (symbol.members or {}):
            return symbol.members[name]
        bases = filter(None, map(self._top_level.get, symbol.base_names))
        return next(filter(None, (self._find_member(base, name) for base in bases)), None)

    def _add_runtime_names(self, module: Symbol, path: Path) -> None:
        """Add the names that the `__init__.py` at `path` defines or patches into classes."""
        for node in parse_file(path).body:
            if isinstance(node, ast.ImportFrom):
                for alias in node.names:
                    module.members.setdefault(alias.name, Symbol())
            for target in get_targets(node):
                *owner_names, name = ast.unparse(target).split(".")
                owner = module
                for owner_name in owner_names:
                    owner = owner and self._find_member(owner, owner_name)
                if owner and owner.members is not None and not self._find_member(owner, name):
                    is_alias = isinstance(node.value, ast.Attribute)
                    problem = is_alias and f"is a legacy alias; use {ast.unparse(node.value)}"
                    owner.members[name] = Symbol(problem=problem or None)


def parse_file(path: Path) -> ast.Module:
    return ast.parse(path.read_text(encoding="utf-8"))


def get_targets(node: ast.stmt) -> list[ast.expr]:
    if isinstance(node, ast.AnnAssign):
        return [node.target]
    return node.targets if isinstance(node, ast.Assign) else []


def read_stub(path: Path) -> Symbol:
    return Symbol(read_members(parse_file(path).body))


def read_members(body: list[ast.stmt]) -> dict[str, Symbol]:
    """Return the symbols that `body` defines. A function is deprecated if all its overloads are."""
    members: dict[str, Symbol] = {}
    for node in body:
        if isinstance(node, ast.ClassDef):
            base_names = [ast.unparse(base).rpartition(".")[2] for base in node.bases]
            members[node.name] = Symbol(read_members(node.body), base_names, get_deprecation(node))
        elif isinstance(node, ast.FunctionDef):
            if node.name not in members or members[node.name].problem:
                members[node.name] = Symbol(problem=get_deprecation(node))
        elif isinstance(node, ast.AnnAssign):
            alias = LEGACY_ANNOTATION.fullmatch(ast.unparse(node.annotation))
            problem = alias and f"is a legacy alias; use {alias[1]}"
            members[node.target.id] = Symbol(problem=problem)
        elif isinstance(node, ast.Assign):
            members[ast.unparse(node.targets[0])] = Symbol()
    return members


def get_deprecation(node: ast.ClassDef | ast.FunctionDef) -> str | None:
    for decorator in node.decorator_list:
        if isinstance(decorator, ast.Call) and ast.unparse(decorator.func) == "deprecated":
            return f"is deprecated: {' '.join(decorator.args[0].value.split())}"
    return None


def walk_members(symbol: Symbol) -> Iterator[tuple[str, Symbol]]:
    for name, member in (symbol.members or {}).items():
        yield name, member
        yield from walk_members(member)


def find_problems(tree: ast.Module, stubs: Stubs) -> Iterator[tuple[int, str, str]]:
    """Yield the line number, the name and the problem of each faulty name in `tree`."""
    imports = {}
    for node in ast.walk(tree):
        for alias in node.names if isinstance(node, ast.ImportFrom) and not node.level else ():
            dotted_name = imports[alias.asname or alias.name] = f"{node.module}.{alias.name}"
            if problem := stubs.check_dotted_name(dotted_name):
                yield node.lineno, dotted_name, problem
    methods = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    attributes = [node for node in ast.walk(tree) if isinstance(node, ast.Attribute)]
    receivers = {node.value for node in attributes}
    for node in attributes:
        dotted_name = ast.unparse(node)
        first_name, _, rest = dotted_name.partition(".")
        if first_name in imports and re.fullmatch(r"[\w.]+", rest):
            is_complete = node not in receivers
            problem = is_complete and stubs.check_dotted_name(f"{imports[first_name]}.{rest}")
        else:
            dotted_name = f".{node.attr}"
            problem = node.attr not in methods and stubs.check_attribute(node.attr)
        if problem:
            yield node.lineno, dotted_name, problem


def main() -> int:
    stubs = Stubs()
    paths = [path for path in list_shipped_modules() if not path.is_relative_to(ROOT / "core")]
    messages = [
        f"{path.relative_to(ROOT)}:{line}: {name} {problem}"
        for path in paths
        for line, name, problem in sorted(find_problems(parse_file(path), stubs))
    ]
    print(*messages, f"QGIS 4 names: {len(messages)} problems in {len(paths)} modules", sep="\n")
    return 1 if messages else 0


if __name__ == "__main__":
    sys.exit(main())
