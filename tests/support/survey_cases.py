"""The cases of tests/reference/area_cases.R, as Python arguments and as Processing parameters."""

from assessing import create_sample_layer
from map_files import build_polygon_layer, format_cell_rectangle

REGION_HEIGHT = 50  # cells of one hectare


def build_parameters(case):
    """Return the Processing parameters of `case`. Regions of known area become polygons."""
    columns, options = case["inputs"]["columns"], case["inputs"]["options"]
    # JSON has no float type, so a column of numbers is made uniform here.
    columns = {
        name: [float(value) if isinstance(value, int) else value for value in values]
        for name, values in columns.items()
    }
    rows = [dict(zip(columns, values)) for values in zip(*columns.values())]
    keys = {
        "fields": "REFERENCE_FIELDS",
        "reference": "REFERENCE_FIELD",
        "mapped": "PREDICTED_FIELD",
        "maps": "PREDICTED_FIELDS",
        "strata": "STRATUM_FIELD",
        "plots": "PLOT_FIELD",
        "weights": "WEIGHT_FIELD",
        "unit_areas": "UNIT_AREA_FIELD",
        "regions": "REGION_FIELD",
        "auxiliary": "AUXILIARY_FIELD",
        "value_type": "VALUE_TYPE",
    }
    parameters = {key: options[name] for name, key in keys.items() if name in options}
    if "region_areas" in options:
        parameters |= {"REGIONS": _locate_in_regions(rows, options), "REGION_FIELD": "cover"}
    if "factors" in options:
        parameters |= {
            "FACTORS": create_sample_layer(
                [
                    {"class": name, "value": float(value), "se": float(se)}
                    for name, (value, se) in options["factors"].items()
                ]
            ),
            "FACTORS_KEY_FIELD": "class",
            "FACTORS_VALUE_FIELD": "value",
            "FACTORS_SE_FIELD": "se",
        }
    return {"SAMPLES": create_sample_layer(rows), **parameters, **_build_size_parameters(options)}


def build_arguments(case):
    """Return the keyword arguments of `estimate_area` or `assess` for `case`."""
    columns, options = case["inputs"]["columns"], case["inputs"]["options"]
    arguments = {
        name: columns.get(value, value) if isinstance(value, str) else value
        for name, value in options.items()
    }
    if fields := arguments.pop("fields", None):
        arguments["reference"] = {field: columns[field] for field in fields}
    if factors := options.get("factors"):
        arguments["factors"] = {name: value for name, (value, _) in factors.items()}
        arguments["factor_errors"] = {name: se for name, (_, se) in factors.items()}
    return arguments


def _locate_in_regions(rows, options):
    """Give each of `rows` a location in its region, and return the layer of regions."""
    features, west_columns, west = [], {}, 0
    for name, hectares in options["region_areas"].items():
        width = hectares // REGION_HEIGHT
        features.append((name, format_cell_rectangle(west, 0, width, REGION_HEIGHT)))
        west_columns[name], west = west, west + width
    for index, row in enumerate(rows):
        row["at"] = (
            west_columns[row.pop("region")] + index // REGION_HEIGHT,
            index % REGION_HEIGHT,
        )
    return build_polygon_layer(features)


def _build_size_parameters(options):
    sizes = options.get("stratum_areas") or options.get("stratum_counts")
    if not sizes:
        return {}
    means = options.get("auxiliary_means", {})
    rows = [{"stratum": key, "size": size, "mean": means.get(key)} for key, size in sizes.items()]
    return {
        "SIZES": create_sample_layer(rows),
        "SIZES_KEY_FIELD": "stratum",
        "SIZES_VALUE_FIELD": "size",
        "SIZES_UNIT": "ha" if "stratum_areas" in options else "cells",
        **({"SIZES_MEAN_FIELD": "mean"} if means else {}),
    }
