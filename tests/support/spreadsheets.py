"""Saves rows of cells as people's files hold them, with no header row implied."""

import csv
import zipfile
from xml.sax.saxutils import escape

ODF = "urn:oasis:names:tc:opendocument:xmlns"
OOXML = "http://schemas.openxmlformats.org"


def save_grid(path, *sheets):
    """The format follows the suffix. Sheets are called Sheet1, Sheet2 and so on."""
    if path.suffix in (".xlsx", ".ods"):
        with zipfile.ZipFile(path, "w") as archive:
            for name, content in (
                _build_xlsx_parts if path.suffix == ".xlsx" else _build_ods_parts
            )(sheets).items():
                archive.writestr(name, content)
    else:
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, delimiter="," if path.suffix == ".csv" else "\t").writerows(sheets[0])
    return str(path)


def _build_ods_parts(sheets):
    def format_cell(value):
        if value is None:
            return "<table:table-cell/>"
        if isinstance(value, str):
            text = f"<text:p>{escape(value)}</text:p>"
            return f'<table:table-cell office:value-type="string">{text}</table:table-cell>'
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'

    def format_row(cells):
        return f"<table:table-row>{''.join(map(format_cell, cells or [None]))}</table:table-row>"

    tables = "".join(
        f'<table:table table:name="Sheet{number}">{"".join(map(format_row, rows))}</table:table>'
        for number, rows in enumerate(sheets, 1)
    )
    namespaces = " ".join(
        f'xmlns:{name}="{ODF}:{name}:1.0"' for name in ("office", "table", "text")
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "content.xml": f"<office:document-content {namespaces}>{body}</office:document-content>",
    }


def _build_xlsx_parts(sheets):
    def format_cell(address, value):
        if isinstance(value, str):
            return f'<c r="{address}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return "" if value is None else f'<c r="{address}"><v>{value}</v></c>'

    def format_row(number, cells):
        content = "".join(
            format_cell(f"{chr(65 + column)}{number}", value) for column, value in enumerate(cells)
        )
        return f'<row r="{number}">{content}</row>' if content else ""

    numbers = range(1, len(sheets) + 1)
    elements = "".join(f'<sheet name="Sheet{n}" sheetId="{n}" r:id="r{n}"/>' for n in numbers)
    links = "".join(
        f'<Relationship Id="r{n}" Type="{OOXML}/worksheet" Target="worksheets/sheet{n}.xml"/>'
        for n in numbers
    )
    content_type = "application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml"
    parts = {
        "[Content_Types].xml": f'<Types><Override ContentType="{content_type}"/></Types>',
        "xl/workbook.xml": f'<workbook xmlns:r="{OOXML}"><sheets>{elements}</sheets></workbook>',
        "xl/styles.xml": "<styleSheet/>",
        "xl/sharedStrings.xml": "<sst/>",
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
    }
    for number, rows in zip(numbers, sheets):
        data = "".join(format_row(*numbered) for numbered in enumerate(rows, 1))
        parts[f"xl/worksheets/sheet{number}.xml"] = (
            f"<worksheet><sheetData>{data}</sheetData></worksheet>"
        )
    return parts
