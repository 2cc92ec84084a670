"""From grids of cells to one validated matrix of counts whose rows are the map."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from ...areas import ClassAreas
from ...errors import AccuracyError, CancelledError
from ...i18n import tr
from ...labels import Label, Labels
from ...messages import format_list
from ...notices import Notice, build_notice
from ...progress import NO_PROGRESS, Progress
from ..cells import is_total, split_words
from ..sheets import CellGrid
from ..sizes import SizeUnit, build_class_areas, is_whole_population
from .formats import find_long_matrix, find_program_matrices, find_unlabelled_matrix
from .saved import PRODUCERS_WORDS, USERS_WORDS, RawMatrix, RowAxis, SavedMatrix
from .wide import find_wide_matrices, parse_margin_unit

_MAX_EXACT_COUNT = 2**53
_ACCURACY_TOLERANCE = 0.0051  # of a proportion with two decimals, or of a whole percentage


def read_matrix(
    grids: Iterable[CellGrid],
    rows: RowAxis = RowAxis.AUTO,
    progress: Progress = NO_PROGRESS,
    get_known_classes: Callable[[], Collection[Label]] = tuple,
) -> SavedMatrix:
    """Return the first matrix of counts in `grids`, skipping any of proportions.

    `rows` says what its rows are. `AUTO` takes that from the format, titles or accuracies.
    `get_known_classes` is called for a nested list, to confirm whether it starts at class 0 or 1.
    """
    candidates: list[tuple[CellGrid, RawMatrix]] = []
    try:
        candidates.extend(_find_matrices(list(grids), progress))
    except AccuracyError as error:  # an error in a later table does not invalidate the first
        if isinstance(error, CancelledError) or not candidates:
            raise
    errors = [_find_count_error(matrix) for _, matrix in candidates]
    valid = [candidate for candidate, error in zip(candidates, errors) if error is None]
    if not valid:
        message = tr(
            "No error matrix was found. Put the class names along the top and down the side, "
            "with counts between them, or use three columns called map, reference and count."
        )
        raise next(filter(None, errors), AccuracyError(message, code="no_matrix"))
    grid, matrix = valid[0]
    notices = [*matrix.notices, *_build_notices(matrix, len(valid), grid.name)]
    if matrix.may_start_at_zero:
        matrix = _resolve_class_numbers(matrix, get_known_classes())
        message = tr("The matrix does not name its classes, so they were numbered from {first}.")
        notices.append(build_notice("classes_numbered", message, first=matrix.row_labels[0]))
    return _orient_matrix(matrix, rows, notices)


def read_counts(counts: np.ndarray, classes: Sequence[Label], rows: RowAxis) -> SavedMatrix:
    """Return the square `counts`, whose rows and columns are all `classes` and never totals."""
    matrix = RawMatrix(classes, classes, counts)
    if error := _find_count_error(matrix):
        raise error
    return _orient_matrix(matrix, rows, [])


def _orient_matrix(matrix: RawMatrix, rows: RowAxis, notices: list[Notice]) -> SavedMatrix:
    stated = matrix.orientations | set(_infer_orientations(matrix))
    if rows is RowAxis.AUTO:
        rows = _require_one_orientation(stated)
    if stated == {rows.opposite}:
        message = tr(
            "The rows were taken to be as {arg.rows} says, although the matrix itself says the "
            "opposite. If it is right, user's and producer's accuracy are swapped."
        )
        notices.append(build_notice("rows_overruled", message, important=True))
    elif rows is RowAxis.REFERENCE:
        message = tr(
            "The matrix has the reference in its rows. Here it is transposed, so rows are the map."
        )
        notices.append(build_notice("matrix_turned", message))
    matrix = matrix if rows is RowAxis.MAP else matrix.transpose()
    labels = tuple(matrix.row_labels), tuple(matrix.column_labels)
    counts, areas = matrix.values.astype(np.int64), _read_margin_areas(matrix)
    return SavedMatrix(*labels, counts, rows, matrix.names, areas, tuple(notices))


def _find_matrices(
    grids: list[CellGrid], progress: Progress
) -> Iterator[tuple[CellGrid, RawMatrix]]:
    """Yield the labelled matrices or, if there is none, the first block of a matrix's shape."""
    has_matrix = False
    for grid in grids:
        matrices: Iterable[RawMatrix] = list(find_program_matrices(grid, progress))
        if not matrices:
            long = find_long_matrix(grid, progress)
            matrices = [long] if long else find_wide_matrices(grid, progress)
        for matrix in matrices:
            has_matrix = True
            yield grid, matrix
    for grid in () if has_matrix else grids:
        block = find_unlabelled_matrix(grid, progress)
        if block := block or next(find_wide_matrices(grid, progress, strict=False), None):
            yield grid, block
            return


def _resolve_class_numbers(matrix: RawMatrix, known_classes: Collection[Label]) -> RawMatrix:
    if 0 not in known_classes:
        return matrix
    if set(matrix.row_labels) <= set(known_classes):
        message = tr(
            "The matrix does not name its classes, and {arg.sizes} allows them to start at 0 or at "
            "1. Remove the size of the class that the matrix lacks, or label its rows and columns."
        )
        raise AccuracyError(message, code="ambiguous_class_numbers")
    labels = [int(label) - 1 for label in matrix.row_labels]
    return replace(matrix, row_labels=labels, column_labels=labels)


