"""Every algorithm under injected faults: a coded error, no partial result, no changed file."""

import functools
import inspect
import locale
import shutil
import subprocess
from pathlib import Path

import pytest
from fault_injection import limit_file_size, make_read_only, snapshot_directory
from full_runs import ALGORITHM_NAMES, FullRun, RecordingFeedback, create_algorithm, write_inputs
from osgeo import gdal
from qgis.core import (
    QgsApplication,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
)
from qgis.PyQt.QtCore import QEventLoop, QLocale, QTimer

from thematic_accuracy.processing_provider.sources.maps.raster_map import clear_count_cache

RASTER_READERS = [
    *("assess", "assesspresence", "classareas", "comparemaps", "comparemodels"),
    *("crosstabulate", "drawsample", "samplesize", "assesscontinuous"),
]
every_algorithm = pytest.mark.parametrize("name", ALGORITHM_NAMES)
# With its exceptions on, GDAL repeats a failed write as it closes the file that we then discard.
pytestmark = pytest.mark.filterwarnings("ignore:Exception ignored .*delete_Dataset")


class CancellingLog(RecordingFeedback):
    """Records the modules that poll it, and cancels when `target` first does."""

    def __init__(self, target=None):
        super().__init__()
        self.target, self.callers = target, set()
        clear_count_cache()

    def isCanceled(self):
        frame = inspect.currentframe().f_back
        while Path(frame.f_code.co_filename).name == "progress.py":
            frame = frame.f_back
        caller = "the end" if self.progress() == 100 else frame.f_code.co_filename
        self.callers.add(caller)
        if caller == self.target:
            self.cancel()
        return super().isCanceled()


@pytest.fixture(scope="module")
def source(qgis_app, tmp_path_factory):
    return write_inputs(tmp_path_factory.mktemp("inputs"))


@pytest.fixture(scope="module")
def baseline(source, tmp_path_factory):
    """Return the completed run without faults of an algorithm, by name."""

    @functools.cache
    def get_run(name):
        run = FullRun.from_inputs(name, source, tmp_path_factory.mktemp(name))
        run()
        return run

    return get_run


def assert_fails(directory, run, expected_code, feedback=None, **changes):
    """Assert that `run` fails and leaves `directory` as it was. Return parameter and message."""
    before = snapshot_directory(directory)
    code, parameter, message = run.expect_failure(feedback, **changes)
    assert code == expected_code, message
    assert snapshot_directory(directory) == before
    return parameter, message


def prepare_rerun(name, source, directory):
    run = FullRun.from_inputs(name, source, directory)
    for path in map(Path, run.outputs.values()):
        (path / "notes.txt" if path.is_dir() else path).write_text("from an earlier run")
    return run


@every_algorithm
def test_cancelling_at_each_stage(name, source, tmp_path):
    log = CancellingLog()
    FullRun.from_inputs(name, source, tmp_path / "watched")(log)
    assert len(log.callers) > 1
    run = prepare_rerun(name, source, tmp_path)
    for stage in sorted(log.callers):
        assert_fails(tmp_path, run, "cancelled", CancellingLog(stage))


