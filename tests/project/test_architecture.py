"""The rules of docs/architecture.md, checked on the syntax tree of every shipped module."""

import ast
import importlib.util
import re
import sys
from collections import defaultdict
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter

import pytest
from algorithm_reference import REFERENCE_PAGE_PATH
from checkout import PACKAGE, ROOT
from package import list_shipped_modules
from translations import find_tr_calls

# From the top down. A module belongs to the longest entry that is a prefix of its name.
LAYERS = [
    "__init__",
    "plugin",
    "ui",
    "processing_provider.provider",
    "processing_provider.models",
    "processing_provider.algorithms",
    "processing_provider.parameters",
    "processing_provider.outputs",
    "processing_provider.sources",
    "processing_provider",
    "core.__init__",
    "core.api",
    "core.report",
    "core.comparison",
    "core.estimation",
    "core.planning",
    "core.selection",
    "core.design",
    "core.tables",
    "core.classes",
    "core.raster",
    "core.stats",
    "core",
]
OPTIONAL_LIBRARIES = {"scipy", "matplotlib"}
CORE_LIBRARIES = OPTIONAL_LIBRARIES | {"numpy"}
PLUGIN_LIBRARIES = CORE_LIBRARIES | {"qgis", "osgeo", "processing"}

PATHS = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): path for path in list_shipped_modules()
}
TREES = {module: ast.parse(path.read_text(encoding="utf-8")) for module, path in PATHS.items()}


@dataclass(frozen=True)
class ImportEdge:
    """`target` is a key of `PATHS`, or the full name of something in a library."""

    source: str
    target: str
    is_eager: bool  # executed when `source` is imported

    def __str__(self):
        return f"{self.source} imports {self.target}"


def resolve_target(full_name):
    """Return the shipped module that defines `full_name`, or `full_name` if it is a library's."""
    package, *parts = full_name.split(".")
    if package != PACKAGE:
        return full_name
    candidates = [parts, [*parts, "__init__"], parts[:-1], [*parts[:-1], "__init__"]]
    return next(name for name in map(".".join, candidates) if name in PATHS)


