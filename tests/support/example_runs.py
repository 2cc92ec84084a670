"""A run of every algorithm on the example data, for the tests of models and of batch mode."""


def build_example_runs(get_input):
    """Return the values and an output, by algorithm. `get_input(*keys)` gives example data."""
    samples = {"SAMPLES": get_input("SAMPLES"), "REFERENCE_FIELD": "reference"}
    map_a = {"MAP": get_input("MAP_A")}
    presence = {"REFERENCE_FIELD": "present", "MAP": get_input("SUITABILITY")}
    interpreters = {"SAMPLES": get_input("SAMPLES"), "LABEL_FIELDS": ["interp_a", "interp_b"]}
    periods = {"REFERENCE_FIELDS": ["cover_2015", "cover_2025"], "PERIODS": "2015,2025"}
    return {
        "assess": ({**samples, **map_a}, "REPORT"),
        "assesscontinuous": (
            {
                "SAMPLES": get_input("FIELD_PLOTS"),
                "REFERENCE_FIELD": "biomass",
                "MAP": get_input("BIOMASS"),
            },
            "REPORT",
        ),
        "assessmatrix": ({"TYPED_MATRIX": "48,7;13,216", "ROWS": "map"}, "REPORT"),
        "assesspresence": ({**samples, **presence}, "REPORT"),
        "classareas": (map_a, "REPORT"),
        "compareanalyses": ({"KAPPAS": ["a", 0.6, 0.001, "b", 0.7, 0.002]}, "REPORT"),
        "compareinterpreters": (interpreters, "REPORT"),
        "comparemaps": ({**samples, "MAPS": get_input("MAP_A", "MAP_B")}, "REPORT"),
        "comparemodels": (
            {
                "SAMPLES": get_input("OCCURRENCES"),
                "MAPS": get_input("SUITABILITY", "SUITABILITY_B"),
                "BACKGROUND_COUNT": 1000,
                "FOLD_FIELD": "fold",
            },
            "REPORT",
        ),
        "crosstabulate": ({**map_a, "REFERENCE": get_input("TRUTH")}, "REPORT"),
        "drawsample": ({**map_a, "TOTAL": 60}, "OUTPUT"),
        "estimatearea": ({"SAMPLES": get_input("SAMPLES"), **periods}, "REPORT"),
        "exampledata": ({"LOAD": False}, "FOLDER"),
        "exportsample": ({"SAMPLES": get_input("SAMPLES"), "INTERPRETERS": "a,b"}, "FOLDER"),
        "importlabels": (
            {"SAMPLES": get_input("SAMPLES"), "FILES": get_input("SAMPLES", "SAMPLES")},
            "OUTPUT",
        ),
        "samplesize": (map_a, "REPORT"),
        "selectrecords": ({"INPUT": get_input("SAMPLES"), "TOTAL": 60}, "OUTPUT"),
    }
