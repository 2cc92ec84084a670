import json
import re
from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from reference_cases import assert_matches, load_case
from report_cases import (
    OLOFSSON,
    OLOFSSON_HECTARES,
    OLOFSSON_NAMES,
    assess_census,
    assess_counts,
    assess_generated,
    assess_olofsson,
    assess_plots,
)
from report_reader import SPECIAL_NAMES, ParsedReport, read_svg_texts

from thematic_accuracy.core.areas import AreaMethod, AreaUnit
from thematic_accuracy.core.design.inputs import Variance
from thematic_accuracy.core.errors import AccuracyError
from thematic_accuracy.core.report import hooks
from thematic_accuracy.core.report.assessment import (
    ReportMetadata,
    build_assessment_document,
    build_class_columns,
    build_matrix_columns,
    format_assessment_json,
)
from thematic_accuracy.core.report.document import Paragraph, Section

RARE = [[185, 5], [5, 5]]


def render_report(result, **about):
    return build_assessment_document(result, ReportMetadata(**about)).render_html()


def read_section(html, anchor):
    """One section, or the first screen for "summary"."""
    start = re.search(f'<h[12] id="{anchor}">', html).start()
    return ParsedReport("<body>" + html[start:].split("\n<h2 ")[0])


def assess_with_unsampled_water(**options):
    return assess_counts(
        OLOFSSON, [*OLOFSSON_HECTARES, 100_000], [*OLOFSSON_NAMES, "Water"], **options
    )


def test_the_first_screen_gives_the_published_weighted_estimates():
    first = read_section(render_report(assess_olofsson()), "summary")
    assert "an estimated 94.7% of the area" in first.text
    _, mapped, area, _, users, _, commission, producers, _, omission = first.find_row(
        "Deforestation"
    )
    assert (commission, omission) == ("12.0%", "25.1%")
    assert (mapped, area, users, producers) == ("18,000", "21,158", "88.0%", "74.9%")
    assert "91.7%" not in first.text  # the raw 587 of 640


def test_the_published_margin_stands_beside_the_interval():
    *_, se, margin, share = read_section(render_report(assess_olofsson()), "area").find_row(
        "Deforestation"
    )
    assert (se, margin, share) == ("3,142", "6,158", "2.35%")


def test_areas_follow_the_chosen_unit():
    html = render_report(assess_olofsson(), unit=AreaUnit.SQUARE_KILOMETRES)
    assert read_section(html, "summary").find_row("Deforestation")[1:3] == ["180", "212"]
    assert {"Area (km²)", "212"} <= set(read_svg_texts(hooks.read_figures(html)["class-area"]))
    table = build_class_columns(assess_olofsson(), AreaUnit.SQUARE_KILOMETRES)
    assert (table["area_km2"][0], table["area_ha"][0]) == pytest.approx((211.58, 21_158), rel=1e-4)


def test_unweighted_estimates_of_a_stratified_sample_are_marked_and_not_interpreted():
    html = render_report(assess_olofsson())
    assert "91.7%, against 94.7%" in read_section(html, "unweighted").text
    assert "describe the sample and not the map" in read_section(html, "unweighted").text
    assert "lean" not in read_section(html, "disagreement").text


def test_with_no_areas_the_report_speaks_of_the_sample():
    html = render_report(assess_counts(RARE))
    first = read_section(html, "summary").text
    assert "at 95.0% of the sample units (95% confidence interval 91.0% to 97.6%)" in first
    assert "describe the sample only" in first
    assert not {"area", "unweighted", "bootstrap"} & set(hooks.read_sections(html))


def test_with_shares_only_no_hectares_are_claimed():
    report = ParsedReport(render_report(assess_olofsson(method=AreaMethod.UNKNOWN)))
    assert report.find_row("Deforestation")[1:3] == ["2.00%", "2.35%"]
    assert not re.search(r"\bha\b", report.text)


def test_an_unsampled_stratum_is_in_every_output():
    result = assess_with_unsampled_water()
    first = read_section(render_report(result), "summary")
    assert "The estimates cover 90.00% of the whole area" in first.text
    assert first.find_row("Water (unsampled)")[2:4] == ["100,000", "not assessed"]
    assert json.loads(format_assessment_json(result))["weighted"]["unsampled"] == {"Water": 100_000}
    table = build_class_columns(result)
    assert table["name"][-1] == "Water"
    assert np.nansum(table["area_ha"]) + np.nansum(table["unsampled"]) == pytest.approx(1e6)


def test_undefined_is_not_zero():
    row = ParsedReport(
        render_report(assess_counts([[30, 4], [0, 0]], names=["Wet", "Dry"]))
    ).find_row("Dry")
    assert row[1:5] == ["n/a", "n/a", "n/a", "0.0%"]