@every_algorithm
def test_a_full_disk(name, source, baseline, tmp_path):
    directory = Path(next(iter(baseline(name).outputs.values())))
    files = (directory if directory.is_dir() else directory.parent).iterdir()
    largest = max(file.stat().st_size for file in files)
    run = prepare_rerun(name, source, tmp_path)
    for max_size in (0, largest // 2, largest * 98 // 100):
        with limit_file_size(max_size):
            assert_fails(tmp_path, run, "output_write_failed")


@pytest.mark.parametrize(
    ("name", "key"), [("assesspresence", "BINARY_MAP"), ("crosstabulate", "DISAGREEMENT")]
)
def test_a_disk_that_fills_during_a_raster(name, key, source, baseline, tmp_path):
    size = Path(baseline(name).outputs[key]).stat().st_size
    run = prepare_rerun(name, source, tmp_path)
    run.outputs = {key: run.outputs[key]}
    for max_size in (100, size // 2, size * 9 // 10, size - 1):
        with limit_file_size(max_size):
            assert assert_fails(tmp_path, run, "output_write_failed")[0] == key


@every_algorithm
def test_a_read_only_directory(name, source, tmp_path):
    run = prepare_rerun(name, source, tmp_path)
    with make_read_only(tmp_path):
        assert_fails(tmp_path, run, "output_write_failed")


@pytest.mark.parametrize("name", [name for name in ALGORITHM_NAMES if name != "exampledata"])
def test_every_output_over_every_input(name, source, tmp_path):
    run = FullRun.from_copies(name, source, tmp_path)
    assert run.list_files()
    for output in run.outputs:
        for key, path in run.list_files():
            # A table that is given any other suffix gets ".gpkg" added to it.
            if path.suffix in (".gpkg", ".csv") or output not in run.tables:
                changes = {output: str(path)}
                parameter, message = assert_fails(tmp_path, run, "output_in_use", **changes)
                assert parameter == output
                assert f"({key})" in message


@pytest.mark.parametrize("name", [name for name in RASTER_READERS if name != "drawsample"])
def test_an_output_over_a_source_of_a_mosaic_of_mosaics(name, source, tmp_path):
    run = FullRun.from_copies(name, source, tmp_path)
    key, tile = run.list_files(".tif")[-1]
    inner, outer = tile.with_name("inner.vrt"), tile.with_name("outer.vrt")
    gdal.BuildVRT(str(inner), [str(tile)]).FlushCache()
    outer.write_text(inner.read_text().replace(tile.name, inner.name))
    run.replace_input(tile, outer)
    for output in set(run.outputs) - run.tables:
        assert f"({key})" in assert_fails(tmp_path, run, "output_in_use", **{output: str(tile)})[1]


def test_a_csv_keeps_the_prj_of_a_text_grid(source, tmp_path):
    grid = tmp_path / "map.asc"
    gdal.Warp(str(grid), str(source / "map_a.tif"), dstSRS="EPSG:4326", width=20, format="AAIGrid")
    run = FullRun.from_inputs("selectrecords", source, tmp_path)
    assert_fails(tmp_path, run, "output_shares_prj", OUTPUT=str(grid.with_suffix(".csv")))


@pytest.mark.parametrize("name", RASTER_READERS)
def test_a_truncated_raster(name, source, tmp_path):
    run = FullRun.from_copies(name, source, tmp_path)
    for _, path in run.list_files(".tif"):
        gdal.Translate(str(path), str(source / path.name))  # with its directory at the start
        content = path.read_bytes()
        path.write_bytes(content[: len(content) // 2])
        assert f"“{path.stem}" in assert_fails(tmp_path, run, "raster_unreadable")[1]
        path.write_bytes(content)


@pytest.mark.parametrize("name", RASTER_READERS)
def test_a_mosaic_with_a_missing_source(name, source, tmp_path):
    run = FullRun.from_copies(name, source, tmp_path)
    _, path = run.list_files(".tif")[-1]
    dataset, tiles = gdal.Open(str(path)), [tmp_path / "west.tif", tmp_path / "east.tif"]
    half = dataset.RasterXSize // 2
    for column, tile in zip((0, half), tiles):
        gdal.Translate(str(tile), dataset, srcWin=[column, 0, half, dataset.RasterYSize])
    gdal.BuildVRT(str(tmp_path / "mosaic.vrt"), list(map(str, tiles))).FlushCache()
    tiles[1].unlink()
    run.replace_input(path, tmp_path / "mosaic.vrt")
    _, message = assert_fails(tmp_path, run, "raster_unreadable")
    assert "“mosaic" in message
    assert "east.tif" in message


@every_algorithm
def test_paths_in_any_script(name, source, baseline, tmp_path):
    run = FullRun.from_copies(name, source, tmp_path / "Año 100% #1 (森林) & l'été ліс")
    run()
    assert run.read_outputs() == baseline(name).read_outputs()


@pytest.fixture(scope="module")
def comma_locale(tmp_path_factory):
    """A directory with a C locale named "comma", since few machines have such a one installed."""
    directory = tmp_path_factory.mktemp("locales")
    if not shutil.which("localedef"):
        pytest.skip("no localedef to make a locale with")
    (directory / "ascii").write_text("CHARMAP\n<U0000>..<U007F> \\x00\nEND CHARMAP\n")
    numbers = 'LC_NUMERIC\ndecimal_point ","\nthousands_sep "."\ngrouping 3\nEND LC_NUMERIC\n'
    (directory / "numbers").write_text(numbers)
    command = ["localedef", "-c", "-f", "./ascii", "-i", "./numbers", "./comma"]
    subprocess.run(command, cwd=directory, capture_output=True)  # it warns of the other categories
    return directory


@every_algorithm
def test_a_decimal_comma_locale(name, source, baseline, comma_locale, tmp_path, monkeypatch):
    run, before = (
        FullRun.from_inputs(name, source, tmp_path),
        (QLocale(), locale.setlocale(locale.LC_NUMERIC)),
    )
    monkeypatch.setenv("LOCPATH", str(comma_locale))
    locale.setlocale(locale.LC_NUMERIC, "comma")
    QLocale.setDefault(QLocale("de_DE"))
    try:
        assert locale.str(0.5) == QLocale().toString(0.5) == "0,5"
        run()
    finally:
        QLocale.setDefault(before[0])
        locale.setlocale(locale.LC_NUMERIC, before[1])
    assert run.read_outputs() == baseline(name).read_outputs()


def run_concurrently(runs):
    """Run `runs` as background tasks, as the toolbox does."""
    loop, statuses, references = QEventLoop(), [], []

    def record_result(succeeded, results):
        statuses.append(succeeded)
        if len(statuses) == len(runs):
            loop.quit()

    for run in runs:
        context, log, instance = (
            QgsProcessingContext(),
            RecordingFeedback(),
            create_algorithm(run.name),
        )
        task = QgsProcessingAlgRunnerTask(instance, run.values, context, log)
        task.executed.connect(record_result)
        references.append((task, context, log))
    for task, _, _ in references:
        QgsApplication.taskManager().addTask(task)
    QTimer.singleShot(120_000, loop.quit)
    loop.exec()
    assert statuses == [True] * len(runs), [log.lines[-1:] for _, _, log in references]


@every_algorithm
@pytest.mark.parametrize("directories", ["ab", "aa"])
def test_two_concurrent_runs(name, directories, source, baseline, tmp_path):
    runs = [FullRun.from_inputs(name, source, tmp_path / directory) for directory in directories]
    run_concurrently(runs)
    for run in runs:
        assert run.read_outputs() == baseline(name).read_outputs()
    assert not list(tmp_path.rglob(".*"))


def test_concurrent_runs_that_add_layers_to_one_geopackage(source, tmp_path):
    runs, path = (
        [FullRun.from_inputs("selectrecords", source, tmp_path) for _ in range(8)],
        tmp_path / "a.gpkg",
    )
    for number, run in enumerate(runs):
        run.outputs = {"OUTPUT": f"{path}|layername=draw{number}"}
    run_concurrently(runs)
    dataset = gdal.OpenEx(str(path))
    assert [dataset.GetLayer(f"draw{number}").GetFeatureCount() for number in range(8)] == [60] * 8
