"""“Total” is a class of damage or of cover as well as the name of a row of sums."""

import numpy as np
import pytest
from assessing import run_to_results
from drawing import DrawOutput
from map_files import write_raster
from osgeo import gdal

CLASSES = ["Light", "Partial", "Total"]
COUNTS = [[20, 3, 0], [2, 15, 4], [1, 2, 12]]  # rows are the map
PAIRS = [(a, b, n) for a, row in zip(CLASSES, COUNTS) for b, n in zip(CLASSES, row)]
SAMPLES = "map,reference\n" + "".join(f"{a},{b}\n" * n for a, b, n in PAIRS)
WIDE = "map,Light,Partial,Total\nLight,20,3,0\nPartial,2,15,4\nTotal,1,2,12\n"


@pytest.fixture
def save_inputs(tmp_path):
    def save_files(**texts):
        for key, text in texts.items():
            (tmp_path / f"{key}.csv").write_text(text)
        return {key: str(tmp_path / f"{key}.csv") for key in texts}

    return save_files


@pytest.fixture
def get_results(run, tmp_path, save_inputs):
    def run_on_files(algorithm, files, **parameters):
        return run_to_results(run, tmp_path, algorithm, **save_inputs(**files), **parameters)

    return run_on_files


@pytest.mark.parametrize("ending", ["", "Total,\n"])
def test_samples_of_that_class_are_counted(get_results, ending):
    results = get_results("assess", {"SAMPLES": SAMPLES + ending}, PREDICTED_FIELD="map")
    assert (results["classes"], results["unweighted"]["matrix"]) == (CLASSES, COUNTS)


@pytest.mark.parametrize(
    "text",
    [
        WIDE,
        "map,Light,Partial,Total,Sum\nLight,20,3,0,23\nPartial,2,15,4,21\nTotal,1,2,12,15\n"
        "Sum,23,20,16,59\n",
        "map,reference,count\n" + "".join(f"{a},{b},{n}\n" for a, b, n in PAIRS),
        SAMPLES,
    ],
    ids=["square", "square with sums", "pairs", "samples"],
)
def test_a_saved_matrix_keeps_that_class(get_results, text):
    results = get_results("assessmatrix", {"MATRIX": text})
    assert (results["classes"], results["unweighted"]["matrix"]) == (CLASSES, COUNTS)


def test_totals_of_a_matrix_that_add_up_nowhere_are_refused(run_failing, save_inputs):
    text = "map,A,B,Total\nA,8,2,30\nB,1,9,40\nTotal,50,60,70\n"
    assert run_failing("assessmatrix", **save_inputs(MATRIX=text)).code == "ambiguous_total"


@pytest.mark.parametrize(
    ("rows", "sizes"),
    [
        ("Light,600\nPartial,300\nTotal,100\n", [600, 300, 100]),
        ("Total,100\nLight,600\nPartial,300\n", [600, 300, 100]),
        ("Light,600\nPartial,300\nTotal,100\nTotal,1000\n", [600, 300, 100]),
        ("Light,100\nPartial,200\nTotal,700\nSum,1000\n", [100, 200, 700]),
    ],
)
def test_that_class_keeps_its_size(get_results, rows, sizes):
    results = get_results("assessmatrix", {"MATRIX": WIDE, "SIZES": f"class,area_ha\n{rows}"})
    correct_area = sum(
        size * row[index] / sum(row) for index, (size, row) in enumerate(zip(sizes, COUNTS))
    )
    assert results["weighted"]["overall"]["estimate"] == pytest.approx(correct_area / 1000)


@pytest.mark.parametrize(
    "rows",
    [
        "A,600\nB,300\nTotal,900\n",
        "Total,900\nA,600\nB,300\n",
        "A,600\nB,300\nTotal,901\n",  # the parts were rounded
        "A,600\nSubtotal,600\nB,300\nSubtotal,300\nGrand total,900\n",
    ],
)
def test_a_sum_of_sizes_is_not_a_class(get_results, rows):
    files = {"MATRIX": "map,A,B\nA,8,2\nB,1,9\n", "SIZES": f"class,area_ha\n{rows}"}
    assert get_results("assessmatrix", files)["weighted"]["total_area"] == pytest.approx(900)


def test_a_size_that_may_be_either_is_refused(run_failing, save_inputs):
    files = {"MATRIX": WIDE, "SIZES": "class,area_ha\nLight,100\nPartial,200\nTotal,300\n"}
    assert run_failing("assessmatrix", **save_inputs(**files)).code == "ambiguous_total"


@pytest.mark.parametrize("suffix", ["csv", "gpkg"])
def test_counts_may_say_total_beside_their_codes(run, tmp_path, suffix):
    (tmp_path / "c.csv").write_text("stratum,name,count\n1,A,3\n2,B,2\n,Total,5\n")
    gdal.VectorTranslate(str(tmp_path / "c.gpkg"), str(tmp_path / "c.csv"))
    cells = np.repeat([1, 2], 50).reshape(10, 10).astype("uint8")
    drawn = DrawOutput(
        run, MAP=write_raster(tmp_path / "m.tif", cells), COUNTS=str(tmp_path / f"c.{suffix}")
    )
    assert sorted(drawn["stratum"]) == [1, 1, 1, 2, 2]
