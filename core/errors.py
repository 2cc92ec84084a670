"""The exceptions that the product raises for invalid input and for cancellation."""

from __future__ import annotations

from .messages import format_message
from .privacy import redact_credentials


class AccuracyError(Exception):
    """An error that the user can correct. The message names the input and the remedy.

    Parameters
    ----------
    template
        Translated text for `format_message`.
    argument
        The name of the argument at fault, by which a dialog shows the message beside its input.
    code
        Identifies the kind of error, in every language.
    values
        The values of the template's placeholders.
    """

    def __init__(
        self, template: str, argument: str | None = None, /, *, code: str, **values: object
    ) -> None:
        message = format_message(template, values)
        super().__init__(redact_credentials(message))  # GDAL quotes URLs with their credentials
        self.argument, self.code, self.values = argument, code, values


class CancelledError(AccuracyError):
    """The user cancelled the run."""
