"""The Processing parameter key of each argument that `core` names in its messages."""

# Any other argument's key is its name in upper case.
_PARAMETER_KEYS = {
    "mapped": "PREDICTED_FIELD",
    "reference": "REFERENCE_FIELD",
    "reference_map": "REFERENCE",
    "areas": "SIZES",
    "strata": "STRATUM_FIELD",
    "strata_map": "STRATA",
    "stratum_areas": "SIZES",
    "plots": "PLOT_FIELD",
    "weights": "WEIGHT_FIELD",
    "unit_areas": "UNIT_AREA_FIELD",
    "stratum_counts": "SIZES",
    "auxiliary_means": "SIZES_MEAN_FIELD",
    "groups": "GROUP_FIELD",
    "folds": "FOLD_FIELD",
    "order": "CLASS_ORDER",
}


def get_parameter_key(argument: str) -> str:
    """Return the key for an argument of `core`. A name in upper case is a key already."""
    return _PARAMETER_KEYS.get(argument, argument.upper())
