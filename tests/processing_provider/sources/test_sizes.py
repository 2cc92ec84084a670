"""Inference of the fields and unit of a table of sizes or counts."""

import pytest
from probe import read_in_probe
from qgis.core import QgsFeature, QgsGeometry, QgsVectorLayer

from thematic_accuracy.core.errors import AccuracyError
from thematic_accuracy.core.tables.sizes import KeyedTable, read_counts

pytestmark = pytest.mark.usefixtures("qgis_app")


@pytest.fixture
def read_sizes(tmp_path):
    """Read CSV text or a layer as SIZES. Return the `SizeTable`, or the error."""

    def read_table(source, labels=(1, 2), mapped_hectares=None, **parameters):
        def read_or_fail(algorithm, progress):
            try:
                return algorithm.sizes.read_size_table(progress, labels, mapped_hectares)
            except AccuracyError as error:
                return error

        if isinstance(source, str):
            (tmp_path / "sizes.csv").write_text(source.replace("|", "\n"), encoding="utf-8")
            source = str(tmp_path / "sizes.csv")
        return read_in_probe(read_or_fail, SIZES=source, **parameters)

    return read_table


def get_hectares(table):
    return dict(zip(table.areas.classes, table.areas.hectares))


HA = {"SIZES_UNIT": "ha"}
MAP = {"mapped_hectares": 400}


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("class,area|1,300|2,100", HA),
        ("class,area|1,3000000|2,1000000", MAP),
        ("class,area|1,3|2,1", {"TOTAL_AREA": 400}),
        ("class,area|-,(ha)|1,300|2,100", {}),
        ("class,ha|-,-|1,300|2,100", {}),
        ("class,area|-,km^2|1,3|2,1", {}),
        ("class,AreaSqKm|1,3|2,1", {}),
        ("class,square kilometres|1,3|2,1", {}),
        ("class,area_km2|1,3|2,1", HA),  # the default of older models
        ("1,300|2,100", HA),
        ("a,b|300,1|100,2", HA),
        (",code,ha|0,1,300|1,2,100", {}),
        ("area,id|300,1|100,2", HA),
        ("class,2020|1,300|2,100", HA),
        ("class,area_ha|1,250|2,100|1.0,50|3,0", MAP),
        ("class,area_ha|1,250|2,100|1.0,50", {"TOTAL_AREA": 400}),
        ("class,area_ha|1,300|2,100|,400", {}),
        ("class,name,ha|1,A,300|,Subtotal,300|2,B,100|,Total,400", {}),
        ("class,name,cells,area_ha,share|1,A,30,300,0.75|2,B,10,100,0.25", {}),
        ("class,name,cells,area_km2,share|1,A,30,3,0.75|2,B,10,1,0.25", {}),
        ("class,km2,ha|1,3,300|2,1,100", {}),
        ("class,ha_2000,ha_2020|1,200,300|2,100,100", MAP),
        ("value,count,m2|1,30,3000000|2,10,1000000", {}),
        ("class,area|1,3|2,1", {"SIZES_UNIT": "km2"}),
        ("class,w|1,0.75|2,0.25", {"SIZES_UNIT": "share", "TOTAL_AREA": 400}),
        ("class,w|1,75|2,25", {"SIZES_UNIT": "share", "TOTAL_AREA": 400}),
        ("class;w|1;75,0 %|2;25,0 %", {"TOTAL_AREA": 400}),
        ("class,pixels,sample_size|1,30,10|2,10,10", {"TOTAL_AREA": 400}),
        ("class,pixels,percent|1,30,75|2,10,25", {"TOTAL_AREA": 400}),
        ('class,n|1,"3,000"|2,"1,000"', {"SIZES_UNIT": "cells", "TOTAL_AREA": 400}),
        ("a,b,c|9,1,300|9,2,100", {"SIZES_KEY_FIELD": "B", "SIZES_VALUE_FIELD": "c", **HA}),
    ],
)
def test_every_form_gives_the_same_hectares(read_sizes, text, options):
    assert get_hectares(read_sizes(text, **options)) == pytest.approx({1: 300, 2: 100})


