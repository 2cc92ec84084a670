"""The algorithm that writes a synthetic landscape on which to try the others."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputRasterLayer,
    QgsProcessingOutputVectorLayer,
    QgsProcessingParameterFolderDestination,
    QgsRasterLayer,
    QgsVectorLayer,
)

from ...core.i18n import tr
from ...core.progress import Progress
from ...core.selection.example import build_example_legend, generate_example
from ..outputs import example_files
from ..outputs.outputs import Outputs
from ..parameters import definitions
from ..parameters.values import Inputs
from .base import Algorithm, AlgorithmGroup

FILES = {  # from the bottom of the layer list to its top
    "IMAGE": "image.tif",
    "SUITABILITY_B": "suitability_b.tif",
    "BIOMASS": "biomass.tif",
    "SUITABILITY": "suitability.tif",
    "FIELD_PLOTS": "field_plots.gpkg",
    "OCCURRENCES": "occurrences.gpkg",
    "VALIDATION": "validation.gpkg",
    "PLOTS": "plots.gpkg",  # below the maps, so that its points do not hide the sample's
    "TRUTH_2015": "truth_2015.tif",
    "TRUTH": "truth.tif",
    "MAP_B": "map_b.tif",
    "MAP_A": "map_a.tif",
    "REGIONS": "regions.gpkg",
    "SAMPLES": "samples.gpkg",
}


class ExampleData(Algorithm):
    NAME = "exampledata"
    GROUP = AlgorithmGroup.HELP

    def displayName(self) -> str:
        return tr("Create example data")

    def shortHelpString(self) -> str:
        return tr(
            "Writes a synthetic valley on which to try the other tools. Nothing in it is real.\n"
            "Map A and map B are alternative maps of six classes, of which forest loss is rare. "
            "The truth lets you check any estimate, and the image is for practice in labelling. "
            "The suitability surface is the modelled probability of finding an imaginary bird.\n"
            "The 500 sample units are stratified by map A and store their design. Their labels "
            "are generated: “reference” is the true class; “interp_a”, “interp_b” and “interp_c” "
            "imitate three interpreters; “present” is 1 where the bird was found.\n"
            "For estimating areas, “cover_2015” and “cover_2025” are the true classes in two "
            "periods, “forest_pct” is the per cent of forest in the surrounding hectare, and "
            "“district” names one of three regions. The plots are a separate simple random "
            "sample: 200 plots of 25 points each, identified by “plot_id”.\n"
            "The validation polygons are pure patches of each class, as a student would draw "
            "them. The occurrences are presence-only records of the bird, in five folds, and "
            "suitability B is a weaker model, from 0 to 1000. The biomass map goes with the field "
            "plots, whose “biomass” is the true value in t/ha.\n"
            "No file is replaced. If the folder has files of the same names, the example goes in "
            "a new folder inside it."
        )

    def define_parameters(self) -> Iterator[Any]:
        yield definitions.define_boolean("LOAD", tr("Add the layers to the project"), True)
        yield QgsProcessingParameterFolderDestination(
            "FOLDER", tr("Folder"), "TEMPORARY_OUTPUT", optional=True
        )
        yield QgsProcessingOutputVectorLayer("SAMPLES", tr("Sample (synthetic)"))
        yield QgsProcessingOutputRasterLayer("MAP_A", tr("Map A (synthetic)"))
        yield QgsProcessingOutputRasterLayer("MAP_B", tr("Map B (synthetic)"))
        yield QgsProcessingOutputRasterLayer("TRUTH", tr("Truth (synthetic)"))
        yield QgsProcessingOutputRasterLayer("SUITABILITY", tr("Suitability (synthetic)"))
        yield QgsProcessingOutputRasterLayer("IMAGE", tr("Image (synthetic)"))
        yield QgsProcessingOutputRasterLayer("TRUTH_2015", tr("Truth in 2015 (synthetic)"))
        yield QgsProcessingOutputVectorLayer("REGIONS", tr("Regions (synthetic)"))
        yield QgsProcessingOutputVectorLayer("PLOTS", tr("Plots (synthetic)"))
        yield QgsProcessingOutputVectorLayer("VALIDATION", tr("Validation polygons (synthetic)"))
        yield QgsProcessingOutputVectorLayer("OCCURRENCES", tr("Occurrences (synthetic)"))
        yield QgsProcessingOutputRasterLayer("SUITABILITY_B", tr("Suitability B (synthetic)"))
        yield QgsProcessingOutputRasterLayer("BIOMASS", tr("Biomass (synthetic)"))
        yield QgsProcessingOutputVectorLayer("FIELD_PLOTS", tr("Field plots (synthetic)"))

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        self._paths_to_load: dict[str, str] = {}
        if not outputs.is_requested("FOLDER"):
            return
        example, legend = generate_example(), build_example_legend()
        progress(0.7)
        directory = Path(outputs.destinations["FOLDER"].address)
        with outputs.convert_os_errors("FOLDER"):
            subdirectory = _choose_subdirectory(directory)
            staging = outputs.stage_path("FOLDER") / subdirectory
            staging.mkdir(exist_ok=True)
            example_files.write_class_map(staging / FILES["MAP_A"], example.map_a, legend)
            example_files.write_class_map(staging / FILES["MAP_B"], example.map_b, legend)
            example_files.write_class_map(staging / FILES["TRUTH"], example.truth, legend)
            example_files.write_surface(staging / FILES["SUITABILITY"], example.suitability, 1)
            example_files.write_surface(
                staging / FILES["SUITABILITY_B"], example.suitability_b, 1000
            )
            example_files.write_surface(staging / FILES["BIOMASS"], example.biomass, 300)
            example_files.write_raster(staging / FILES["IMAGE"], example.image)
            example_files.write_class_map(staging / FILES["TRUTH_2015"], example.truth_2015, legend)
            example_files.write_regions(staging / FILES["REGIONS"], example.regions)
            example_files.write_points(staging / FILES["SAMPLES"], example.sample, legend)
            example_files.write_points(staging / FILES["PLOTS"], example.plots, legend)
            example_files.write_points(staging / FILES["OCCURRENCES"], example.occurrences)
            example_files.write_rectangles(staging / FILES["VALIDATION"], example.validation)
            example_files.write_rectangles(staging / FILES["FIELD_PLOTS"], example.field_plots)
        paths = {key: str(directory / subdirectory / name) for key, name in FILES.items()}
        outputs.results.update(paths)
        if inputs.get_boolean("LOAD"):
            self._paths_to_load = paths

    def postProcessAlgorithm(
        self, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        """Open the layers here, since Processing would open them without their styles."""
        for index, (key, path) in enumerate(self._paths_to_load.items()):
            title = self.outputDefinition(key).description()
            layer = (QgsVectorLayer if path.endswith(".gpkg") else QgsRasterLayer)(path, title)
            context.temporaryLayerStore().addMapLayer(layer)
            details = QgsProcessingContext.LayerDetails(title, context.project(), key)
            details.forceName = True
            details.layerSortKey = index
            context.addLayerToLoadOnCompletion(layer.id(), details)
        return {}


def _choose_subdirectory(directory: Path) -> str:
    """Return a new name in `directory`, or "" if the example would replace nothing there."""
    stems = [Path(name).stem for name in FILES.values()]
    existing_names = {path.name.casefold() for path in directory.glob("*")}
    if not any(name.partition(".")[0] in stems for name in existing_names):
        return ""
    names = (f"example_{number}" for number in itertools.count(2))
    return next(name for name in names if name not in existing_names)


ALGORITHM = ExampleData
