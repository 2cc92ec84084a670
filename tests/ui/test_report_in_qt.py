"""The report in Qt. This file also runs on PyQt6 without QGIS."""

import re
import time
from collections import Counter

import numpy as np
import pytest
from report_cases import assess_counts, assess_generated, assess_olofsson

from thematic_accuracy.core.report import hooks
from thematic_accuracy.core.report.assessment import build_assessment_document
from thematic_accuracy.core.report.document import Callout, Document, Paragraph, Section, TableBlock
from thematic_accuracy.core.report.style import BLUE, MATRIX_RULE


@pytest.fixture
def show(qgis_app):
    from thematic_accuracy.ui.viewer.browser import ReportBrowser

    browser = ReportBrowser()

    def show_report(result):
        report = build_assessment_document(result)
        browser.resize(900, 400)
        browser.show()
        browser.show_report(report)
        return browser, report

    yield show_report
    browser.close()


def wait_until(condition):
    from qgis.PyQt.QtCore import QCoreApplication

    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "timeout"
        QCoreApplication.processEvents()
        time.sleep(0.001)


def test_large_tables_are_split_without_losing_a_cell(show):
    from thematic_accuracy.ui.viewer.browser import ReportDocument

    browser, report = show(assess_generated(60))
    whole = ReportDocument(report, 1)
    whole.add_remaining_parts(splits_tables=False)
    split = browser.get_complete_document()
    assert len(split.rootFrame().childFrames()) > len(whole.rootFrame().childFrames())
    whole_texts, split_texts = (
        Counter(text for text, *_ in iterate_paragraphs(document) if text.strip())
        for document in (whole, split)
    )
    assert list(whole_texts - split_texts) == []
    assert list(split_texts.keys() - whole_texts.keys()) == []
    assert all(count == 1 for text, count in split_texts.items() if text.startswith("Table "))


def test_every_section_can_be_scrolled_to(show):
    browser, report = show(assess_olofsson())
    browser.get_complete_document()
    positions = []
    for anchor in hooks.read_sections(report.render_html()):
        browser.scroll_to_section(anchor)
        positions.append(browser.verticalScrollBar().value())
    assert positions == sorted(set(positions))


def test_a_matrix_cell_is_a_link(show):
    browser, _ = show(assess_olofsson())
    link = browser.get_complete_document().find("313").charFormat().anchorHref()
    assert hooks.Cell.from_link(link) == hooks.Cell(group=0, row=3, column=3)


def test_figures_are_drawn(show):
    browser, _ = show(assess_olofsson())
    browser.scroll_to_section("accuracy")  # before it has been added
    wait_until(lambda: browser.is_complete)
    image = browser.viewport().grab().toImage()
    pixels = ((x, y) for x in range(image.width()) for y in range(0, image.height(), 3))
    assert any(image.pixelColor(x, y).name() == BLUE for x, y in pixels)


def test_forty_classes_need_no_sideways_scrolling(show):
    browser, _ = show(assess_generated(40))
    browser.resize(1100, 400)  # leaves room for a machine with only wide fonts
    assert browser.get_complete_document().size().width() <= browser.viewport().width()


def test_a_matrix_of_short_codes_leaves_room_for_the_word_total(show):
    browser, _ = show(assess_counts(np.eye(9, dtype=int) * 50 + 1))
    browser.resize(829 + browser.width() - browser.viewport().width(), 400)  # as in the window
    browser.get_complete_document()
    browser.scroll_to_section("matrix")
    document = browser.document()
    heading = document.find("Total", document.find("Number of sample units"))
    assert heading.block().layout().lineCount() == 1
    assert document.size().width() <= browser.viewport().width()


def test_the_first_screen_is_full_and_the_rest_follows_unasked(show):
    browser, _ = show(assess_generated(40))
    wait_until(lambda: browser.is_screen_full)
    assert browser.document().size().height() >= browser.height()
    assert "Inputs and settings" not in browser.toPlainText()
    browser.verticalScrollBar().setValue(50)
    wait_until(lambda: browser.is_complete)
    assert "Inputs and settings" in browser.toPlainText()
    assert browser.verticalScrollBar().value() == 50