def test_names_and_description_are_returned(read_sizes):
    table = read_sizes("code,name,area_km2|1,Forest,3|2,Water,1", labels=["Forest", "Water"])
    assert table.names == {1: "Forest", 2: "Water"}
    assert all(term in table.description for term in ("code", "area_km2"))


def test_unnamed_row_numbers_are_not_taken_for_class_codes(read_sizes):
    assert read_sizes(",cover,ha|1,Forest,3|2,Water,1").areas.classes == ("Forest", "Water")


@pytest.mark.parametrize("codes", [("Qa", "QA"), (5.1, "5.10")])
def test_codes_that_differ_only_in_spelling_keep_their_own_sizes(read_sizes, codes):
    table = read_sizes("class,ha|{},3|{},1".format(*codes), labels=codes)
    assert get_hectares(table) == dict(zip(codes, [3, 1]))


def test_declared_fields_take_no_names_from_another(read_sizes):
    text = "name,class,ha|Elm Farm,1,600|Oak Farm,2,300"
    assert not read_sizes(text, SIZES_KEY_FIELD="class", SIZES_VALUE_FIELD="ha").names


def test_a_first_row_of_data_is_kept(read_sizes):
    table = read_sizes("Forest,2000|Water,100", labels=["forest"], **HA)
    assert get_hectares(table) == {"Forest": 2000, "Water": 100}


def test_cells_alone_give_shares_and_exact_counts(read_sizes):
    areas = read_sizes(f"class,pixels|1,{3 * 2**40}|2,{2**40}").areas
    assert areas.hectares is None
    assert areas.shares.tolist() == [0.75, 0.25]
    assert areas.cells.tolist() == [3 * 2**40, 2**40]


def test_unknown_unit_gives_only_shares_for_planning(read_sizes):
    areas = read_sizes("class,size|1,3|2,1", labels=()).areas
    assert (areas.hectares, areas.shares.tolist()) == (None, [0.75, 0.25])
    assert [notice.code for notice in areas.notices] == ["unknown_sizes_unit"]


def test_plain_area_is_read_as_hectares_with_an_important_notice(read_sizes):
    table = read_sizes("class,area|1,300|2,100")
    assert get_hectares(table) == {1: 300, 2: 100}
    (notice,) = table.areas.notices
    assert (notice.code, notice.important) == ("sizes_unit_assumed", True)


def test_unit_that_contradicts_the_header_gives_an_important_notice(read_sizes):
    (notice,) = read_sizes("class,area_ha|1,3|2,1", SIZES_UNIT="km2").areas.notices
    assert (notice.code, notice.important) == ("sizes_unit_overruled", True)


def test_areas_of_polygons_add_up(read_sizes):
    layer = QgsVectorLayer("Polygon?field=class:int&field=area_ha:double", "map", "memory")
    for attributes in ([1, 250], [2, 100], [1, 50]):
        feature = QgsFeature(layer.fields())
        feature.setAttributes(attributes)
        feature.setGeometry(QgsGeometry.fromWkt("POLYGON ((0 0, 1 0, 0 1, 0 0))"))
        layer.dataProvider().addFeature(feature)
    assert get_hectares(read_sizes(layer)) == {1: 300, 2: 100}


@pytest.mark.parametrize(
    "options", [{}, {"SIZES_KEY_FIELD": "stratum", "SIZES_VALUE_FIELD": "stratum_ha"}]
)
def test_sizes_repeated_on_each_sample_are_refused_with_both_totals(read_sizes, options):
    text = "sample_id,stratum,stratum_ha,total_ha|1,1,300,400|2,1,300,400|3,2,100,400"
    error = read_sizes(text, **options)
    assert error.code == "sizes_repeated"
    assert (error.values["row_sum"], error.values["key_sum"]) == (700, 400)


