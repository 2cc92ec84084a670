"""The public functions and the views of their results."""

import json
import re
import tomllib
from html import unescape

import numpy as np
import pytest
from checkout import ROOT

import thematic_accuracy
from thematic_accuracy import core

MAPPED = ["forest"] * 50 + ["cleared"] * 50
REFERENCE = ["forest"] * 48 + ["cleared"] * 42 + ["forest"] * 10
IMPROVED = MAPPED[:92] + REFERENCE[92:]
AREAS = {"forest": 9000, "cleared": 350}
RNG = np.random.default_rng(0)
PRESENT = np.arange(100) % 2
SCORES, WEAK_SCORES = (PRESENT * shift + RNG.random(100) * (1 - shift) for shift in (0.3, 0.1))

ANALYSES = {
    "assess": lambda: core.assess(MAPPED, REFERENCE, AREAS),
    "matrix": lambda: core.assess_matrix([[48, 7], [13, 216]], rows="map"),
    "area": lambda: core.estimate_area(REFERENCE, strata=MAPPED, stratum_areas=AREAS),
    "continuous": lambda: core.assess_continuous(SCORES, WEAK_SCORES, class_breaks=[0.5]),
    "presence": lambda: core.assess_presence(SCORES, PRESENT, folds=np.arange(100) % 3),
    "binary": lambda: core.assess_presence(SCORES > 0.5, PRESENT),
    "background": lambda: core.assess_presence(SCORES[1::2], background=SCORES[::2]),
    "plan": lambda: core.plan_sample(AREAS, target_class="cleared"),
    "maps": lambda: core.compare_maps({"a": MAPPED, "b": IMPROVED}, REFERENCE, AREAS),
    "models": lambda: core.compare_models({"a": SCORES, "b": WEAK_SCORES}, PRESENT),
    "analyses": lambda: core.compare_analyses({"a": (0.6, 0.001), "b": (0.7, 0.002)}),
    "interpreters": lambda: core.compare_interpreters({"Ana": MAPPED, "<b>Ben": REFERENCE}),
}


@pytest.fixture(scope="module")
def pandas():
    return pytest.importorskip("pandas")


def compute_pairwise_auc(scores):
    return (scores[1::2, None] > scores[::2]).mean()


@pytest.mark.parametrize("name", ANALYSES)
def test_every_result_has_every_view(name, tmp_path, pandas):
    result = ANALYSES[name]()
    assert re.fullmatch(rf"{type(result).__name__}\(\S+=.*\)", repr(result))
    assert len(repr(result)) < 140
    assert "<table" in result._repr_html_() and "<b>Ben" not in result._repr_html_()
    assert result.to_dict()["software"] == f"Thematic Accuracy {core.__version__}"
    tables = result.to_tables()
    assert len(pandas.DataFrame(next(iter(tables.values())))) or name == "analyses"
    assert all(len(set(map(len, table.values()))) <= 1 for table in tables.values())
    assert json.loads(json.dumps(tables)).keys() == tables.keys()  # only Python's own types
    core.write_report(result, tmp_path / "report.html")
    page = unescape((tmp_path / "report.html").read_text(encoding="utf-8"))
    figures = result.to_figures()
    assert set(re.findall('data-figure="(.*?)"', page)) <= figures.keys()
    assert all(figure.axes for figure in figures.values())


def test_the_examples_of_the_manual_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    code = "".join(re.findall("```python\n(.*?)```", page.partition("## Without QGIS")[2], re.S))
    exec(code, {})
    assert "[8940. 1060.]" in capsys.readouterr().out
    assert {path.name for path in tmp_path.iterdir()} == {"report.html", "matrix.png"}
    assert [name for name in core.__all__ if f"core.{name}" not in page] == []


def test_the_version_is_that_of_the_distribution():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert thematic_accuracy.__version__ == core.__version__ == project["version"]