@pytest.mark.parametrize(
    ("matrix", "advice"),
    [
        ([[50, 20], [1, 50]], "too much Wet and too little Dry"),
        ([[50, 20], [1, 50]], "shows Wet for Dry at 20 sample units, and the reverse at 1"),
        ([[50, 10], [10, 50]], "Start with Wet and Dry"),
        ([[50, 10], [10, 50]], "no significant asymmetry"),
        ([[50, 0], [0, 50]], "agree wherever"),
    ],
)
def test_advice_names_the_right_classes(matrix, advice):
    assert (
        advice
        in read_section(
            render_report(assess_counts(matrix, names=["Wet", "Dry"])), "disagreement"
        ).text
    )


@pytest.mark.parametrize(("matrix", "sizes"), [(OLOFSSON, OLOFSSON_HECTARES), (RARE, None)])
def test_a_census_has_no_intervals_or_tests(matrix, sizes):
    census = assess_census(matrix, sizes)
    assert not re.search(
        r"interval|\bSE\b|\bP [=<]|% to |stimated", ParsedReport(render_report(census)).text
    )
    content = json.loads(format_assessment_json(census))
    assert content["unweighted"]["overall"]["ci_exact"] is None
    assert content["weighted"]["area_proportion"]["se"] is None
    assert sizes is None or content["weighted"]["area"]["se"] is None
    assert np.isnan(build_class_columns(census)["ua_low"]).all()


def test_clusters_keep_only_the_intervals_of_the_design():
    result = assess_plots(OLOFSSON, OLOFSSON_HECTARES)
    html = render_report(result)
    assert "confidence interval" in read_section(html, "summary").text
    assert not re.search(r"\bSE\b|% to ", read_section(html, "unweighted").text)
    assert not re.search(r"\bP [=<]|polygon|of cells", ParsedReport(html).text)
    content = json.loads(format_assessment_json(result))
    assert content["unweighted"]["kappa"]["variance"] is None
    assert content["unweighted"]["symmetry"]["p"] is None
    assert content["weighted"]["overall"]["se"] > 0


@pytest.mark.parametrize(
    ("result", "cited", "not_cited"),
    [
        (
            assess_olofsson,
            ["Olofsson", "Zou"],
            ["Efron", "Card", "Clopper", "Stehman 2014", "Bowker"],
        ),
        (lambda: assess_olofsson(replicates=50, variance=Variance.CARD), ["Efron", "Card"], []),
        (lambda: assess_counts(RARE), ["Clopper", "Fleiss", "Bowker"], ["Olofsson", "Zou"]),
    ],
)
def test_methods_cite_only_what_was_used(result, cited, not_cited):
    paragraph, references = read_section(render_report(result()), "methods").text.split(
        "References"
    )
    assert all(name in paragraph and name in references for name in cited)
    assert not any(name in paragraph + references for name in not_cited)


def test_each_group_has_its_own_matrix_and_rows():
    result = assess_olofsson(groups=["East", "West"])
    added = Section("comparison", "Comparison", [Paragraph("Text")])
    html = build_assessment_document(result, extra_sections=[added]).render_html()
    anchors = list(hooks.read_sections(html))
    assert anchors[anchors.index("groups") + 1] == "comparison"
    assert anchors.index("group-comparison") > anchors.index("each-group")
    assert hooks.read_data(html)["groups"] == ["East", "West"]
    counts = np.zeros((3, 4, 4), int)
    for link, text in ParsedReport(html).links:
        if cell := hooks.Cell.from_link(link):
            counts[cell.group, cell.row, cell.column] = int(text)
    assert counts[0].tolist() == (counts[1] + counts[2]).tolist() == OLOFSSON.tolist()
    assert build_class_columns(result)["group"] == [None] * 4 + ["East"] * 4 + ["West"] * 4
    assert list(json.loads(format_assessment_json(result))["groups"]) == ["East", "West"]


def test_groups_lead_with_areas_and_an_estimated_size_has_its_interval():
    html = render_report(assess_olofsson(groups=["East", "West"]))
    section = read_section(html, "groups")
    assert "appa" not in section.text
    _, _, size, interval, *_ = section.find_row("East")
    low, high, estimate = (float(text.replace(",", "")) for text in (*interval.split(" to "), size))
    assert low < estimate < high
    assert [row[:2] for row in section.tables[1][2:4]] == [["East", n] for n in OLOFSSON_NAMES[:2]]


def test_fractions_are_reported_as_neither_cells_nor_hectares():
    from thematic_accuracy.core import assess

    result = assess([0.2, 0.9, 0.5, 0.0], [0.4, 1.0, 0.5, 0.1], value_type="fraction")
    html = render_report(result)
    assert (
        read_section(html, "matrix").find_row("1")[2] == "1.6"
    )  # the sum of the smaller fractions
    assert not re.search(r"polygon|of cells|\(ha\)", ParsedReport(html).text)


