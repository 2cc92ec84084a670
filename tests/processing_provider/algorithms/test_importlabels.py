"""`importlabels`: matching, consensus and importing again; and the comparison of its result."""

import json
import zipfile
from pathlib import Path

import pytest
from team import read_csv, update_rows, write_csv
from vector_files import read_rows

from thematic_accuracy.processing_provider.outputs.outputs import Outputs


@pytest.fixture
def sample(tmp_path):
    """Four units of 25 ha in stratum 1, and two of 150 ha in stratum 2, on 30 m cells."""
    rows = [
        {
            "sample_id": number,
            "lon": number,
            "lat": 10,
            "stratum": 1 if number <= 4 else 2,
            "stratum_ha": 100 if number <= 4 else 300,
            "total_ha": 400,
            "total_n": 4444,
            "design": "stratified",
            "map_class": 1 if number <= 4 else 2,
            "reference": "",
        }
        for number in range(1, 7)
    ]
    return str(write_csv(tmp_path / "sample.csv", rows))


@pytest.fixture
def notices(monkeypatch):
    """The values of each logged notice, by code."""
    logged = {}
    monkeypatch.setattr(
        Outputs, "log_notices", lambda _, items: logged.update({i.code: i.values for i in items})
    )
    return logged


@pytest.fixture
def write_answers(tmp_path):
    def write_file(name, labels, **columns):
        rows = [
            {"sample_id": number, "lon": number, "lat": 10, "reference": label}
            | {column: values.get(number, "") for column, values in columns.items()}
            for number, label in labels.items()
        ]
        return str(write_csv(tmp_path / f"{name}.csv", rows))

    return write_file


@pytest.fixture
def import_files(run, sample, tmp_path):
    def import_into(files, name="first.gpkg", **values):
        output = str(tmp_path / name)
        run("importlabels", **{"SAMPLES": sample, "FILES": files, "OUTPUT": output, **values})
        return output

    return import_into


def read_field(path, name):
    return [row[name] for row in read_rows(path)]


def test_majority_dispute_and_nonresponse(run, sample, write_answers):
    files = [
        write_answers(
            "ana", {1: 1, 2: 1, 3: 1, 4: "", 5: ""}, reference_why={4: "cloud", 5: "gap"}
        ),
        write_answers("ben", {1: "1.0", 2: 2, 3: 2, 4: 2}, year={1: 2019, 2: 2020}),
        write_answers("chi", {2: 2}, year={2: 2021}),
    ]
    results = run("importlabels", SAMPLES=sample, FILES=files, OUTPUT="TEMPORARY_OUTPUT")
    output = results.pop("OUTPUT")
    assert results == {"LABELLED": 3, "DISPUTED": 1, "NONRESPONSE": 1, "UNANSWERED": 1}
    assert read_field(output, "reference") == [1, 2, None, 2, None, None]
    assert read_field(output, "disputed") == [0, 0, 1, 0, 0, 0]
    assert read_field(output, "ref1") == [1, 1, 1, None, None, None]
    assert read_field(output, "ref1_why") == [None, None, None, "cloud", "gap", None]
    assert read_field(output, "ref3_by") == [None, "chi", None, None, None, None]
    assert read_field(output, "year") == [2019, None, None, None, None, None]
    assert read_field(output, "year_3")[1] == 2021
    assert read_field(output, "stratum_ha") == [100] * 4 + [300] * 2


def test_ceo_flags_and_corrections(import_files, tmp_path):
    header = "PLOT_ID,SAMPLE_ID,LON,LAT,EMAIL,FLAGGED,COLLECTION_TIME,pl_stratum,Cover?,\n"
    (path := tmp_path / "ceo.csv").write_text(
        f"{header}1,71,1,10,a@x.org,false,2026-01-02 10:00,1,2\n"
        "1,71,1,10,a@x.org,false,2026-01-01 10:00,1,1\n"
        "2,72,2,10,a@x.org,TRUE,2026-01-01 10:00,1,1\n3,73,3,10,,false,,1,\n"
    )
    output = import_files([str(path)])
    assert read_field(output, "reference")[:3] == [2, None, None]
    assert read_field(output, "ref1_why")[:3] == [None, "flagged", None]
    assert "ref2" not in read_rows(output)[0]


