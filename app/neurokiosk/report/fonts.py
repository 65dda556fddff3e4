"""Find a font for a piece of text.

Latin text is set in Vera, which reportlab ships, so most reports need no installed font and
look the same everywhere. The system's fonts are searched only when some text needs them.
"""

import os
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import uharfbuzz
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from neurokiosk.paths import RESOURCES

REGULAR = "Vera"
BOLD = "VeraBd"
_ANY_CHARACTER = "VeraIt"

FOLDERS = (
    RESOURCES / "fonts",  # only the Linux bundle has this one
    Path("/usr/share/fonts"),
    Path("/usr/local/share/fonts"),
    Path.home() / ".fonts",
    Path.home() / ".local/share/fonts",
    Path("/System/Library/Fonts"),
    Path("/Library/Fonts"),
    Path.home() / "Library/Fonts",
    Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts",
    Path.home() / "AppData/Local/Microsoft/Windows/Fonts",
)
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_COLOUR_TABLES = {"CBDT", "COLR", "sbix"}
# File names, in the order of how well they suit Vera.
_PREFERRED = ("notosans", "segoeui", "nirmala", "msyh", "arial", "sans")


def _register(name: str) -> TTFont:
    font = TTFont(name, f"{name}.ttf", shapable=False)
    pdfmetrics.registerFont(font)
    return font


# reportlab also lists characters that Vera maps to its empty box.
BUILT_IN = frozenset(
    chr(code) for code, glyph in _register(REGULAR).face.charToGlyph.items() if glyph
)
_register(BOLD)


@cache
def blank_font() -> str:
    """A font that maps every character to a space: invisible text that can be searched."""
    face = _register(_ANY_CHARACTER).face
    face.charToGlyph = dict.fromkeys(range(0x10000), face.charToGlyph[ord(" ")])
    face.defaultWidth = face.charWidths[ord(" ")]
    face.charWidths = {}
    return _ANY_CHARACTER


@dataclass(frozen=True)
class _Installed:
    font: uharfbuzz.Font
    slanted: bool
    preference: int
    stretch: float
    weight: float


def _open(path: Path) -> _Installed | None:
    name = path.stem.lower()
    # Apple's LastResort claims every character, and draws a box for each.
    if name == "lastresort" or not os.access(path, os.R_OK):
        return None
    face = uharfbuzz.Face(uharfbuzz.Blob.from_file_path(path))
    tables = set(face.table_tags)
    if tables & _COLOUR_TABLES or not tables & _OUTLINE_TABLES:
        return None
    font = uharfbuzz.Font(face)
    return _Installed(
        font=font,
        slanted=bool(font.get_style_value(uharfbuzz.StyleTag.SLANT_ANGLE)),
        preference=next((n for n, part in enumerate(_PREFERRED) if part in name), len(_PREFERRED)),
        stretch=abs(font.get_style_value(uharfbuzz.StyleTag.WIDTH) - 100),
        weight=font.get_style_value(uharfbuzz.StyleTag.WEIGHT),
    )


@cache
def _installed(folders: tuple[Path, ...]) -> list[_Installed]:
    paths = sorted(
        path
        for folder in folders
        for path in folder.rglob("*")
        if path.suffix.lower() in {".ttf", ".ttc", ".otf", ".otc"} and path.is_file()
    )
    return [font for font in map(_open, paths) if font]


@lru_cache(maxsize=1024)
def _best(
    characters: frozenset[str], weight: int, folders: tuple[Path, ...]
) -> uharfbuzz.Font | None:
    able = [
        each
        for each in _installed(folders)
        if all(each.font.get_nominal_glyph(ord(character)) for character in characters)
    ]
    best = min(
        able,
        key=lambda each: (each.slanted, each.preference, each.stretch, abs(each.weight - weight)),
        default=None,
    )
    return best.font if best else None


def installed_font(characters: frozenset[str], *, bold: bool) -> uharfbuzz.Font | None:
    """The most suitable font that has all of these characters."""
    return _best(characters, 700 if bold else 400, FOLDERS)
