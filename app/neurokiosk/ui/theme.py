"""Colours and sizes. Every size is a multiple of the body text's, so all grow together."""

from string import Template

from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from neurokiosk.paths import RESOURCES

INK = "#13272F"
MUTED = "#465B65"
PAGE = "#F1F5F7"
SURFACE = "#FFFFFF"
LINE = "#D2DDE2"
EDGE = "#6C838D"  # of controls, which need 3:1 against what surrounds them
ACCENT = "#0A6273"
ACCENT_DARK = "#083F4B"
ACCENT_SOFT = "#E0F0F3"
FOCUS = "#B45309"

# Tone -> (text, background).
TONES = {
    "info": (ACCENT_DARK, ACCENT_SOFT),
    "good": ("#14593A", "#E1F3E8"),
    "caution": ("#6B4100", "#FDF0D5"),
    "danger": ("#9B1C1C", "#FCE8E6"),
}

TEXT_PERCENTS = (100, 115, 130, 150)
ICONS = RESOURCES / "icons"

_body_px = 18


def em(multiple: float = 1.0) -> int:
    """Pixels, as a multiple of the body text's size."""
    return round(_body_px * multiple)


def apply(text_percent: int = 100) -> None:
    """Style the whole application, in proportion to its screen."""
    global _body_px
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    screen = application.primaryScreen().size()
    fitted_px = 18 * min(screen.width() / 1366, screen.height() / 768)
    percent = min(max(text_percent, TEXT_PERCENTS[0]), TEXT_PERCENTS[-1])
    _body_px = round(min(max(fitted_px, 13), 24) * percent / 100)

    system = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont).family()
    font = QFont(
        ["Noto Sans", "Noto Sans Devanagari", "Noto Sans Arabic", "Segoe UI", system]
    )
    font.setPixelSize(_body_px)
    application.setStyle("Fusion")
    application.setFont(font)
    application.setPalette(_palette())
    application.setStyleSheet(_style_sheet())


def _palette() -> QPalette:
    palette = QPalette(QColor(SURFACE), QColor(PAGE))
    role = QPalette.ColorRole
    for roles, colour in {
        (role.WindowText, role.Text, role.ButtonText): INK,
        (role.Base, role.HighlightedText): SURFACE,
        (role.AlternateBase,): PAGE,
        (role.PlaceholderText,): MUTED,
        (role.Highlight,): ACCENT,
    }.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette


def _style_sheet() -> str:
    colours = {name: value for name, value in globals().items() if name.isupper()}
    multiples = (25, 50, 85, 100, 115, 130, 150, 175, 220, 430)
    sizes = {f"em{percent}": f"{em(percent / 100)}px" for percent in multiples}
    tones = {
        f"{tone}_{part}": colour
        for tone, pair in TONES.items()
        for part, colour in zip(("text", "ground"), pair, strict=True)
    }
    return Template((RESOURCES / "kiosk.qss").read_text(encoding="utf-8")).substitute(
        colours | sizes | tones,
        icons=ICONS.as_posix(),
        # With its borders a target is never under the 44 px that WCAG asks for a shaking hand.
        target=f"{max(em(2.6), 40)}px",
    )
