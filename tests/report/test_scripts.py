"""Names print as typed. The rendered page is the evidence."""

import io
import os
import subprocess

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from scipy import ndimage

from neurokiosk.report import fonts
from neurokiosk.report.blocks import Style, Text
from neurokiosk.report.pdf import render_pdf
from neurokiosk.report.stationery import NO_FONT, ReportSheet
from support.reports import NAMES, named, pages


@pytest.fixture
def world_fonts():
    if not all(fonts.installed_font(frozenset(name), bold=False) for name in NAMES):
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop("fonts-noto-core and fonts-wqy-microhei are not installed")


def ink(text):
    """The dark pixels of one large line of text, cropped to them."""
    output = io.BytesIO()
    sheet = ReportSheet(output, pagesize=(600, 160))
    sheet.write(text, 20, 80, Style(48))
    sheet.showPage()
    sheet.save()
    command = ["pdftoppm", "-gray", "-r", "144", "-H", "230", "-"]
    page = subprocess.run(command, input=output.getvalue(), capture_output=True, check=True).stdout
    dark = np.asarray(Image.open(io.BytesIO(page))) < 128
    return dark[ndimage.find_objects(dark.astype(int))[0]]


def pieces(text):
    return ndimage.label(ink(text))[1]


def same(picture, other):
    """To within the pixel by which a glyph can shift."""
    height, width = np.minimum(picture.shape, other.shape)
    return (picture[:height, :width] == other[:height, :width]).mean() > 0.93


@pytest.mark.parametrize("name", [*NAMES, '<img src="x.png"/> &amp;', "Nguyễn Ольга"])
def test_a_name_can_be_found_on_every_page(name, world_fonts):
    for page in pages(render_pdf(named(name))):
        assert name in page
        assert "No installed font" not in page


def test_arabic_letters_join(world_fonts):
    assert pieces("محمد") == 1
    assert pieces("\u200c".join("محمد")) == 4


def test_arabic_runs_from_the_right_even_among_latin_words(world_fonts):
    def tallest_at(picture):
        return picture.sum(axis=0).argmax() / picture.shape[1]

    # The tall alef comes first, so it stands at the right.
    assert tallest_at(ink("اسس")) > 0.9
    assert tallest_at(ink("ا سسس")) > 0.9
    mixed = ink("o ا سسس")
    assert tallest_at(mixed) > 0.9
    letter = ink("o")
    start = mixed[:, : letter.shape[1]]
    assert same(start[start.any(axis=1)], letter)


def test_devanagari_forms_its_conjunct(world_fonts):
    # Unshaped, the two consonants of the conjunct would stand side by side.
    assert ink("क्ष").shape[1] < 0.7 * ink("कष").shape[1]
    assert ink("क्षितिज").any(axis=0).all(), "the headline is broken"


def test_devanagari_puts_the_short_i_before_its_consonant(world_fonts):
    consonant, syllable = ink("ज"), ink("जि")
    assert same(syllable[::-1, ::-1], consonant[::-1, ::-1])


def test_chinese_characters_are_not_one_box_twice(world_fonts):
    assert not same(ink("李"), ink("明"))


def test_without_fonts_latin_prints_and_the_rest_is_declared(monkeypatch, tmp_path):
    (tmp_path / "damaged.ttf").write_bytes(b"not a font")
    monkeypatch.setattr(fonts, "FOLDERS", (tmp_path, tmp_path / "missing"))
    for page in pages(render_pdf(named("Zoë 李明"))):
        assert "Zoë [U+674E][U+660E]" in page
        assert NO_FONT in page


def test_direction_overrides_and_line_breaks_cannot_disguise_a_name():
    assert "Ann Lee Smith" in pages(render_pdf(named("Ann\n\u202eLee\x00\tSmith\udcff")))[0]


@given(st.text(st.characters(), max_size=40))
def test_any_text_can_be_set(text):
    sheet = ReportSheet(io.BytesIO())
    paragraph = Text(text, max_lines=2)
    _, height_pt = paragraph.wrap(90, 100)
    paragraph.drawOn(sheet, 0, 0)
    assert height_pt < 25
