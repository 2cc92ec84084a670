"""A sample that a team labels, in any format, gives the estimates of labelling it directly."""

import json
from pathlib import Path

import pytest
from team import RETURN_FORMATS, Team, draw_target_sample
from vector_files import read_rows


def read_estimates(run, samples, class_map, path):
    """Return 12 digits, since percentages permute the sub-points, and so the terms of a sum."""
    run("assess", SAMPLES=samples, MAP=class_map, RESULTS=str(path))
    content = Path(path).read_text()
    return json.loads(content, parse_float=lambda text: float(f"{float(text):.12g}"))["weighted"]


@pytest.mark.parametrize("grid_size", [1, 5])
def test_round_trip_gives_the_direct_estimates(run, tmp_path, grid_size):
    example, sample = draw_target_sample(run, tmp_path)
    team = Team(example, sample, grid_size)
    direct = team.label_directly(tmp_path / "direct.gpkg")
    expected = read_estimates(run, direct, example["MAP_A"], tmp_path / "direct.json")
    assert expected["area"]["se"][-1] > 0

    for return_format in RETURN_FORMATS:
        files = team.export_and_label(run, return_format, tmp_path / return_format)
        output = str(tmp_path / f"from_{return_format}.gpkg")
        results = run("importlabels", SAMPLES=sample, FILES=files, OUTPUT=output)

        rows = read_rows(output)
        positions = {row["sample_id"]: row["curve_pos"] for row in rows}
        assert positions == {row["sample_id"]: row["curve_pos"] for row in read_rows(sample)}
        assert len(team.shared_ids) == 10
        assert len(rows) == 100 * grid_size**2
        assert {row["sample_id"] for row in rows if row["disputed"]} == team.disputed_ids
        assert all((row["reference"] is None) == row["disputed"] for row in rows)
        assert results["DISPUTED"] == len(team.disputed_ids) > 0
        assert results["LABELLED"] == 100 - len(team.disputed_ids)

        team.adjudicate_directly(output)
        assert read_estimates(run, output, example["MAP_A"], tmp_path / "team.json") == expected

        again = str(tmp_path / f"again_{return_format}.gpkg")
        assert run("importlabels", SAMPLES=output, FILES=files, OUTPUT=again)["DISPUTED"] == 0
        assert read_rows(again) == read_rows(output)
