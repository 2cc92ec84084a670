"""The views of an `Assessment`: its report, its results file and its tables."""

from .page import build_assessment_document
from .results import (
    build_assessment_content,
    build_class_columns,
    build_matrix_columns,
    format_assessment_json,
    iterate_assessment_json,
)
from .view import ReportMetadata

__all__ = [
    "ReportMetadata",
    "build_assessment_content",
    "build_assessment_document",
    "build_class_columns",
    "build_matrix_columns",
    "format_assessment_json",
    "iterate_assessment_json",
]