def test_a_matrix_gives_the_result_of_its_labels(pandas):
    expected = core.assess(MAPPED, REFERENCE, AREAS)
    assert expected.matrix.tolist() == [[40, 10], [2, 48]]
    table = pandas.crosstab(
        pandas.Series(REFERENCE, name="true"), pandas.Series(MAPPED, name="map")
    )
    for result in (
        core.assess_matrix(expected.matrix, expected.classes, AREAS, rows="map"),
        core.assess_matrix(expected.matrix.T, expected.classes, AREAS, rows="reference"),
        core.assess_matrix(table, areas=AREAS),
    ):
        assert result.to_dict()["weighted"] == expected.to_dict()["weighted"]


@pytest.mark.parametrize("classes", [[0, 1, 2], [3, 1, 2], ["water", "area", "n"]])
def test_the_classes_of_a_matrix_are_those_given(classes):
    counts = [[5, 1, 6], [1, 5, 6], [6, 6, 12]]  # the last row and column look like totals
    result = core.assess_matrix(counts, classes, rows="map")
    assert (list(result.classes), result.matrix.tolist()) == (classes, counts)


def test_pandas_columns_give_the_results_of_lists(pandas):
    frame = pandas.DataFrame({"a": MAPPED, "b": IMPROVED, "truth": [*REFERENCE[:-1], None]})
    frame = frame.assign(x=SCORES, y=[*WEAK_SCORES[:-1], None], found=PRESENT).convert_dtypes()
    frame.index += 1000
    lists = {name: [None if pandas.isna(v) else v for v in frame[name]] for name in frame}

    def run_analyses(data, select, areas):
        return [
            core.assess(data["a"], data["truth"], areas).to_dict(),
            core.assess_continuous(data["x"], data["y"], strata=data["a"], stratum_areas=areas),
            core.assess_presence(data["y"], data["found"]),
            core.compare_maps(select(["a", "b"]), data["truth"]),
            core.compare_models(select(["x", "y"]), data["found"]),
            core.compare_interpreters(select(["a", "truth"])),
            core.plan_sample(areas),
        ]

    actual = run_analyses(frame, frame.__getitem__, pandas.Series(AREAS))
    expected = run_analyses(lists, lambda names: {name: lists[name] for name in names}, AREAS)
    assert actual[0] == expected[0]
    assert [one.to_dict() for one in actual[1:]] == [one.to_dict() for one in expected[1:]]
    with pytest.raises(core.AccuracyError) as raised:
        core.assess_continuous(frame["x"].sort_values(), frame["y"])
    assert raised.value.code == "index_mismatch"


def test_presence_is_tested_against_absences_or_a_background():
    expected = pytest.approx(compute_pairwise_auc(SCORES))
    assert core.assess_presence(SCORES, PRESENT).scores.roc.auc == expected
    assert ANALYSES["background"]().models[0].scores.roc.auc == expected
    marked = core.assess_presence(SCORES, PRESENT, background_value=0)
    assert (marked.models[0].scores.roc.auc, marked.background.used) == (expected, 50)
    result = core.compare_models(
        {"a": SCORES[1::2], "b": WEAK_SCORES[1::2]},
        background={"b": WEAK_SCORES[::2], "a": SCORES[::2]},
    )
    assert result.auc == pytest.approx(list(map(compute_pairwise_auc, (SCORES, WEAK_SCORES))))


def test_maps_are_compared_under_the_design():
    result = core.compare_maps(
        {"a": MAPPED, "b": IMPROVED}, REFERENCE, strata=MAPPED, stratum_areas=AREAS
    )
    assert result.pairs[0].overall.difference == pytest.approx(-8 / 50 * 350 / 9350)


def test_analyses_are_results_files_or_kappas(tmp_path):
    first, second = ANALYSES["assess"](), ANALYSES["matrix"]()
    (tmp_path / "b.json").write_text(second.to_json(), encoding="utf-8")
    result = core.compare_analyses({"a": first, "b": tmp_path / "b.json", "c": (0.5, 0.01)})
    assert result.to_dict()["kappa"] == pytest.approx([first.kappa, second.kappa, 0.5])