def test_the_end_key_reaches_the_end_of_an_unfinished_report(show):
    from qgis.PyQt.QtCore import Qt
    from qgis.PyQt.QtTest import QTest

    browser, _ = show(assess_generated(40))
    QTest.keyClick(browser, Qt.Key.Key_End)
    bottom = browser.verticalScrollBar().value() + browser.viewport().height()
    assert bottom >= browser.get_complete_document().size().height() - 1


def test_select_all_takes_the_whole_of_an_unfinished_report(show):
    from qgis.PyQt.QtCore import Qt
    from qgis.PyQt.QtTest import QTest

    browser, _ = show(assess_generated(40))
    QTest.keyClick(browser, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    assert "Inputs and settings" in browser.textCursor().selectedText()


def test_a_matrix_is_ruled_on_all_four_sides(show):
    browser, _ = show(assess_counts([[0, 3], [2, 7]]))  # the first cell has no shade
    browser.get_complete_document()
    browser.scroll_to_section("matrix")
    matrix = browser.document().find("Number of sample units")
    corner = browser.document().find("0", matrix)
    centre, image = browser.cursorRect(corner).center(), browser.viewport().grab().toImage()
    x, y = centre.x(), centre.y()
    for ray in (
        [(x - step, y) for step in range(80)],
        [(x + step, y) for step in range(80)],
        [(x, y - step) for step in range(20)],
        [(x, y + step) for step in range(20)],
    ):
        assert MATRIX_RULE in [image.pixelColor(*point).name() for point in ray]


def test_a_report_built_in_parts_is_the_one_that_qt_reads_whole(show):
    from qgis.PyQt.QtGui import QTextDocument

    show(assess_generated(40))  # and is replaced before it is complete
    browser, report = show(assess_olofsson())
    whole = QTextDocument()
    whole.setHtml(re.sub('\n<p class="contents">.*</p>', "", report.render_html()))
    assert list(iterate_paragraphs(browser.get_complete_document())) == list(
        iterate_paragraphs(whole)
    )


def test_each_table_is_found_under_the_pointer(show):
    browser, report = show(assess_olofsson())
    browser.get_complete_document()
    browser.scroll_to_section("matrix")
    point = browser.cursorRect(browser.document().find("313")).center()
    matrix_section = next(section for section in report.sections if section.anchor == "matrix")
    assert browser.find_report_block(point) is matrix_section.blocks[1]


def test_the_pdf_has_pages_and_every_figure(qgis_app):
    from thematic_accuracy.ui.viewer.pdf import render_pdf

    report = build_assessment_document(assess_olofsson())
    pdf = render_pdf(report)
    assert pdf.startswith(b"%PDF")
    assert 4 <= len(re.findall(rb"/Type /Page\b", pdf)) <= 9
    assert pdf.count(b"/Subtype /Image") >= len(hooks.read_figures(report.render_html())) == 4


@pytest.mark.parametrize("row_count", [8, 60])
def test_a_heading_stays_on_the_page_of_its_table(qgis_app, monkeypatch, row_count):
    from thematic_accuracy.ui.viewer import pdf

    page_pairs = set()

    def record_pages(painter, document, page):
        blocks = (document.find(text).block() for text in ("Heading", "first row"))
        bounds = map(document.documentLayout().blockBoundingRect, blocks)
        page_pairs.add(tuple(box.bottom() // document.pageSize().height() for box in bounds))

    monkeypatch.setattr(pdf, "_paint_page", record_pages)
    table = TableBlock(["name"], [["first row"], *[["row"]] * row_count], "Caption")
    section = Section("section", "Heading", [Paragraph("Opening"), Callout("Remark"), table])
    for line_count in range(28, 52, 2):
        pdf.render_pdf(Document("Title", "", [Paragraph("Text")] * line_count, [section]))
    assert page_pairs == {(0, 0), (1, 1)}


def iterate_paragraphs(document):
    block = document.begin()
    while block.isValid():
        if block.text():
            block_format, font = block.blockFormat(), block.begin().fragment().charFormat().font()
            in_list = block.textList() is not None
            yield (
                block.text(),
                block_format.headingLevel(),
                block_format.topMargin(),
                font.toString(),
                in_list,
            )
        block = block.next()
