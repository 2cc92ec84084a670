"""A value just above a limit is refused, with the limit in the message. Counts have 64 bits."""

import json
import re

import numpy as np
import pytest
from assessing import create_sample_layer
from map_files import write_raster
from osgeo import gdal
from qgis.core import QgsVectorLayer

from thematic_accuracy.core import AccuracyError, assess, limits

ROWS = np.arange(limits.MAX_STRATA + 1)
FEW, CLASSES, GROUPS = ROWS % 2, ROWS % (limits.MAX_CLASSES + 1), ROWS % (limits.MAX_GROUPS + 1)
WIDTH = 150
SAMPLES = {"SAMPLES": "samples", "REFERENCE_FIELD": "few"}
FIELDS = {**SAMPLES, "PREDICTED_FIELD": "few"}
MATRIX = {"TYPED_MATRIX": "4,1;1,4", "ROWS": "map"}
CASES_BY_LIMIT = {
    "1,?000\\b": [
        ("classareas", {"MAP": "many.tif"}),
        ("samplesize", {"MAP": "many.tif"}),
        ("samplesize", {"SIZES": "classes.csv"}),
        ("drawsample", {"MAP": "many.tif", "TOTAL": 5000}),
        ("crosstabulate", {"MAP": "many.tif", "REFERENCE": "few.tif"}),
        ("crosstabulate", {"MAP": "few.tif", "REFERENCE": "many.tif"}),
        ("assess", {**SAMPLES, "MAP": "many.tif"}),
        ("assess", {**SAMPLES, "PREDICTED_FIELD": "classes"}),
        ("assess", {**FIELDS, "CLASS_ORDER": ",".join(map(str, CLASSES[:1001]))}),
        ("assessmatrix", {"MATRIX": "matrix.csv"}),
        ("assessmatrix", {"MATRIX": "huge.csv"}),  # 1,000 MB
        ("comparemaps", {**SAMPLES, "PREDICTED_FIELDS": ["few", "classes"]}),
        ("compareinterpreters", {"SAMPLES": "samples", "LABEL_FIELDS": ["few", "classes"]}),
    ],
    "20,?000\\b": [
        ("assess", {**FIELDS, "STRATUM_FIELD": "row", "SIZES": "strata.csv"}),
        ("assessmatrix", {**MATRIX, "SIZES": "strata.csv"}),
        ("selectrecords", {"INPUT": "samples", "STRATUM_FIELD": "row", "TOTAL": 100}),
    ],
    "200\\b": [
        ("assess", {**FIELDS, "GROUP_FIELD": "groups"}),
        ("compareanalyses", {"KAPPAS": ["a", 0.5, 0.01] * (limits.MAX_GROUPS + 1)}),
        (
            "compareinterpreters",
            {
                "SAMPLES": "samples",
                "LABEL_FIELDS": ["few"],
                "INTERPRETER_FIELD": "groups",
                "ID_FIELDS": ["row"],
            },
        ),
    ],
    "20 maps": [("comparemaps", {**SAMPLES, "PREDICTED_FIELDS": ["few"] * (limits.MAX_MAPS + 1)})],
    "100,000\\b": [
        ("assess", {**FIELDS, "BOOTSTRAP": limits.MAX_REPLICATES + 1}),
        ("assessmatrix", {**MATRIX, "BOOTSTRAP": limits.MAX_REPLICATES + 1}),
    ],
    "10,000,000\\b": [
        ("drawsample", {"MAP": "few.tif", "TOTAL": limits.MAX_SAMPLES + 1}),
        ("drawsample", {"MAP": "few.tif", "DENSITY": 1e9}),
        ("samplesize", {"MAP": "few.tif", "TOTAL": limits.MAX_SAMPLES + 1}),
        ("selectrecords", {"INPUT": "samples", "TOTAL": limits.MAX_SAMPLES + 1}),
        ("selectrecords", {"INPUT": "rows.vrt", "TOTAL": 10}),
        ("assess", {**FIELDS, "SAMPLES": "rows.vrt"}),
    ],
    "2,147,483,647": [("drawsample", {"MAP": "few.tif", "TOTAL": 9, "SEED": limits.MAX_SEED + 1})],
}


