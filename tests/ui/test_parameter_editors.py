"""Editors give back the values that they were given."""


def test_an_extent_is_kept_with_its_crs_and_cleared(qgis_app):
    from qgis.core import QgsProcessingParameterExtent

    from thematic_accuracy.ui.forms.editors import create_editor

    editor, values = create_editor(QgsProcessingParameterExtent("EXTENT", optional=True)), []
    editor.changed.connect(lambda *_: values.append(editor.read()))
    assert editor.read() is None
    for text in (
        "500000.5,501000.0,10.0,2000.25 [EPSG:32633]",
        "1.0,2.0,3.0,4.0 [EPSG:4326]",
        None,
    ):
        editor.write(text)
        assert editor.read() == values[-1] == text