def test_a_plan_gives_the_size_of_olofsson_2014():
    plan = core.plan_sample(
        {"loss": 0.02, "gain": 0.015, "forest": 0.32, "other": 0.645},
        are_shares=True,
        class_accuracies={"loss": 0.7, "gain": 0.6, "forest": 0.9, "other": 0.95},
        standard_error=0.01,
    )
    assert plan.total == sum(plan.to_tables()["counts"]["count"]) == 641
    assert core.plan_sample(6, method="rule").total == 300


@pytest.mark.parametrize(
    ("name", "arguments", "options", "code"),
    [
        ("assess_matrix", [[[4, 1], [2, 5]]], {}, "unknown_orientation"),
        ("assess_matrix", [[[4, 1, 0], [2, 5, 1]]], {"rows": "map"}, "invalid_matrix"),
        ("assess_matrix", [[[4, 1], [2]]], {"rows": "map"}, "invalid_numbers"),
        (
            "assess",
            [(WEAK_SCORES * 1000).round(), PRESENT, dict.fromkeys(range(1000), 1)],
            {},
            "scores_as_classes",
        ),
        (
            "estimate_area",
            [(SCORES * 300).round(1)],
            {"design": "simple"},
            "measurements_as_classes",
        ),
        ("assess_matrix", [7], {"rows": "map"}, "invalid_matrix"),
        ("assess_matrix", [[[4, -1], [2, 5]]], {"rows": "map"}, "invalid_count"),
        ("assess_matrix", [[[0.4, 0.1], [0.2, 0.3]]], {"rows": "map"}, "matrix_of_proportions"),
        ("assess_presence", [SCORES], {}, "background_required"),
        ("assess_presence", [SCORES, PRESENT[1:]], {}, "length_mismatch"),
        (
            "assess_presence",
            [SCORES],
            {"background": SCORES, "design": "simple"},
            "design_not_applicable",
        ),
        ("compare_models", [{"a": SCORES}, PRESENT], {}, "invalid_model_count"),
        (
            "compare_models",
            [{"a": SCORES, "b": SCORES}],
            {"background": {"a": SCORES}},
            "invalid_columns",
        ),
        ("compare_maps", [[MAPPED, IMPROVED], REFERENCE], {}, "invalid_columns"),
        ("compare_maps", [{"a": MAPPED, "b": MAPPED[1:]}, REFERENCE], {}, "length_mismatch"),
        ("compare_interpreters", [{"a": SCORES, "b": WEAK_SCORES}], {}, "fractions_as_classes"),
        ("compare_interpreters", [{}], {}, "interpreter_count_out_of_range"),
        ("compare_analyses", [{"a": (0.5, 0.1), "b": 0.7}], {}, "invalid_analysis"),
        ("compare_analyses", [{"a": (0.5, 0.1), "b": (70, 1)}], {}, "invalid_kappa_row"),
        ("plan_sample", [AREAS], {"expected_accuracy": 85}, "number_out_of_range"),
        ("plan_sample", [AREAS], {"class_margins": {"forest": 5}}, "number_out_of_range"),
        ("plan_sample", [{}], {}, "invalid_areas"),
    ],
)
def test_invalid_arguments_are_refused(name, arguments, options, code):
    with pytest.raises(core.AccuracyError) as raised:
        getattr(core, name)(*arguments, **options)
    assert raised.value.code == code


def test_misspelled_keywords_and_other_objects_raise_type_errors(tmp_path):
    with pytest.raises(TypeError, match="stratum"):
        core.assess_continuous(SCORES, WEAK_SCORES, stratum=MAPPED)
    with pytest.raises(TypeError, match="dict"):
        core.write_report({}, tmp_path / "report.html")
