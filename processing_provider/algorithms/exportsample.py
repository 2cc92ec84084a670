"""`exportsample`: blind packages of a sample, shared among interpreters."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from qgis.core import QgsProcessingOutputMultipleLayers, QgsProcessingParameterFolderDestination

from ...core.design import response_fields as fields
from ...core.design import stored_fields
from ...core.design.packages import (
    PackageFormat,
    assign_interpreters,
    build_order_notices,
    parse_interpreters,
)
from ...core.errors import AccuracyError
from ...core.i18n import tr
from ...core.labels import Legend
from ...core.messages import format_list
from ...core.privacy import EMAIL_ADDRESS
from ...core.progress import NO_PROGRESS, Progress
from ..outputs.outputs import Outputs
from ..outputs.packages import Package, write_ceo_files, write_geopackage, write_kml
from ..outputs.styles import build_class_choices, style_sample
from ..parameters import definitions
from ..parameters.maps import open_map
from ..parameters.tables import open_vector_layer
from ..parameters.values import Inputs
from ..sources.records import FieldColumn, make_unique_names
from ..sources.team_files import ReturnedFileReader, TeamSample
from .base import Algorithm, AlgorithmGroup

# Names that Windows gives to devices, and prefixes that a GeoPackage reserves.
_RESERVED_STEM = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d|layer_styles)$|gpkg|sqlite_")
_MAX_STEM_BYTES = 60


class ExportSample(Algorithm):
    NAME = "exportsample"
    GROUP = AlgorithmGroup.SAMPLING

    def displayName(self) -> str:
        return tr("Export a sample for labelling")

    def shortHelpString(self) -> str:
        return tr(
            "Writes a blind package for each interpreter: it has the ids and locations of the "
            "sample units, but no map class or stratum. The formats are a GeoPackage with a form "
            "for QGIS and QField (gpkg), KML for Google Earth (kml), and the plot and sample "
            "files of Collect Earth Online (ceo).\n\n"
            "Needed: the sample and a folder. The units are shared evenly and at random. The "
            "overlap is the share of them that a second interpreter labels too. For Collect Earth "
            "Online, give the interpreters' e-mail addresses to get one project that assigns the "
            "plots.\n\n"
            "With a plot grid of 5, each unit is a square plot of 5 x 5 sub-points, by default "
            "the size of the map's cell.\n\n"
            "Keep the sample: “Import labels” joins the returned files to it."
        )

    def define_parameters(self) -> Iterator[Any]:
        yield definitions.define_source("SAMPLES", tr("Sample"), optional=False)
        yield definitions.define_enum("FORMAT", tr("Format"), PackageFormat.GEOPACKAGE)
        yield definitions.define_text("INTERPRETERS", tr("Interpreters (comma-separated)"))
        yield definitions.define_number("OVERLAP", tr("Units labelled twice (%)"), 10, maximum=100)
        yield definitions.define_number(
            "PLOT_GRID", tr("Sub-points along a plot's side"), 1, 1, fields.MAX_PLOT_GRID, True
        )
        yield definitions.define_number(
            "PLOT_SIZE", tr("Side of a plot in metres (the map's cell if empty)"), None, 0.01, 1e5
        )
        yield definitions.define_class_layer("MAP", tr("Map whose legend names the classes"))
        yield from definitions.define_map_parameters()[1:]
        yield definitions.define_seed()
        yield QgsProcessingParameterFolderDestination("FOLDER", tr("Folder for the packages"))
        yield definitions.define_sink("OUTPUT", tr("Sample with assignments"), definitions.POINTS)
        yield QgsProcessingOutputMultipleLayers("FILES", tr("Packages"))
        yield definitions.define_number_output("SEED_USED", tr("Seed used"))

    def open_layers(self, inputs: Inputs) -> None:
        layer, feature_filter = open_vector_layer(inputs, "SAMPLES")
        self._sample = TeamSample(layer, feature_filter, inputs.context.transformContext())
        self._map = open_map(inputs)
        self._names = parse_interpreters(inputs.get_text("INTERPRETERS")) or [""]
        self._format = inputs.get_enum("FORMAT", PackageFormat)
        destination = self._destinations.get("FOLDER")
        paths = [] if destination is None else self._list_paths(Path(destination.address))
        self._replaced_files = [
            ReturnedFileReader(str(path), inputs.context)
            for group in paths
            for path in filter(Path.is_file, group)
        ]

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        sample, names, seed = self._sample, self._names, inputs.resolve_seed()
        self._require_no_answers(outputs)
        sample.read_rows(progress.slice_range(0, 0.1))
        for name in (stored_fields.MAP_CLASS, stored_fields.STRATUM):
            if field := sample.stored_fields.get(name):
                classes = sample.table.get_labels(field).take(sample.layout.rows[:, 0])
                outputs.log_notices(build_order_notices(classes, field))
        self._apply_plots(inputs)
        generator, unit_count = np.random.default_rng(seed), len(sample.layout.ids)
        overlap = inputs.get_number("OVERLAP") / 100
        self._assignments = assign_interpreters(unit_count, len(names), overlap, generator)
        class_names = sample.find_class_names(self._map.legend if self._map else None)
        self._class_names = build_class_choices((), Legend(class_names))
        if outputs.is_requested("FOLDER"):
            with outputs.convert_os_errors("FOLDER"):
                self._write_packages(outputs.stage_path("FOLDER"), progress.slice_range(0.1, 0.9))
            paths = self._list_paths(Path(outputs.destinations["FOLDER"].address))
            outputs.results["FILES"] = [str(path) for group in paths for path in group]
        if outputs.is_requested("OUTPUT"):
            self._write_sample(outputs, progress.slice_range(0.9, 1))
        text = tr(
            "Units exported: {count:,}, of which {shared:,} go to two interpreters. The seed was "
            "{seed}. The classes are: {classes}."
        )
        outputs.log_info(
            text.format(
                count=unit_count,
                shared=int((self._assignments[:, 1] >= 0).sum()),
                seed=seed,
                classes=format_list(self._class_names.values(), 40) or "?",
            )
        )
        outputs.set_number("SEED_USED", seed)

    @property
    def _is_one_project(self) -> bool:
        """Whether Collect Earth Online can assign the plots, for which it needs addresses."""
        is_ceo = self._format is PackageFormat.COLLECT_EARTH_ONLINE
        return is_ceo and all(map(EMAIL_ADDRESS.fullmatch, self._names))

    def _list_paths(self, directory: Path) -> list[list[Path]]:
        """Return the files of each package."""
        names = [""] if self._is_one_project else self._names
        stems = [re.sub(r"\W+", "_", name.partition("@")[0]).strip("_") for name in names]
        stems = [f"_{stem}" if _RESERVED_STEM.match(stem) else stem or "sample" for stem in stems]
        stems = make_unique_names(stems, _MAX_STEM_BYTES)
        if self._format is not PackageFormat.COLLECT_EARTH_ONLINE:
            return [[directory / f"{stem}.{self._format}"] for stem in stems]
        prefixes = [""] if names == [""] else [f"{stem}_" for stem in stems]
        return [[directory / f"{p}plots.csv", directory / f"{p}samples.csv"] for p in prefixes]

    def _require_no_answers(self, outputs: Outputs) -> None:
        while self._replaced_files:  # releases each file before it is replaced
            file = self._replaced_files.pop().read_file(NO_PROGRESS)
            if file.has_answers:
                reason = tr("Its file {file} holds answers. Choose another folder.")
                destination = outputs.destinations["FOLDER"]
                raise destination.build_error("output_has_labels", reason, file=file.name)

    def _apply_plots(self, inputs: Inputs) -> None:
        layout, grid_size = self._sample.layout, int(inputs.get_number("PLOT_GRID"))
        metres = inputs.get_optional_number("PLOT_SIZE") or layout.plot_metres or layout.cell_metres
        self._outline_metres = metres
        if layout.grid_size > 1:
            if grid_size not in (1, layout.grid_size) or metres != layout.plot_metres:
                template = tr(
                    "{arg.samples} has plots already, of {size} x {size} sub-points. Clear "
                    "{arg.plot_size}, and set {arg.plot_grid} to {size}."
                )
                raise AccuracyError(
                    template, "PLOT_GRID", code="other_plots", size=layout.grid_size
                )
        elif grid_size > 1:
            if metres is None:
                template = tr("The sample stores no cell size. Set {arg.plot_size}, in metres.")
                raise AccuracyError(template, "PLOT_SIZE", code="plot_size_required")
            self._sample.expand_to_plots(grid_size, round(metres, 3))

    def _write_packages(self, directory: Path, progress: Progress) -> None:
        sample, names, groups = self._sample, self._names, self._list_paths(directory)
        if self._is_one_project:
            first, second = np.array([*names, ""], dtype=object)[self._assignments.T].tolist()
            package = Package("", sample.layout, np.arange(len(first)), self._class_names)
            users = {"user": first, **({"reviewers": second} if any(second) else {})}
            write_ceo_files(groups[0][0], groups[0][1], package, users)
            return
        outlines = None
        if self._format is PackageFormat.KML and self._outline_metres:
            outlines = sample.compute_outlines(self._outline_metres)
        for index, (paths, step) in enumerate(zip(groups, progress.split_steps(len(groups)))):
            units = np.flatnonzero((self._assignments == index).any(axis=1))
            package = Package(names[index], sample.layout, units, self._class_names)
            if self._format is PackageFormat.GEOPACKAGE:
                write_geopackage(paths[0], package, sample.points, sample.keywords, step)
            elif self._format is PackageFormat.KML:
                write_kml(paths[0], package, outlines, step)
            else:
                write_ceo_files(paths[0], paths[1], package, {})
            step(1.0)

    def _write_sample(self, outputs: Outputs, progress: Progress) -> None:
        sample, names = self._sample, [*self._names, ""]
        texts = [
            fields.NAME_SEPARATOR.join(filter(None, (names[first], names[second]))) or None
            for first, second in self._assignments.tolist()
        ]
        assigned = np.empty(len(sample.points), object)
        assigned[sample.layout.rows] = np.array(texts, dtype=object)[:, None]
        columns = [c for c in sample.read_columns(progress) if c.name.lower() != fields.ASSIGNED]
        columns.append(FieldColumn.from_values(fields.ASSIGNED, assigned))
        style = partial(style_sample, names=self._class_names, fields=[stored_fields.REFERENCE])
        outputs.write_points("OUTPUT", sample.points, {}, style, columns)


ALGORITHM = ExportSample