def _find_count_error(matrix: RawMatrix) -> AccuracyError | None:
    values = matrix.values
    if (values < 0).any() or not values.sum() < _MAX_EXACT_COUNT:
        message = tr("The matrix holds a negative or impossibly large count.")
        return AccuracyError(message, code="invalid_count")
    if not values.any():
        return AccuracyError(tr("Every count in the matrix is zero."), code="empty_matrix")
    fractions = values[values != np.rint(values)]
    evidence = [matrix.is_percent, fractions.size > 0, _has_sum(values, 100) or _has_sum(values, 1)]
    if sum(evidence) > 1:
        message = tr(
            "The matrix holds percentages or proportions, not counts. Intervals and tests depend "
            "on the sample size, so give the number of sample units in each cell."
        )
        return AccuracyError(message, code="matrix_of_proportions")
    if fractions.size:
        message = tr(
            "The matrix holds {value:g}, which is not a whole number. Give the number of sample "
            "units in each cell, not areas, percentages or weights."
        )
        return AccuracyError(message, code="fractional_count", value=fractions[0])
    return None


def _has_sum(values: np.ndarray, expected: float) -> bool:
    """Return whether all `values`, or those of each row or each column, add up to `expected`."""
    sums = [values.sum(keepdims=True), values.sum(axis=1), values.sum(axis=0)]
    return any(np.allclose(totals[totals > 0], expected, rtol=0.021) for totals in sums)


def _build_notices(matrix: RawMatrix, matrix_count: int, sheet_name: str) -> Iterator[Notice]:
    if matrix_count > 1:
        message = tr("There are {count} matrices of counts. The first, at row {first}, was read.")
        message += " " + tr("It is on the sheet “{sheet}”.") if sheet_name else ""
        values = {"count": matrix_count, "first": matrix.line + 1, "sheet": sheet_name}
        yield build_notice("several_matrices", message, True, **values)
    if _has_sum(matrix.values, 100):
        message = tr(
            "The matrix, or each of its rows or columns, adds up to about 100. It was read as "
            "counts. If it holds percentages, the intervals are wrong: give the counts instead."
        )
        yield build_notice("could_be_percentages", message)
    mismatched: list[Label] = []
    for side in (matrix, matrix.transpose()):
        totals = [v for n, v in side.right_margins if is_total(n) and not parse_margin_unit(n)]
        if totals:
            differences = zip(side.row_labels, totals[0] - side.values.sum(axis=1))
            mismatched += [label for label, difference in differences if abs(difference) > 0]
    if mismatched:
        message = tr(
            "The totals saved with the matrix are not the sums of its counts for: {classes}. "
            "The counts were used. Check them for a typing mistake."
        )
        classes = format_list(dict.fromkeys(mismatched))
        yield build_notice("totals_differ", message, important=True, classes=classes)


def _infer_orientations(matrix: RawMatrix) -> Iterator[RowAxis]:
    """Yield what the rows are, from user's or producer's accuracies that match the counts."""
    transposed = matrix.transpose()
    for side, other in ((matrix, transposed), (transposed, matrix)):
        for name, printed in side.right_margins:
            words = split_words(name)
            # Producer's first, because "précision du producteur" has a word of each.
            axis = RowAxis.REFERENCE if words & PRODUCERS_WORDS else RowAxis.MAP
            for option in (side, other) if words & (USERS_WORDS | PRODUCERS_WORDS) else ():
                if _is_row_accuracy(dict(zip(side.row_labels, printed)), option):
                    yield axis if option is matrix else axis.opposite
                    break


def _is_row_accuracy(printed: dict[Label, float], matrix: RawMatrix) -> bool:
    """Return whether `printed` is each label's correct (or wrong) share of its row in `matrix`."""
    columns = {label: index for index, label in enumerate(matrix.column_labels)}
    pairs = [
        (printed[label], row[columns[label]] / row.sum())
        for label, row in zip(matrix.row_labels, matrix.values)
        if label in columns and row.any() and not np.isnan(printed[label])
    ]
    values, accuracies = np.reshape(pairs, (-1, 2)).T
    return bool(pairs) and any(
        (abs(values / scale - expected) <= _ACCURACY_TOLERANCE).all()
        for scale in (1, 100)
        for expected in (accuracies, 1 - accuracies)
    )


def _require_one_orientation(stated: frozenset[RowAxis]) -> RowAxis:
    if len(stated) == 1:
        return next(iter(stated))
    cause = (
        tr("The titles and margins of the matrix disagree on what its rows are.")
        if stated
        else tr("Nothing in the matrix says whether its rows are the map or the reference.")
    )
    remedy = tr(
        "Set {arg.rows} to “map” or “reference”: a wrong guess would swap user's and producer's "
        "accuracy."
    )
    code = "conflicting_orientation" if stated else "unknown_orientation"
    raise AccuracyError(f"{cause} {remedy}", "rows", code=code)


def _read_margin_areas(matrix: RawMatrix) -> ClassAreas | None:
    """Return the sizes of the map's classes from the margin with the most informative unit."""
    counts = matrix.values.sum(axis=1)
    margins = [(parse_margin_unit(name), name, sizes) for name, sizes in matrix.right_margins]
    for unit, name, sizes in (m for option in SizeUnit for m in margins if m[0] is option):
        is_valid = (np.isfinite(sizes) & ((sizes > 0) | (sizes == 0) & (counts == 0))).all()
        if unit is SizeUnit.SHARE:
            is_valid &= is_whole_population(sizes, unit)
        elif unit in (SizeUnit.CELLS, SizeUnit.AUTO):  # these may be the totals of the sample
            is_valid &= (sizes != counts).any() and (
                unit is SizeUnit.AUTO or min(sizes - counts) >= 0
            )
        if unit and is_valid:
            message = tr(
                "The sizes of the map's classes were taken from “{margin}”, beside the matrix."
            )
            notices = (build_notice("sizes_from_margin", message, margin=name),)
            areas = build_class_areas(Labels.from_values(matrix.row_labels), sizes, unit)
            return replace(areas, notices=notices)
    return None
