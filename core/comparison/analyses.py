"""Comparison of finished analyses, from their results files or from typed kappas."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import PurePath
from typing import Any

import numpy as np

from ..design.location_sketch import LocationSketch
from ..errors import AccuracyError
from ..estimation.criteria import (
    Criterion,
    add_difference_tests,
    build_criteria,
    get_headline_statistic,
    get_statistic,
)
from ..i18n import tr
from ..limits import MAX_GROUPS
from ..messages import format_list
from ..notices import Notice, build_notice
from ..results import Result
from ..stats.comparison import KappaComparison, compare_kappas
from .areas import AreaDifference, AreaTable, compare_areas, read_area_table

_MAX_FORMAT_VERSION = 1
_MAX_IGNORED_OVERLAP = 0.05  # independent samples of a small map share a few cells by chance
_EMPTY_DIGEST = hashlib.sha256().hexdigest()[:16]  # of a sample whose geometries are all null


@dataclass(frozen=True)
class AnalysisSummary:
    name: str
    kappa: float | None  # None for an estimation of areas
    variance: float | None
    content: Mapping[str, Any] | None = None  # of its results file
    areas: AreaTable | None = None
    sketch: LocationSketch | None = None


@dataclass(frozen=True)
class AnalysesComparison(Result, shown=["labels"]):
    labels: tuple[str, ...]
    confidence: float
    kappas: KappaComparison | None  # None unless every analysis has a kappa
    criteria: tuple[Criterion, ...]  # empty unless every analysis is the file of an assessment
    area_differences: tuple[AreaDifference, ...]
    notices: tuple[Notice, ...]


def read_results(data: bytes, file: str, name: str) -> AnalysisSummary:
    """Parse `data`, the content of the results file `file`, as the analysis `name`."""
    try:
        content = json.loads(data)
    except (ValueError, RecursionError):
        content = {}
    return summarize_results(content, file, name)


def summarize_results(content: Mapping[str, Any], file: str, name: str) -> AnalysisSummary:
    """Validate `content`, the parsed results file `file`, and return it as the analysis `name`."""
    try:
        if content["format"] > _MAX_FORMAT_VERSION:
            template = tr("“{file}” was written by a newer version. Update the plugin to read it.")
            raise AccuracyError(template, "analyses", code="results_format_too_new", file=file)
        areas, sketch = read_area_table(content), None
        if stored := content.get("sample_sketch"):
            sketch = LocationSketch(int(stored["bits"]), np.array(stored["hashes"], np.int64))
        if "estimates" in content:
            return AnalysisSummary(name, None, None, content, areas, sketch)
        build_criteria([content])
        _get_reference_totals(content)
        kappa, se = (
            float(get_headline_statistic(content, f"kappa.{key}")) for key in ("estimate", "se")
        )
        if abs(kappa) > 1 + 1e-9 or se < 0:
            raise ValueError(kappa, se)
        return AnalysisSummary(name, kappa, se**2, content, areas, sketch)
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        template = tr(
            "“{file}” is not the results file of an assessment or of an area estimation, or it "
            "is damaged. Choose the JSON file that one of those writes."
        )
        raise AccuracyError(template, "analyses", code="invalid_results_file", file=file) from None


def parse_kappa_rows(rows: Sequence[Sequence[Any]]) -> list[AnalysisSummary]:
    """Parse `rows` of label, kappa and variance, skipping blank rows."""
    analyses = []
    for number, row in enumerate(rows, start=1):
        label, *cells = ("" if cell is None else str(cell).strip() for cell in row)
        if not label and not any(cells):
            continue
        try:  # neither value can reach 1,000, so a comma is a decimal mark
            kappa, variance = (float(cell.replace(",", ".").replace("−", "-")) for cell in cells)
        except ValueError:
            kappa = variance = np.nan
        if not (-1 <= kappa <= 1 and 0 <= variance <= 1):
            template = tr(
                "The row “{label}” needs a kappa from −1 to 1 and a variance from 0 to 1; got "
                "“{kappa}” and “{variance}”. The variance is the square of the standard error."
            )
            raise AccuracyError(
                template,
                "kappas",
                code="invalid_kappa_row",
                label=label or number,
                kappa=cells[0],
                variance=cells[1],
            )
        analyses.append(AnalysisSummary(label or str(number), kappa, variance))
    return analyses


def compare_analyses(
    analyses: Sequence[AnalysisSummary], confidence: float = 0.95
) -> AnalysesComparison:
    """Test whether the areas and kappas of independent `analyses` differ, at `confidence`."""
    if not 2 <= len(analyses) <= MAX_GROUPS:
        raise AccuracyError(
            tr("Give from 2 to {limit} analyses in {arg.analyses} and {arg.kappas}; got {count}."),
            "analyses",
            code="analysis_count_out_of_range",
            limit=MAX_GROUPS,
            count=len(analyses),
        )
    labels = make_unique_labels([analysis.name for analysis in analyses])
    files = {index: one.content for index, one in enumerate(analyses) if one.content}
    paired = {(a, b) for a, b in combinations(files, 2) if _is_same_sample(files[a], files[b])}
    overlaps = [pair for pair in _find_overlaps(analyses) if pair not in paired]
    tables = [analysis.areas for analysis in analyses]
    differences, area_notices = compare_areas(labels, tables, {*paired, *overlaps}, confidence)
    kappas = None
    criteria: tuple[Criterion, ...] = ()
    notices = [
        *_build_pairing_notices(labels, paired, bool(differences)),
        *_build_overlap_notices(labels, overlaps),
        *area_notices,
    ]
    tested = {index for row in differences if row.se > 0 for index in (row.a, row.b)}
    if unlocated := [labels[index] for index in sorted(tested) if not _get_digest(files[index])]:
        template = tr(
            "These analyses have no coordinates, so it could not be verified that their samples "
            "are independent: {labels}. If the units are the same, use “Estimate areas”."
        )
        notices.append(
            build_notice("independence_assumed", template, True, labels=format_list(unlocated))
        )
    if all(analysis.kappa is not None for analysis in analyses):
        kappa, variance = np.array([(one.kappa, one.variance) for one in analyses]).T
        kappas = compare_kappas(kappa, variance, confidence)
        if len(files) == len(analyses):
            criteria = build_criteria(list(files.values()))
            criteria = add_difference_tests(criteria, "kappa", kappas.pairs)
        notices += _build_kappa_notices({labels[index]: files[index] for index in files})
    elif not differences:
        message = tr(
            "These analyses cannot be compared: not all have a kappa, and no two have hectares "
            "of the same class. {reasons}"
        )
        reasons = " ".join(notice.text for notice in area_notices)
        raise AccuracyError(message, "analyses", code="nothing_to_compare", reasons=reasons)
    elif any(analysis.kappa is not None for analysis in analyses):
        template = tr("Kappas are not compared, because an area estimation has no kappa.")
        notices.append(build_notice("kappas_not_compared", template))
    return AnalysesComparison(labels, confidence, kappas, criteria, differences, tuple(notices))


def choose_default_names(
    analyses: Sequence[AnalysisSummary], paths: Sequence[PurePath], temporary_stem: str
) -> list[str]:
    """Return names that tell the results files apart: their own, their maps' or directories'.

    `temporary_stem` is the name of every file that a step of a model writes.
    """
    stems = [path.stem for path in paths]
    stored = [(analysis.content or {}).get("name") for analysis in analyses]
    map_names = [
        name if name and isinstance(name, str) else stem for name, stem in zip(stored, stems)
    ]
    if temporary_stem in stems:
        return [name if stem == temporary_stem else stem for name, stem in zip(map_names, stems)]
    candidates = stems, map_names, [path.parent.name for path in paths]
    return max(candidates, key=lambda names: len(set(names)))


def make_unique_labels(names: Sequence[str]) -> tuple[str, ...]:
    """Return `names`, with its position appended to each one that is repeated."""
    return tuple(
        f"{name} ({number})" if names.count(name) > 1 else name
        for number, name in enumerate(names, start=1)
    )


def _build_pairing_notices(
    labels: Sequence[str], paired: Collection[tuple[int, int]], has_areas: bool
) -> Iterator[Notice]:
    if not paired:
        return
    template = (
        tr(
            "These analyses seem to use the same sample: {labels}. They are not independent, so "
            "their areas are not tested, and a test of kappas can miss a real difference. For the "
            "change in area, give both fields to “Estimate areas” (estimatearea). For accuracy, "
            "use “Compare maps” (comparemaps)."
        )
        if has_areas
        else tr(
            "These analyses seem to use the same sample: {labels}. The tests here assume "
            "separate samples, so they can miss a real difference. Use “Compare maps” "
            "(comparemaps)."
        )
    )
    text = format_list(labels[index] for index in sorted({one for pair in paired for one in pair}))
    yield build_notice("same_samples", template, important=True, labels=text)


def _find_overlaps(analyses: Sequence[AnalysisSummary]) -> Iterator[tuple[int, int]]:
    """Yield each pair of indices whose samples share locations."""
    sketches = {index: one.sketch for index, one in enumerate(analyses) if one.sketch}
    for a, b in combinations(sketches, 2):
        if sketches[a].estimate_overlap(sketches[b]) > _MAX_IGNORED_OVERLAP:
            yield a, b


def _build_overlap_notices(
    labels: Sequence[str], overlaps: Collection[tuple[int, int]]
) -> Iterator[Notice]:
    if overlaps:
        template = tr(
            "These analyses share some of their sample units, as a pilot and its top-up do: "
            "{pairs}. They are not independent, so their areas are not tested, and a test of "
            "kappas can miss a real difference. Compare the shared units with “Compare maps” "
            "(comparemaps) or “Estimate areas” (estimatearea)."
        )
        pairs = format_list(f"{labels[a]} / {labels[b]}" for a, b in overlaps)
        yield build_notice("overlapping_samples", template, important=True, pairs=pairs)


def _build_kappa_notices(files: Mapping[str, Mapping[str, Any]]) -> Iterator[Notice]:
    unweighted = [label for label, content in files.items() if not content["weighted"]]
    if 0 < len(unweighted) < len(files):
        template = tr(
            "These analyses describe their sample only, while the others are weighted to describe "
            "the map, so they are not strictly comparable: {labels}."
        )
        text = format_list(unweighted)
        yield build_notice("mixed_weighting", template, important=True, labels=text)
    if len({len(content["classes"]) for content in files.values()}) > 1:
        template = tr("The analyses have different numbers of classes, which itself affects kappa.")
        yield build_notice("different_classes", template)


def _is_same_sample(first: Mapping[str, Any], second: Mapping[str, Any]) -> bool:
    """Return whether the coordinates, or else the counts of each reference class, are equal."""
    if (digest := _get_digest(first)) and digest == _get_digest(second):
        return True
    if "estimates" in first or "estimates" in second:
        return False
    return _get_reference_totals(first) == _get_reference_totals(second)


def _get_digest(content: Mapping[str, Any]) -> str | None:
    digest = content.get("sample_digest")
    return None if digest == _EMPTY_DIGEST else digest


def _get_reference_totals(content: Mapping[str, Any]) -> list[float]:
    totals = np.array(get_statistic(content, "unweighted.matrix"), float).sum(axis=0)
    return sorted(totals[totals > 0].tolist())