def test_special_names_stay_text():
    size = len(SPECIAL_NAMES)
    result = assess_counts(
        np.eye(size, dtype=int) * 9 + 2, [10] * size, SPECIAL_NAMES, groups=SPECIAL_NAMES[:2]
    )
    html = render_report(result, subtitle=SPECIAL_NAMES[1], inputs=[("Map", SPECIAL_NAMES[1])])
    report = ParsedReport(html)
    assert "script" not in report.tags
    assert all(report.find_row(name) for name in SPECIAL_NAMES)
    assert set(SPECIAL_NAMES) <= set(read_svg_texts(hooks.read_figures(html)["class-accuracy"]))


@pytest.mark.parametrize(("classes", "figures"), [(40, 4), (200, 1), (201, 0)])
def test_many_classes_make_a_small_self_contained_page(classes, figures):
    html = render_report(assess_generated(classes))
    assert len(html) < 1_000_000
    assert len(hooks.read_figures(html)) == figures
    assert ParsedReport(html).find_row(f"Generated land cover {classes}")
    assert not re.search(r'(src|href)="(?!data:|#)|url\(|@import', html)


def test_json_has_the_stored_keys():
    content = json.loads(format_assessment_json(assess_olofsson()), parse_constant=pytest.fail)
    assert content["format"] == 1
    assert (content["classes"], content["names"]) == ([1, 2, 3, 4], OLOFSSON_NAMES)
    assert content["samples"] == {"input": 640, "used": 640, "left_out": {}}
    assert content["unweighted"]["matrix"] == OLOFSSON.tolist()
    weighted = content["weighted"]
    for key in ("overall", "users", "producers", "area_proportion", "area", "kappa", "f1", "iou"):
        assert {"estimate", "se", "ci"} <= weighted[key].keys()
    assert weighted["area"]["estimate"][0] == pytest.approx(21_158, abs=0.5)
    assert json.loads(format_assessment_json(assess_counts(RARE)))["weighted"] is None


def test_unweighted_json_has_every_value_of_a_reference_case():
    case = load_case("matrix_jenness_200_rare")
    del case["expected"]["symmetry"]["p_caret"]
    content = json.loads(format_assessment_json(assess_counts(case["inputs"]["matrix"])))
    assert_matches(content["unweighted"], case["expected"], case["tolerance"])


def test_the_matrix_table_states_its_orientation():
    (corner, classes), *columns = build_matrix_columns(assess_olofsson()).items()
    assert corner == "map (rows) / reference (columns)"
    assert [name for name, _ in columns] == [str(label) for label in classes.tolist()]
    assert np.column_stack([counts for _, counts in columns]).tolist() == OLOFSSON.tolist()


def test_the_class_table_has_the_same_short_fields_with_or_without_weights():
    table = build_class_columns(assess_olofsson())
    assert list(table) == list(build_class_columns(assess_counts(RARE)))
    assert max(map(len, table)) <= 10
    assert table["pa"][0] == pytest.approx(0.75, abs=0.005)
    assert (table["n_map"][0], table["n_ref"][0], table["n_correct"][0]) == (75, 69, 66)


@given(
    st.integers(1, 4).flatmap(lambda k: arrays(int, (k, k), elements=st.integers(0, 3))),
    st.booleans(),
    st.sampled_from([partial(assess_counts, replicates=5), assess_census, assess_plots]),
)
def test_any_small_matrix_makes_a_clean_report(matrix, sized, variant):
    matrix[0, 0] += 1
    result = variant(matrix, [10.0] * len(matrix) if sized else None)
    assert not re.search(r"\bnan\b|\binf\b|None|[{}]", ParsedReport(render_report(result)).text)
    json.loads(format_assessment_json(result), parse_constant=pytest.fail)
    assert len({len(column) for column in build_class_columns(result).values()}) == 1


def test_three_lines_make_a_report(tmp_path):
    from thematic_accuracy.core import assess, write_report

    result = assess(list("aaaabbbb"), list("aaabbbbb"), areas={"a": 80, "b": 20})
    write_report(result, tmp_path / "report.html")
    report = ParsedReport((tmp_path / "report.html").read_text(encoding="utf-8"))
    assert report.find_row("a")[1:3] == ["80.0", "60.0"]


@pytest.mark.parametrize("name", ["report.pdf", "report.xlsx", "report"])
def test_a_report_is_refused_under_a_suffix_that_is_not_html(tmp_path, name):
    from thematic_accuracy.core import write_report

    with pytest.raises(AccuracyError) as raised:
        write_report(assess_counts(RARE), tmp_path / name)
    assert (raised.value.code, raised.value.values) == ("report_not_html", {"name": name})
    assert not list(tmp_path.iterdir())


def test_the_library_writes_a_report_of_areas(tmp_path):
    from thematic_accuracy.core import estimate_area, write_report

    labels = ["forest"] * 30 + ["water"] * 10
    result = estimate_area(labels, strata=["all"] * 40, stratum_areas={"all": 8000})
    write_report(result, tmp_path / "areas.html")
    assert "6,000" in (tmp_path / "areas.html").read_text(encoding="utf-8")
