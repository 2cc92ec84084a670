"""A team of scripted interpreters, who fill in the packages of `exportsample` in each format."""

import csv
import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

from osgeo import gdal, ogr, osr
from vector_files import read_rows

NAMES = ["Ana", "Ben", "Chi"]
ADDRESSES = ["ana@example.org", "ben@example.org", "chi@example.org"]
QUESTION = "What is the land cover, now?"
RETURN_FORMATS = ["gpkg", "kml", "ceo_samples", "ceo_plots"]


@dataclass
class Team:
    """Labels each point with its class in the raster `truth`.

    Ben errs on each unit that he shares, so that all of those are disputed. In a plot, the first
    `sample_id % 4` sub-points have the next class, so that plots are mixed.
    """

    example: dict  # the outputs of `exampledata`
    sample: str
    grid_size: int = 1

    def __post_init__(self):
        dataset = gdal.Open(self.example["TRUTH"])
        band, (west, size, _, north, _, _) = dataset.GetRasterBand(1), dataset.GetGeoTransform()
        cells, table = band.ReadAsArray(), band.GetDefaultRAT()
        rows = range(table.GetRowCount())
        self.class_names = {table.GetValueAsInt(i, 0): table.GetValueAsString(i, 1) for i in rows}
        source = ogr.Open(self.sample)
        self._truth, self.shared_ids = {}, set()
        for feature in source.GetLayer(0):
            x, y = feature.GetGeometryRef().GetPoint_2D()
            self._truth[feature["sample_id"]] = int(
                cells[int((north - y) / size), int((x - west) / size)]
            )

    def get_true_label(self, sample_id, point_id=1):
        is_exception = self.grid_size > 1 and point_id <= sample_id % 4
        return self._shift_label(self._truth[sample_id], is_exception)

    def get_answer(self, name, sample_id, point_id):
        is_wrong = name.lower().startswith("ben") and sample_id in self.shared_ids
        return self._shift_label(self.get_true_label(sample_id, point_id), is_wrong)

    def _shift_label(self, label, steps):
        codes = sorted(self.class_names)
        return codes[(codes.index(label) + steps) % len(codes)]

    def export_and_label(self, run, return_format, directory):
        """Export for three interpreters with a 10% overlap, and return the filled-in files."""
        is_ceo = return_format.startswith("ceo")
        results = run(
            "exportsample",
            SAMPLES=self.sample,
            FORMAT="ceo" if is_ceo else return_format,
            INTERPRETERS=",".join(ADDRESSES if is_ceo else NAMES),
            OVERLAP=10,
            PLOT_GRID=self.grid_size,
            SEED=5,
            FOLDER=str(directory),
            OUTPUT="TEMPORARY_OUTPUT",
        )
        rows = read_rows(results["OUTPUT"])
        self.shared_ids = {row["sample_id"] for row in rows if ";" in row["assigned"]}
        self.disputed_ids = {
            row["sample_id"] for row in rows if re.search("(?i)ben.*;|; ben", row["assigned"])
        }
        if is_ceo:
            return [str(self._download_ceo(Path(directory), return_format == "ceo_plots"))]
        for name, path in zip(NAMES, results["FILES"]):
            (self._fill_geopackage if return_format == "gpkg" else self._fill_kml)(name, path)
        return results["FILES"]

    def _fill_geopackage(self, name, path):
        update_rows(
            path,
            lambda row: {
                "reference": self.get_answer(name, row["sample_id"], row.get("point_id", 1)),
                "reference_secs": 10.0 * (NAMES.index(name) + 1),
            },
        )

    def _fill_kml(self, name, path):
        """Type a class's name in each point's description, as in Google Earth."""

        def fill_placemark(match):
            label = self.get_answer(name, int(match[1]), int(match[2] or 1))
            return match[0].replace("reference: ", f"reference: {self.class_names[label]}")

        pattern = r"<Placemark><name>(\d+)-?(\d*)</name>(?:(?!</Placemark>).)*?<Point>"
        text = re.sub(pattern, fill_placemark, Path(path).read_text("utf-8"), flags=re.DOTALL)
        Path(path).write_text(text, "utf-8")

    def _download_ceo(self, directory, is_summary):
        """Write a download with the columns that Collect Earth Online's manual lists."""
        points, rows = defaultdict(list), []
        for point in read_csv(directory / "samples.csv"):
            points[point["PLOTID"]].append(point)
        for plot in read_csv(directory / "plots.csv"):
            plot_id = plot["PLOTID"]
            for email in filter(None, [plot["user"], plot["reviewers"]]):
                labels = [
                    self.class_names[self.get_answer(email, int(plot_id), int(point["SAMPLEID"]))]
                    for point in points[plot_id]
                ]
                common = {
                    "email": email,
                    "flagged": "false",
                    "collection_time": "2026-03-01 10:00",
                    "analysis_duration": f"{10.0 * (ADDRESSES.index(email) + 1)} secs",
                    **{f"pl_{name}": plot[name] for name in list(plot)[3:]},
                }
                if is_summary:
                    counts = Counter(labels)
                    shares = {
                        f"{QUESTION}:{name}": 100 * counts[name] / len(labels)
                        for name in self.class_names.values()
                    }
                    centre = {"center_lon": plot["LON"], "center_lat": plot["LAT"]}
                    shape = {"shape": "square", "size_m": 30, "sample_points": len(labels)}
                    rows.append({"plotid": plot_id, **centre, **shape, **common, **shares})
                    continue
                for point, label in zip(points[plot_id], labels):
                    ids = {"plotid": plot_id, "sampleid": point["SAMPLEID"]}
                    location = {"lon": point["LON"], "lat": point["LAT"]}
                    geometry = {"sample_geom": f"POINT({point['LON']} {point['LAT']})"}
                    imagery = {"imagery_title": "Satellite"}
                    rows.append(
                        {**ids, **location, **common, **imagery, **geometry, QUESTION: label}
                    )
        return write_csv(directory / "download.csv", rows)

    def adjudicate_directly(self, path):
        """Give each disputed row of the import at `path` its true label, as the panel does."""

        def adjudicate_row(row):
            label = self.get_true_label(row["sample_id"], row.get("point_id", 1))
            return {"reference": label, "adjud_by": "Dee"} if row["disputed"] else {}

        update_rows(path, adjudicate_row)

    def label_directly(self, path):
        """Write the sample with its true labels to `path`, without either algorithm."""
        source = ogr.Open(self.sample)
        layer, target = source.GetLayer(0), ogr.GetDriverByName("GPKG").CreateDataSource(str(path))
        crs = osr.SpatialReference(layer.GetSpatialRef().ExportToWkt())
        copy, size = target.CreateLayer("direct", crs, ogr.wkbPoint), self.grid_size
        copy.CreateFields([ogr.FieldDefn(item.GetName(), item.GetType()) for item in layer.schema])
        if size > 1:
            copy.CreateField(ogr.FieldDefn("point_id", ogr.OFTInteger))
        step = gdal.Open(self.example["TRUTH"]).GetGeoTransform()[1] / size
        copy.StartTransaction()
        for feature in layer:
            x, y = feature.GetGeometryRef().GetPoint_2D()
            for index in range(size**2):
                row = ogr.Feature(copy.GetLayerDefn())
                row.SetFrom(feature)
                row["reference"] = self.get_true_label(feature["sample_id"], index + 1)
                if size > 1:
                    row["point_id"] = index + 1
                east, south = (step * (n - (size - 1) / 2) for n in (index % size, index // size))
                row.SetGeometry(ogr.CreateGeometryFromWkt(f"POINT({x + east} {y - south})"))
                copy.CreateFeature(row)
        copy.CommitTransaction()
        return str(path)


def draw_target_sample(run, directory, total=100):
    """Return the example's files and the path of a sample drawn for the area of forest loss."""
    example = run("exampledata", FOLDER=str(directory / "example"), LOAD=False)
    path = str(directory / "sample.gpkg")
    run("drawsample", MAP=example["MAP_A"], TARGET_CLASS="6", TOTAL=total, SEED=3, OUTPUT=path)
    return example, path


def update_rows(path, get_changes):
    """Apply `get_changes(row)`, a dictionary by field, to each row of the first layer of `path`."""
    dataset = ogr.Open(str(path), update=1)
    layer = dataset.GetLayer(0)
    layer.StartTransaction()
    for feature in list(layer):
        for name, value in get_changes(feature.items()).items():
            feature[name] = value
        layer.SetFeature(feature)
    layer.CommitTransaction()


def read_csv(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def write_csv(path, rows):
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(name for row in rows for name in row)))
        writer.writeheader()
        writer.writerows(rows)
    return path