@pytest.fixture(scope="module")
def inputs(qgis_app, tmp_path_factory):
    directory = tmp_path_factory.mktemp("limits")
    for name, column in (("few", FEW), ("many", CLASSES)):
        write_raster(directory / f"{name}.tif", np.resize(column, (WIDTH, WIDTH)).astype(np.int16))
    for name, count in (("classes", limits.MAX_CLASSES), ("strata", limits.MAX_STRATA)):
        sizes = "".join(f"{number},5\n" for number in range(count + 1))
        (directory / f"{name}.csv").write_text(f"class,ha\n{sizes}")
    pairs = "".join(f"{number},{number},5\n" for number in range(limits.MAX_CLASSES + 1))
    (directory / "matrix.csv").write_text(f"map,reference,count\n{pairs}")
    with (directory / "huge.csv").open("wb") as file:
        file.truncate(limits.MAX_TEXT_BYTES + 1)  # sparse, so it uses no disk space
    (directory / "row.csv").write_text("few,other\n1,1\n")
    (directory / "rows.vrt").write_text(
        '<OGRVRTDataSource><OGRVRTLayer name="row">'
        '<SrcDataSource relativeToVRT="1">row.csv</SrcDataSource>'
        f"<FeatureCount>{limits.MAX_SAMPLES + 1}</FeatureCount></OGRVRTLayer></OGRVRTDataSource>"
    )
    columns = zip(ROWS.tolist(), FEW.tolist(), CLASSES.tolist(), GROUPS.tolist())
    samples = create_sample_layer(
        [
            {"at": divmod(row, WIDTH), "row": row, "few": few, "classes": label, "groups": group}
            for row, few, label, group in columns
        ]
    )
    return {"samples": samples, **{path.name: str(path) for path in directory.iterdir()}}


@pytest.mark.parametrize(
    ("limit", "name", "values"),
    [(limit, *case) for limit in CASES_BY_LIMIT for case in CASES_BY_LIMIT[limit]],
)
def test_algorithms(run_failing, inputs, limit, name, values):
    def resolve_value(value):
        return (
            list(map(resolve_value, value)) if isinstance(value, list) else inputs.get(value, value)
        )

    message = run_failing(
        name, **{key: resolve_value(value) for key, value in values.items()}
    ).message
    assert re.search(limit, message)
    assert "Traceback" not in message


@pytest.mark.parametrize(
    ("limit", "arguments"),
    [
        (limits.MAX_CLASSES, {"mapped": CLASSES}),
        (limits.MAX_CLASSES, {"reference": CLASSES}),
        (limits.MAX_CLASSES, {"order": CLASSES[:1001]}),
        (limits.MAX_GROUPS, {"groups": GROUPS}),
        (limits.MAX_STRATA, {"areas": dict.fromkeys(ROWS, 1)}),
        (limits.MAX_STRATA, {"strata": ROWS, "stratum_areas": dict.fromkeys(ROWS, 1)}),
        (limits.MAX_REPLICATES, {"bootstrap": limits.MAX_REPLICATES + 1}),
    ],
)
def test_the_python_api(limit, arguments):
    with pytest.raises(AccuracyError, match=rf"\b({limit}|{limit:,})\b"):
        assess(**{"mapped": FEW, "reference": FEW, **arguments})


def test_an_oversized_results_file_is_refused(run_failing, inputs):
    failure = run_failing("compareanalyses", ANALYSES=[inputs["huge.csv"]] * 2)
    assert failure.code == "invalid_results_file"


def test_a_class_of_more_than_2_to_the_32_cells_is_exact_in_every_output(run, tmp_path):
    side, path = 2**16 + 1, str(tmp_path / "sparse.tif")
    options = ["TILED=YES", "BLOCKXSIZE=1024", "BLOCKYSIZE=1024", "SPARSE_OK=YES"]
    dataset = gdal.GetDriverByName("GTiff").Create(path, side, side, 1, gdal.GDT_Byte, options)
    dataset.GetRasterBand(1).WriteArray(np.ones((1, 3), np.uint8), side - 3, side - 1)
    del dataset
    results, table = tmp_path / "r.json", str(tmp_path / "t.gpkg")
    run("classareas", MAP=path, RESULTS=str(results), OUTPUT=table)
    assert json.loads(results.read_text())["cells"] == [side**2 - 3, 3]
    assert [row["cells"] for row in QgsVectorLayer(table).getFeatures()] == [side**2 - 3, 3]
