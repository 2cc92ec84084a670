"""The nonzero cells of an error matrix, so that work and memory grow with the sample."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

_MAX_DENSE_CLASSES = 200


@dataclass(frozen=True)
class MatrixCells:
    """The row index, column index and value of each nonzero cell of a square matrix."""

    class_count: int
    rows: np.ndarray
    columns: np.ndarray
    values: np.ndarray

    @classmethod
    def from_matrix(cls, matrix: np.ndarray) -> MatrixCells:
        rows, columns = np.divmod(np.flatnonzero(matrix != 0), len(matrix))
        return cls(len(matrix), rows, columns, matrix[rows, columns])

    @property
    def total(self) -> float:
        return float(self.values.sum(dtype=float))

    @property
    def shares(self) -> np.ndarray:
        return self.values / self.total

    def compute_margins(self, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the row totals and column totals of `values`, which has one for each cell."""
        rows, columns = (
            np.bincount(indices, values, self.class_count) for indices in (self.rows, self.columns)
        )
        return rows, columns

    def convert_to_matrix(self) -> np.ndarray:
        matrix = np.zeros((self.class_count, self.class_count), self.values.dtype)
        matrix[self.rows, self.columns] = self.values
        return matrix


class MatrixField:
    """A required dataclass field that reads as an array, and stores a large one as its cells."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, instance: Any, owner: type | None = None) -> np.ndarray:
        if instance is None:  # tells `dataclass` that there is no default
            raise AttributeError(self._name)
        stored: np.ndarray | MatrixCells = vars(instance)[self._name]
        return stored.convert_to_matrix() if isinstance(stored, MatrixCells) else stored

    def __set__(self, instance: Any, matrix: np.ndarray) -> None:
        is_large = len(matrix) > _MAX_DENSE_CLASSES
        vars(instance)[self._name] = MatrixCells.from_matrix(matrix) if is_large else matrix
