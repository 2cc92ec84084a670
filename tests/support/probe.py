"""A stub algorithm, for testing the readers and writers that all algorithms share."""

import pytest
from qgis.core import (
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingParameterFolderDestination,
    QgsProcessingParameterRasterDestination,
)

from thematic_accuracy.processing_provider.algorithms.base import Algorithm, AlgorithmGroup
from thematic_accuracy.processing_provider.parameters import definitions
from thematic_accuracy.processing_provider.parameters.reports import define_report_outputs
from thematic_accuracy.processing_provider.parameters.sizes import (
    define_size_parameters,
    open_sizes,
)
from thematic_accuracy.processing_provider.parameters.tables import open_table


def create_probe(write_outputs):
    """`write_outputs(algorithm, outputs, progress)` finds the inputs as `.table` and `.sizes`."""

    class Probe(Algorithm):
        NAME = "exampledata"  # the catalog must list the name
        GROUP = AlgorithmGroup.HELP

        def displayName(self):
            return "Probe"

        def define_parameters(self):
            optional = {"optional": True, "createByDefault": False}
            return [
                definitions.define_source("INPUT", "Input"),
                *define_size_parameters(),
                definitions.define_sink("OUTPUT", "Output"),
                definitions.define_sink("SECOND", "Second output"),
                QgsProcessingParameterRasterDestination("RASTER", "Raster", **optional),
                QgsProcessingParameterFolderDestination("FOLDER", "Folder", **optional),
                *define_report_outputs(),
            ]

        def open_layers(self, inputs):
            self.table, self.sizes = open_table(inputs, "INPUT"), open_sizes(inputs)

        def execute(self, inputs, outputs, progress):
            write_outputs(self, outputs, progress)

    return Probe().create()


def run_probe(write_outputs, feedback=None, context=None, **values):
    import processing

    return processing.run(create_probe(write_outputs), values, feedback=feedback, context=context)


def run_failing_probe(write_outputs, feedback=None, **values):
    """Run the probe, which must fail, and return the code of its error."""
    feedback = feedback or QgsProcessingFeedback()
    with pytest.raises(QgsProcessingException):
        run_probe(write_outputs, feedback, **values)
    return feedback.property("error_code")


def read_in_probe(read_inputs, **values):
    """Return what `read_inputs(algorithm, progress)` returns inside a run."""
    results = []
    run_probe(
        lambda algorithm, _, progress: results.append(read_inputs(algorithm, progress)), **values
    )
    return results[0]