def test_unknown_ids_and_moved_points_are_left_out(import_files, write_answers, notices):
    longitudes = {1: 1.000001, 2: 2.0001, 3: 3, 9: 9}  # 0.1 m and 11 m
    files = [write_answers("ana", {1: 1, 2: 1, 3: 1, 9: 1}, lon=longitudes)]
    assert read_field(import_files(files), "reference")[:3] == [1, None, 1]
    assert (notices["unknown_ids"]["ids"], notices["moved_points"]["ids"]) == ("9", "2")
    assert read_field(import_files(files, "b.gpkg", TOLERANCE=12), "reference")[:3] == [1, 1, 1]


def test_the_key_identifies_a_file_without_locations(run, run_failing, sample, tmp_path, notices):
    plots = run("exportsample", SAMPLES=sample, FORMAT="ceo", FOLDER=str(tmp_path))["FILES"][0]
    rows = [
        {"plotid": row["PLOTID"], "pl_sample_key": row["sample_key"], "cover": 1}
        for row in read_csv(plots)
    ]
    values = {"FILES": [str(write_csv(tmp_path / "a.csv", rows))], "OUTPUT": "TEMPORARY_OUTPUT"}
    assert run("importlabels", SAMPLES=sample, **values)["LABELLED"] == 6
    assert not notices
    other = write_csv(tmp_path / "other.csv", [row | {"lat": 11} for row in read_csv(sample)])
    failure = run_failing("importlabels", SAMPLES=str(other), **values)
    assert (failure.code, failure.parameter) == ("file_of_other_sample", "FILES")


PERCENTAGES = "plotid,center_lon,center_lat,sample_points,pl_plot_k,pl_plot_m,Q:1,Q:2\n"


@pytest.mark.parametrize(
    ("name", "text", "code"),
    [
        ("a.csv", "sample_id,lon,lat,reference\n1,50,10,1\n", "file_of_other_sample"),
        ("a.csv", "sample_id,reference\n77,1\n", "file_of_other_sample"),
        ("a.csv", "name,reference\nx,1\n", "file_without_ids"),
        ("a.csv", "sample_id,cover,use\n1,1,2\n", "label_field_required"),
        ("a.csv", "sample_id,reference\n1,1\n1,2\n", "conflicting_labels"),
        ("a.csv", "sample_id,reference,ref1,ref1_by\n1,1,1,a\n", "file_is_import"),
        ("a.csv", "sample_id,plot_k,plot_m,reference\n1,2,30,1\n2,3,30,1\n", "other_plots"),
        ("a.csv", f"{PERCENTAGES}1,1,10,25,1,,60,40\n", "other_sub_points"),
        ("a.csv", f"{PERCENTAGES}1,1,10,25,5,90,60,40\n", "percentages_span_cells"),
        ("a.kml", "<kml><Document>", "unreadable_file"),
        ("a.kmz", "text", "unreadable_file"),
    ],
)
def test_invalid_files_are_refused(run_failing, sample, tmp_path, name, text, code):
    (tmp_path / name).write_text(text)
    values = {"SAMPLES": sample, "FILES": [str(tmp_path / name)], "OUTPUT": "TEMPORARY_OUTPUT"}
    assert run_failing("importlabels", **values).code == code


@pytest.mark.parametrize("suffix", ["gpkg", "shp"])
def test_importing_again_loses_nothing(import_files, write_answers, notices, suffix):
    ana, ben = write_answers("ana", {1: 1, 2: 1, 3: 1, 4: 1}), write_answers("ben", {1: 2, 2: 2})
    first = import_files([ana, ben], f"first.{suffix}")
    edits = {1: {"reference": 2, "adjud_by": "Dee"}, 2: {"reference": 1}, 6: {"reference": 2}}
    update_rows(first, lambda row: edits.get(row["sample_id"], {}))
    files = [write_answers("ana", {3: 2, 4: ""}), write_answers("chi", {1: 1, 2: 2, 5: 1})]
    second = import_files(files, f"second.{suffix}", SAMPLES=first)
    assert read_field(second, "reference") == [2, 1, 2, 1, 1, 2]
    assert read_field(second, "adjud_by") == ["Dee", "?", None, None, None, None]
    assert read_field(second, "ref1") == [1, 1, 2, 1, None, None]
    assert read_field(second, "ref1_old") == [None, None, "1", None, None, None]
    assert read_field(second, "ref2") == [2, 2, None, None, None, None]
    assert (notices["changed_labels"]["ids"], notices["kept_labels"]["ids"]) == ("3", "2")


