"""The class names in the drop-down list (value map) of a layer's field."""

from __future__ import annotations

from qgis.core import QgsValueMapFieldFormatter, QgsVectorLayer

from ....core.labels import Label, Labels


def read_value_map(layer: QgsVectorLayer, field_name: str) -> dict[Label, str]:
    """Return the name of each code that the form widget of `field_name` offers."""
    setup = layer.editorWidgetSetup(layer.fields().lookupField(field_name))
    entries = setup.config().get("map") or [] if setup.type() == "ValueMap" else []
    names = {
        code: str(name)
        for entry in (entries if isinstance(entries, list) else [entries])
        for name, code in entry.items()
        if code != QgsValueMapFieldFormatter.NULL_VALUE
    }
    labels = Labels.from_map_values(names).tolist()
    return {label: name for label, name in zip(labels, names.values()) if label is not None}
