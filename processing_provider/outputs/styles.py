"""The styles of output layers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle

from qgis.core import (
    QgsEditorWidgetSetup,
    QgsMarkerSymbol,
    QgsPalettedRasterRenderer,
    QgsRasterLayer,
    QgsRuleBasedRenderer,
    QgsSingleSymbolRenderer,
    QgsSymbol,
    QgsVectorLayer,
)
from qgis.PyQt.QtGui import QColor

from ...core.design.stored_fields import REFERENCE
from ...core.i18n import tr
from ...core.labels import Label, Labels, Legend
from ...core.report.sample_columns import AGREES, DISPUTED, OUTCOME
from ..sources.records import FieldColumn, FieldType, create_field

# Okabe and Ito's colours, which colour-blind readers can tell apart.
BLUE, VERMILION, YELLOW, GREY = "#0072b2", "#d55e00", "#f0e442", "#999999"
_MAP_COLOURS = ("#009e73", "#e69f00", "#cc79a7", "#56b4e9", "#000000")


@dataclass(frozen=True)
class StyleRule:
    label: str
    expression: str
    colour: str
    is_highlighted: bool = False


def _apply_rules(layer: QgsVectorLayer, rules: Sequence[StyleRule]) -> None:
    """Give a spatial `layer` a rule-based renderer with the rules `rules`."""
    if not layer.isSpatial():
        return
    root = QgsRuleBasedRenderer.Rule(None)
    for rule in rules:
        symbol = _create_symbol(layer, rule)
        root.appendChild(QgsRuleBasedRenderer.Rule(symbol, 0, 0, rule.expression, rule.label))
    layer.setRenderer(QgsRuleBasedRenderer(root))


def style_agreement(layer: QgsVectorLayer) -> None:
    """Highlight the units at which the map and the reference disagree."""
    agrees = _build_text_expression(AGREES)
    _apply_rules(
        layer,
        [
            StyleRule(tr("Map is wrong"), f"{agrees} = '0'", VERMILION, is_highlighted=True),
            StyleRule(tr("Map is right"), f"{agrees} = '1'", BLUE),
            StyleRule(tr("Left out"), f"{agrees} = ''", GREY),
        ],
    )


def style_map_comparison(layer: QgsVectorLayer, names: Sequence[str]) -> None:
    """Highlight the units at which only one of the maps `names` is correct."""
    outcome = _build_text_expression(OUTCOME)
    single_map_rules = [
        StyleRule(
            tr("Only {map} is right").format(map=name), f"{outcome} = 'only_{n}'", colour, True
        )
        for (n, name), colour in zip(enumerate(names, start=1), cycle(_MAP_COLOURS))
    ]
    mixed_rules = (
        [StyleRule(tr("Some are right"), f"{outcome} = 'some'", YELLOW)] if names[2:] else []
    )
    _apply_rules(
        layer,
        [
            *single_map_rules,
            *mixed_rules,
            StyleRule(tr("None is right"), f"{outcome} = 'none'", VERMILION),
            StyleRule(tr("All are right"), f"{outcome} = 'all'", BLUE),
            StyleRule(tr("Left out"), f"{outcome} = ''", GREY),
        ],
    )


def style_disputes(layer: QgsVectorLayer) -> None:
    """Highlight the units on which the interpreters disagree."""
    disputed = _build_text_expression(DISPUTED)
    _apply_rules(
        layer,
        [
            StyleRule(tr("Disputed"), f"{disputed} = '1'", VERMILION, is_highlighted=True),
            StyleRule(tr("Agreed"), f"{disputed} = '0'", BLUE),
            StyleRule(tr("Under two labels"), f"{disputed} = ''", GREY),
        ],
    )


def _build_text_expression(field: str) -> str:
    """Return an expression for `field` as text, which is how a CSV file gives every field."""
    return f"coalesce(to_string(\"{field}\"), '')"


def _create_symbol(layer: QgsVectorLayer, rule: StyleRule) -> QgsSymbol:
    symbol = QgsSymbol.defaultSymbol(layer.geometryType())
    if isinstance(symbol, QgsMarkerSymbol):
        shape, size = ("diamond", "4.2") if rule.is_highlighted else ("circle", "1.8")
        symbol = QgsMarkerSymbol.createSimple(
            {"name": shape, "size": size, "outline_color": "white", "outline_width": "0.3"}
        )
    symbol.setColor(QColor(rule.colour))
    symbol.symbolLayer(0).setRenderingPass(int(rule.is_highlighted))
    return symbol


def style_class_raster(layer: QgsRasterLayer, legend: Legend) -> None:
    """Give `layer` a paletted renderer with the names and colours of `legend`."""
    classes = [
        QgsPalettedRasterRenderer.Class(code, QColor(legend.colours[code]), name)
        for code, name in legend.names.items()
    ]
    # On a worker, PyQt can take a new provider for a deleted one at the same address.
    layer.setRenderer(QgsPalettedRasterRenderer(None, 1, classes))


_SAMPLE_SYMBOL = {
    "color": "white",
    "outline_color": "#222222",
    "outline_width": "0.3",
    "size": "1.6",
}


def build_class_choices(classes: Sequence[Label], legend: Legend) -> dict[Label, str]:
    """Return a unique display name for each of `classes` and each other class of `legend`."""
    labels = Labels.from_values([*classes, *legend.names]).values
    names = [legend.names.get(label, str(label)) for label in labels]
    name_counts = Counter(names)
    return {
        label: name if name_counts[name] == 1 else f"{label} {name}"
        for label, name in zip(labels, names)
    }


def build_reference_column(names: Mapping[Label, str], count: int) -> FieldColumn:
    """Return a reference field with `count` empty values, whose choices are `names`."""
    is_coded = bool(names) and all(isinstance(label, int) for label in names)
    field = create_field(REFERENCE, FieldType.INTEGER if is_coded else FieldType.TEXT)
    return FieldColumn(field, [None] * count, names)


def style_sample(layer: QgsVectorLayer, names: Mapping[Label, str], fields: Sequence[str]) -> None:
    """Use one symbol, which hides the map's class, and offer the classes `names` in `fields`."""
    layer.setRenderer(QgsSingleSymbolRenderer(QgsMarkerSymbol.createSimple(_SAMPLE_SYMBOL)))
    choices = [{name: str(code)} for code, name in names.items()]
    for index in map(layer.fields().lookupField, fields):
        if choices and index >= 0:
            layer.setEditorWidgetSetup(index, QgsEditorWidgetSetup("ValueMap", {"map": choices}))