def find_imports(module, node, is_eager=True):
    """Yield every import under `node`, including those in functions and `TYPE_CHECKING` blocks."""
    if isinstance(node, ast.Import):
        yield from (ImportEdge(module, alias.name, is_eager) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        package = f"{PACKAGE}.{module}".rpartition(".")[0]
        origin = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
        for alias in node.names:
            yield ImportEdge(module, resolve_target(f"{origin}.{alias.name}"), is_eager)
    is_typing_block = isinstance(node, ast.If) and "TYPE_CHECKING" in ast.unparse(node.test)
    is_deferred = is_typing_block or isinstance(node, ast.FunctionDef)
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield from find_imports(module, child, is_eager and not is_deferred)


IMPORTS = {edge for module, tree in TREES.items() for edge in find_imports(module, tree)}
INTERNAL_IMPORTS = {edge for edge in IMPORTS if edge.target in PATHS}
LIBRARY_IMPORTS = IMPORTS - INTERNAL_IMPORTS


def get_layer_index(module):
    layers = [layer for layer in LAYERS if f"{module}.".startswith(f"{layer}.")]
    return LAYERS.index(max(layers, key=len))


def get_library(edge):
    return edge.target.partition(".")[0]


def find_cycles(edges):
    """Return the cycles among the (source, target) pairs in `edges`, each as "a -> b -> a"."""
    graph, cycles = defaultdict(set), []
    for source, target in sorted(edges):
        graph[target].add(source)
    while True:
        try:
            TopologicalSorter(graph).prepare()
            return cycles
        except CycleError as error:
            cycle = error.args[1]
            cycles.append(" -> ".join(cycle))
            graph[cycle[1]].remove(cycle[0])


def get_sibling_ancestors(source, target):
    """Return the modules or packages with one parent that contain `source` and `target`."""
    names = source.split("."), target.split(".")
    length = 1 + next(index for index, (a, b) in enumerate(zip(*names)) if a != b)
    return tuple(".".join(parts[:length]) for parts in names)


def find_nodes(node_types):
    for module, tree in TREES.items():
        yield from ((module, node) for node in ast.walk(tree) if isinstance(node, node_types))


def test_every_package_of_core_and_the_provider_is_a_layer():
    packages = {".".join(module.split(".")[:2]) for module in PATHS if module.count(".") > 1}
    assert {name for name in packages if not name.startswith("ui.")} - set(LAYERS) == set()


def test_imports_point_down():
    upward_imports = [
        str(edge)
        for edge in INTERNAL_IMPORTS
        if get_layer_index(edge.target) < get_layer_index(edge.source)
    ]
    assert sorted(upward_imports) == []


def test_modules_have_no_import_cycle():
    assert find_cycles((edge.source, edge.target) for edge in INTERNAL_IMPORTS) == []


def test_packages_have_no_import_cycle():
    edges = {get_sibling_ancestors(edge.source, edge.target) for edge in INTERNAL_IMPORTS}
    assert find_cycles(edges) == []


def test_a_cycle_through_different_modules_of_two_packages_is_detected():
    edges = [("ui.a.x", "ui.b.x"), ("ui.b.y", "ui.a.y")]
    assert find_cycles(edges) == []
    assert len(find_cycles(get_sibling_ancestors(*edge) for edge in edges)) == 1


def test_only_libraries_that_come_with_qgis_are_used_and_core_needs_no_qgis():
    unexpected_imports = [
        str(edge)
        for edge in LIBRARY_IMPORTS
        if get_library(edge) not in sys.stdlib_module_names
        and get_library(edge)
        not in (CORE_LIBRARIES if edge.source.startswith("core.") else PLUGIN_LIBRARIES)
    ]
    assert sorted(unexpected_imports) == []


def test_imports_within_the_package_are_relative():
    absolute_imports = [
        f"{module}:{node.lineno}"
        for module, node in find_nodes((ast.Import, ast.ImportFrom))
        if ast.unparse(node).split()[1].startswith(PACKAGE)
    ]
    assert absolute_imports == []


@pytest.mark.parametrize("library", sorted(OPTIONAL_LIBRARIES))
def test_no_entry_point_imports_an_optional_library_eagerly(library):
    eager_imports = [edge for edge in IMPORTS if edge.is_eager]
    dependents = set()
    added = {edge.source for edge in eager_imports if get_library(edge) == library}
    while added:
        dependents |= added
        added = {edge.source for edge in eager_imports if edge.target in added} - dependents
    api_index = LAYERS.index("core.api")
    assert sorted(module for module in dependents if get_layer_index(module) <= api_index) == []


def test_pyplot_is_never_imported():
    """It has global state, and is not thread-safe."""
    assert [str(edge) for edge in LIBRARY_IMPORTS if re.search("pyplot|pylab", edge.target)] == []


def test_core_contains_no_processing_parameter_key():
    page = REFERENCE_PAGE_PATH.read_text(encoding="utf-8")
    keys = set(re.findall(r"^\| `([A-Z_]+)` \|", page, re.MULTILINE))
    keys -= {"AUC", "MAE", "RMSE", "TSS"}  # also the acronyms of statistics
    assert {"SAMPLES", "STUDY_AREA", "REPORT"} <= keys
    messages = {
        text
        for tree in TREES.values()
        for call, count in find_tr_calls(tree)
        for text in call.args[:count]
    }
    literals = [
        f"{module}:{node.lineno} {key}"
        for module, node in find_nodes(ast.Constant)
        if module.startswith("core.") and isinstance(node.value, str)
        for key in (re.findall(r"\w+", node.value) if node in messages else [node.value])
        if key in keys
    ]
    assert literals == []


def test_class_names_are_unique():
    modules_by_class = defaultdict(list)
    for module, node in find_nodes(ast.ClassDef):
        modules_by_class[node.name.lstrip("_")].append(module)
    assert {name: modules for name, modules in modules_by_class.items() if len(modules) > 1} == {}


@pytest.mark.parametrize(
    "call", ["UseExceptions(", "gdal.SetConfigOption(", "np.seterr(", "matplotlib.use("]
)
def test_process_wide_settings_are_not_changed(call):
    assert [module for module, path in PATHS.items() if call in path.read_text("utf-8")] == []


def test_translated_texts_are_literals():
    invalid_calls = [
        f"{module}:{call.lineno}"
        for module, tree in TREES.items()
        for call, form_count in find_tr_calls(tree)
        if [type(argument) for argument in call.args[:form_count]] != [ast.Constant] * form_count
    ]
    assert invalid_calls == []


def test_nothing_is_translated_at_import_time():
    deferred_calls = {
        call
        for _, node in find_nodes((ast.FunctionDef, ast.Lambda))
        for call, _ in find_tr_calls(node)
    }
    eager_calls = [
        f"{module}:{call.lineno}"
        for module, tree in TREES.items()
        for call, _ in find_tr_calls(tree)
        if call not in deferred_calls
    ]
    assert eager_calls == []