def test_an_adjudicated_output_is_not_replaced(run_failing, import_files, sample, write_answers):
    files = [write_answers("ana", {1: 1}), write_answers("ben", {1: 2})]
    import_files(files)
    output = import_files(files)
    update_rows(output, lambda row: {"reference": 1, "adjud_by": "Dee"} if row["disputed"] else {})
    failure = run_failing("importlabels", SAMPLES=sample, FILES=files, OUTPUT=output)
    assert failure.code == "output_has_labels"


def test_kmz_with_a_label_for_the_plot_and_an_exception(run, import_files, sample, tmp_path):
    values = {"FORMAT": "kml", "PLOT_GRID": 2, "INTERPRETERS": "=Ana", "FOLDER": str(tmp_path)}
    text = Path(run("exportsample", SAMPLES=sample, **values)["FILES"][0]).read_text()
    form = "reference: \nreference_why: \nreference_note: "
    text = text.replace(form, "<![CDATA[reference: 1\nreference_note: =1+1 <b>\nsee: it]]>", 1)
    text = text.replace(form, "<![CDATA[<div>2</div><div><br></div>]]>", 1)
    with zipfile.ZipFile(tmp_path / "ana.kmz", "w") as archive:
        archive.writestr("doc.kml", text)
    rows = read_csv(import_files([str(tmp_path / "ana.kmz")], "output.csv"))
    assert [row["reference"] for row in rows[:5]] == ["2", "1", "1", "1", ""]
    assert (rows[0]["ref1_by"], rows[0]["ref1_note"]) == ("'=Ana", "'=1+1 <b>\nsee: it")


def test_percentages_do_not_replace_located_labels(import_files, tmp_path):
    (points := tmp_path / "points.csv").write_text(
        "plotid,sampleid,email,pl_plot_k,pl_plot_m,Q\n"
        + "".join(f"1,{n},a@x.org,2,30,{label}\n" for n, label in enumerate([2, 1, 1, 1], 1))
    )
    (plots := tmp_path / "plots.csv").write_text(
        f"email,{PERCENTAGES}a@x.org,1,1,10,4,2,30,75,25\n"
        "a@x.org,2,2,10,4,2,30,75,25\nb@x.org,2,2,10,4,2,30,50,50\n"
    )
    output = import_files([str(plots), str(points)])
    assert read_field(output, "reference")[:8] == [2, 1, 1, 1, None, None, None, None]
    assert read_field(output, "disputed")[:8] == [0] * 4 + [1] * 4


def test_interpreters_of_an_import_are_compared(run, import_files, write_answers, tmp_path):
    seconds = {1: 10, 2: 20, 3: "60\u00a0secs"}
    files = [
        write_answers("ana", {1: 1, 2: 1, 3: 1, 4: 1, 5: 2}, reference_secs=seconds),
        write_answers("ben@x.org", {1: 1, 2: 2, 5: 1, 6: 2}),
        write_answers("chi", {1: 1}),
    ]
    outputs = {"RESULTS": tmp_path / "results.json", "REPORT": tmp_path / "report.html"}
    paths = {key: str(path) for key, path in outputs.items()}
    run("compareinterpreters", SAMPLES=import_files(files), **paths)
    results = json.loads(outputs["RESULTS"].read_text())
    assert results["interpreters"][::2] == ["ana", "chi"]
    assert results["per_interpreter"] == [
        {"units": 5, "comparisons": 4, "agreement": 0.5, "median_seconds": 20},
        {"units": 4, "comparisons": 4, "agreement": 0.5, "median_seconds": None},
        {"units": 1, "comparisons": 2, "agreement": 1, "median_seconds": None},
    ]
    # Units 2 (25 ha) and 5 (150 ha) are disputed.
    assert results["area_range"] == {"low": [75, 150], "high": [250, 325]}
    assert not any("ben@" in path.read_text() for path in outputs.values())