@pytest.mark.parametrize(
    ("text", "options", "code", "argument"),
    [
        ("class,y2019,y2020|1,2,3", {}, "ambiguous_field", "sizes_value_field"),
        ("class,ha_2019,ha_2020|1,300,301|2,100,99", MAP, "ambiguous_field", "sizes_value_field"),
        ("class,size,trees_ha|1,90,10|2,10,10", HA, "ambiguous_field", "sizes_value_field"),
        ("class,area,carbon_t_ha|1,300,9|2,100,80", HA, "ambiguous_field", "sizes_value_field"),
        ("class,weight|1,49|1,49|2,2", {}, "sizes_repeated", "SIZES"),
        ("a,b,ha|1,2,3|2,1,4", {}, "ambiguous_field", "sizes_key_field"),
        ("a,b|1,300|2,100", {"labels": ()}, "ambiguous_field", "sizes_key_field"),
        ("class,Shape_Area|1,3|2,1", {}, "unknown_sizes_unit", "sizes_unit"),
        ("class,area|1,30|2,10", MAP, "unknown_sizes_unit", "sizes_unit"),
        ("class,Area (1000 ha)|1,3|2,1", {}, "unknown_sizes_unit", "sizes_unit"),
        ("class,Area (sq mi)|1,3|2,1", {}, "unknown_sizes_unit", "sizes_unit"),
        ("class,area|1,9e10|2,1", HA, "sizes_exceed_earth", "sizes_unit"),
        ("class,ha|1,0.5|2,0.5", {"TOTAL_AREA": 400}, "total_area_mismatch", "sizes_unit"),
        ("cover,2020|Forest,300|Water,100", HA, "ambiguous_header", "SIZES"),
        ("class,year,ha|1,2020,300|2,2020,100|1,2021,290", MAP, "repeated_keys", "SIZES"),
        ("class,ha|1,-2", {}, "invalid_size", "SIZES"),
        ("class,ha|1,2|2,", {}, "invalid_size", "SIZES"),
        ("class,ha|1,2|,7", {}, "total_mismatch", "SIZES"),
        ("class,ha|1,lots", {}, "not_a_number", "SIZES"),
        ("class,cells,area_ha|1,9,#REF!|2,9,3", {}, "not_a_number", "SIZES"),
        ("class,ha|1,0", {}, "no_sizes", "SIZES"),
        ("class,ha|", {}, "too_few_columns", "SIZES"),
        ("class,ha|1,2,5|2,3,5", {}, "row_too_long", "SIZES"),
        ("class,area|1,0.5|2,0.2", {"SIZES_UNIT": "share"}, "incomplete_shares", "SIZES"),
        ("class,area|1,2", {"SIZES_VALUE_FIELD": "ha"}, "missing_field", "SIZES_VALUE_FIELD"),
    ],
)
def test_unconfirmed_reading_is_refused(read_sizes, text, options, code, argument):
    error = read_sizes(text, **options)
    assert (error.code, error.argument) == (code, argument)


@pytest.mark.parametrize(
    "table",
    [
        KeyedTable({"Anzahl": [4, 5], "Klasse": [1, 2]}, labels=[1, 2]),
        KeyedTable({"1": ["2"], "4": ["5"]}, header=["1", "4"]),
        KeyedTable({"stratum": [1, 2], "area_ha": [9, 1], "count": [4, 5]}),
    ],
)
def test_fields_of_counts_are_inferred(table):
    assert read_counts(table) == {1: 4, 2: 5}


def test_several_count_fields_are_refused():
    with pytest.raises(AccuracyError) as raised:
        read_counts(KeyedTable({"stratum": [1, 2], "samples": [9, 1], "n": [4, 5]}))
    assert (raised.value.code, raised.value.argument) == ("ambiguous_field", "counts_value_field")
