"""The algorithm that tests whether finished analyses differ."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from qgis.core import (
    Qgis,
    QgsProcessingParameterMatrix,
    QgsProcessingParameterMultipleLayers,
)

from ...core.comparison.analyses import (
    AnalysisSummary,
    choose_default_names,
    compare_analyses,
    parse_kappa_rows,
    read_results,
)
from ...core.errors import AccuracyError
from ...core.i18n import tr
from ...core.limits import MAX_TEXT_BYTES
from ...core.progress import Progress
from ...core.report.comparison.analyses import (
    build_analyses_document,
    build_area_difference_columns,
    build_kappa_pair_columns,
    format_analyses_json,
)
from ...core.report.comparison_blocks import build_criteria_columns
from ..outputs.outputs import Outputs
from ..parameters import definitions
from ..parameters.reports import define_report_outputs, write_report
from ..parameters.values import Inputs
from .base import Algorithm, AlgorithmGroup


class CompareAnalyses(Algorithm):
    NAME = "compareanalyses"
    GROUP = AlgorithmGroup.COMPARISON

    def displayName(self) -> str:
        return tr("Compare analyses (kappa and area tests)")

    def shortHelpString(self) -> str:
        return tr(
            "Tests whether the areas and the kappas of two or more analyses differ.\n\n"
            "Needed: the results files (JSON) of earlier assessments or area estimations. Areas "
            "are compared for each class, region and field that two files share, as the later "
            "file minus the earlier. Or type a label, a kappa and its variance for each analysis, "
            "such as from a paper.\n\n"
            "The tests assume that each analysis has its own sample. For several maps on one "
            "sample, use “Compare maps”; for several dates, “Estimate areas”."
        )

    def define_parameters(self) -> Iterator[definitions.Parameter]:
        yield QgsProcessingParameterMultipleLayers(
            "ANALYSES", tr("Results files"), Qgis.ProcessingSourceType.File, optional=True
        )
        headers = [tr("Label"), tr("Kappa"), tr("Variance")]
        yield QgsProcessingParameterMatrix(
            "KAPPAS", tr("Analyses, typed"), 2, False, headers, optional=True
        )
        yield definitions.define_text("LABELS", tr("Names for the results files (comma-separated)"))
        yield definitions.define_confidence()
        yield from define_report_outputs()
        yield definitions.define_sink("PAIRS_TABLE", tr("Test of each pair"))
        yield definitions.define_sink("AREAS_TABLE", tr("Differences in area"))
        yield definitions.define_sink("CRITERIA_TABLE", tr("Statistics side by side"))
        yield definitions.define_number_output("COMMON_KAPPA", tr("Common kappa"))
        yield definitions.define_number_output("CHI_SQUARE", tr("Chi-square for equal kappas"))
        yield definitions.define_number_output("P_VALUE", tr("P value for equal kappas"))

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        paths = inputs.get_paths("ANALYSES")
        names = inputs.get_names("LABELS", [""] * len(paths))
        analyses = list(map(_read_analysis, paths, progress.split_steps(len(paths))))
        defaults = choose_default_names(analyses, paths, "RESULTS")
        names = [name or default for name, default in zip(names, defaults)]
        analyses = [replace(analysis, name=name) for analysis, name in zip(analyses, names)]
        analyses += parse_kappa_rows(inputs.get_rows("KAPPAS", width=3))
        result = compare_analyses(analyses, inputs.get_confidence())
        input_rows = [(name, path.name) for name, path in zip(names, paths)]
        outputs.log_notices(result.notices)
        write_report(inputs, outputs, lambda: build_analyses_document(result, input_rows))
        outputs.write_text("RESULTS", lambda: format_analyses_json(result))
        outputs.write_table("PAIRS_TABLE", lambda: build_kappa_pair_columns(result))
        outputs.write_table(
            "CRITERIA_TABLE", lambda: build_criteria_columns(result.labels, result.criteria)
        )
        outputs.write_table("AREAS_TABLE", lambda: build_area_difference_columns(result))
        common = result.kappas.common if result.kappas else None
        outputs.set_number("COMMON_KAPPA", common.kappa if common else None)
        outputs.set_number("CHI_SQUARE", common.chi_square if common else None)
        outputs.set_number("P_VALUE", common.p if common else None)


def _read_analysis(path: Path, progress: Progress) -> AnalysisSummary:
    progress(0)
    try:
        # A larger file is not a results file, and is refused as an empty one is.
        data = path.read_bytes() if 0 < path.stat().st_size <= MAX_TEXT_BYTES else b""
    except OSError as error:
        raise AccuracyError(
            tr("“{file}” cannot be read: {reason}."),
            "ANALYSES",
            code="results_file_unreadable",
            file=path,
            reason=error.strerror,
        ) from None
    return read_results(data, str(path), path.stem)


ALGORITHM = CompareAnalyses
