"""An error matrix from a file, a table, or text that was typed or pasted."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from qgis.core import QgsProcessingParameterFile, QgsProcessingParameterString

from ...core.errors import AccuracyError
from ...core.i18n import tr
from ...core.labels import Label
from ...core.progress import NO_PROGRESS, Progress
from ...core.tables.matrices.formats import split_matrix_text
from ...core.tables.matrices.reading import read_matrix
from ...core.tables.matrices.saved import RowAxis, SavedMatrix
from ...core.tables.sheets import CellGrid
from ..sources.locations import Location
from ..sources.tables.files import read_grids
from ..sources.tables.source import TableSource, wrap_input_errors
from . import definitions
from .sizes import SizesSource, open_sizes
from .tables import open_table
from .values import Inputs

_FILE_PATTERNS = "*.csv *.tsv *.txt *.xlsx *.ods *.xls *.dbf *.gpkg"


def define_matrix_parameters() -> list[definitions.Parameter]:
    file_filter = f"{tr('Tables')} ({_FILE_PATTERNS});;{tr('All files')} (*)"
    return [
        QgsProcessingParameterFile(
            "MATRIX", tr("Error matrix file"), optional=True, fileFilter=file_filter
        ),
        definitions.add_help(
            definitions.define_source("MATRIX_LAYER", tr("Or a table that holds the matrix")),
            tr("For a matrix that another step of a model makes."),
        ),
        definitions.add_help(
            QgsProcessingParameterString(
                "TYPED_MATRIX", tr("Or type or paste the matrix"), multiLine=True, optional=True
            ),
            tr(
                "A line for each row, with spaces, tabs or commas between the counts. On one "
                "line, put semicolons between the rows: 48,7;13,216. Class names are optional."
            ),
        ),
        definitions.add_help(
            definitions.define_enum("ROWS", tr("What the rows are"), RowAxis.AUTO),
            tr("“auto” goes by the matrix's titles or format, and stops if neither tells."),
        ),
        definitions.define_text("SHEET", tr("Sheet that holds the matrix")),
    ]


@dataclass(frozen=True)
class MatrixSource:
    file: Location | None
    table: TableSource | None
    text: str
    rows: RowAxis
    sizes: SizesSource | None = None

    @property
    def name(self) -> str:
        if self.table:
            return self.table.name
        return self.file.path.name if self.file else tr("Typed matrix")

    def read_saved_matrix(self, progress: Progress) -> SavedMatrix:
        key = "MATRIX_LAYER" if self.table else "MATRIX" if self.file else "TYPED_MATRIX"
        with wrap_input_errors(f"“{self.name}”", key):
            grids = self._read_grids(progress.slice_range(0, 0.7))
            return read_matrix(
                grids, self.rows, progress.slice_range(0.7, 1), self._read_size_classes
            )

    def _read_grids(self, progress: Progress) -> Iterable[CellGrid]:
        if self.table:
            rows = self.table.read_all_rows(progress)
            header = [] if self.table.header else [self.table.field_names]
            return [CellGrid([*header, *rows], self.table.sheet.semicolons)]
        if self.file:
            return read_grids(self.file, progress, split=split_matrix_text)
        return [split_matrix_text(self.text, progress)]

    def _read_size_classes(self) -> Collection[Label]:
        return (
            self.sizes.read_size_table(NO_PROGRESS, labels=(0, 1)).areas.classes
            if self.sizes
            else ()
        )


def open_matrix(inputs: Inputs) -> MatrixSource:
    """Return the source of the matrix. Call it on the main thread."""
    path, _, layer = inputs.get_text("MATRIX").partition("|layername=")
    table = open_table(inputs, "MATRIX_LAYER", keep_totals=True)
    text = inputs.get_text("TYPED_MATRIX")
    if sum(map(bool, (path, table, text.strip()))) != 1:
        message = tr("Give the matrix in one way: as a file, a table or text.")
        raise AccuracyError(message, "MATRIX", code="matrix_source_count")
    file = Location.from_path(path, inputs.get_text("SHEET") or layer) if path else None
    return MatrixSource(file, table, text, inputs.get_enum("ROWS", RowAxis), open_sizes(inputs))
