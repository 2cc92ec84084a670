"""Drop-down parameters. Scripts and saved models hold an option's word; users see its label."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum
from typing import Any, ClassVar

from qgis.core import QgsProcessingContext, QgsProcessingParameterEnum

from ...core.i18n import tr


class OptionParameter(QgsProcessingParameterEnum):
    """Accepts the value of one of `options`, or its index, which a model's Enum input passes."""

    # The widget that shows labels, while the desktop has it. Otherwise QGIS's own shows the words.
    widget_type: ClassVar[str | None] = None

    def __init__(self, key: str, title: str, default: Enum, options: Iterable[Enum]) -> None:
        words = [option.value for option in options]
        super().__init__(key, title, words, defaultValue=default.value, usesStaticStrings=True)
        metadata: dict[str, object] = {"option_type": type(default).__name__}
        if self.widget_type:
            metadata["widget_wrapper"] = {"widget_type": self.widget_type}
        self.setMetadata(metadata)

    def checkValueIsAcceptable(
        self, value: Any, context: QgsProcessingContext | None = None
    ) -> bool:
        return bool(super().checkValueIsAcceptable(resolve_option_index(self, value), context))


def resolve_option_index(parameter: QgsProcessingParameterEnum, value: Any) -> Any:
    """Return the word of the option whose index is `value`. Any other `value` is unchanged."""
    words = {str(index): word for index, word in enumerate(parameter.options())}
    return words.get(str(value), value)


def get_option_labels(parameter: QgsProcessingParameterEnum) -> dict[str, str]:
    """Return the translated label of each word of `parameter`, in the order of its options."""
    labels = build_option_labels().get(parameter.metadata().get("option_type"), {})
    return {word: labels.get(word, word) for word in parameter.options()}


def build_option_labels() -> dict[str, dict[str, str]]:
    """Return the label of each word, by the name of the enum in `core`."""
    automatic = tr("Automatic")
    area_units = {
        "ha": tr("Hectares"),
        "km2": tr("Square kilometres"),
        "m2": tr("Square metres"),
        "acres": tr("Acres"),
    }
    return {
        "Allocation": {
            "equal": tr("Equal"),
            "proportional": tr("Proportional"),
            "minimum": tr("Minimum, then proportional"),
            "neyman": tr("Neyman"),
        },
        "AreaUnit": area_units,
        "AuxiliaryVariable": {
            "probability": tr("Probability of the target class"),
            "confidence": tr("Confidence in the mapped class"),
        },
        "DesignChoice": {
            "auto": automatic,
            "simple": tr("Simple random or systematic"),
            "stratified": tr("Stratified random"),
            "unweighted": tr("Unweighted: describe the sample only"),
        },
        "FigureFormat": {"svg": "SVG", "png": "PNG", "pdf": "PDF"},
        "GroupMode": {
            "auto": automatic,
            "domains": tr("Domains: parts of one population"),
            "separate": tr("Separate samples of the whole map"),
        },
        "MarginType": {
            "interval": tr("Half the confidence interval"),
            "conventional": tr("Conventional (z × SE)"),
        },
        "PackageFormat": {
            "gpkg": "GeoPackage (QGIS, QField)",
            "kml": "KML (Google Earth)",
            "ceo": "Collect Earth Online",
        },
        "RecordMethod": {
            "random": tr("Simple random"),
            "systematic": tr("Systematic"),
            "size": tr("Probability proportional to size"),
        },
        "RowAxis": {
            "auto": automatic,
            "map": tr("Map classes"),
            "reference": tr("Reference classes"),
        },
        "Selection": {"balanced": tr("Spatially balanced"), "random": tr("Independent random")},
        "SelectionMode": {
            "new": tr("Ignore it, or replace it"),
            "add": tr("Add to it"),
            "remove": tr("Remove from it"),
            "subset": tr("Select from within it"),
        },
        "SizeMethod": {
            "auto": automatic,
            "overall": tr("Interval of overall accuracy"),
            "area": tr("Interval of the target class's area"),
            "cochran": tr("Cochran (Olofsson et al. 2014)"),
            "binomial": tr("Binomial"),
            "multinomial": tr("Multinomial (Tortora)"),
            "worstcase": tr("Multinomial, worst case"),
            "perclass": tr("Margin for each class"),
            "thompson": tr("Multinomial (Thompson)"),
            "rule": tr("Rule of thumb: 50 a class"),
        },
        "SizeUnit": {
            **area_units,
            "cells": tr("Cells (pixels)"),
            "share": tr("Proportions or percentages"),
            "auto": automatic,
        },
        "StoredMethod": {
            "stratified": tr("Stratified random"),
            "simple": tr("Simple random"),
            "systematic": tr("Systematic grid"),
        },
        "ThresholdRule": {
            "tss": tr("Maximum TSS"),
            "equal": tr("Equal sensitivity and specificity"),
            "p10": tr("10th percentile of the presences"),
            "minimum": tr("Minimum of the presences"),
        },
        "SubstrataType": {"none": tr("None"), "edges": tr("By edge density, for all classes")},
        "ValueType": {
            "class": tr("Classes"),
            "fraction": tr("Fractions of the unit (0 to 1)"),
            "percent": tr("Per cent of the unit (0 to 100)"),
        },
        "Variance": {
            "olofsson": tr("Olofsson (divisor n − 1)"),
            "card": tr("Card (divisor n)"),
        },
    }
