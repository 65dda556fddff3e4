"""Spoken instructions. Where there is no voice, the kiosk is silent and the text still shows."""

from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLocale

from neurokiosk.ui import preferences
from neurokiosk.ui.language import Language

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

RATE = -0.2  # a little slower than the voice's own, on Qt's scale of -1 to 1


@cache
def engine() -> "QTextToSpeech | None":
    """The first call takes a second or two, while the system lists its voices."""
    try:
        from PySide6.QtTextToSpeech import QTextToSpeech
    except ImportError:  # it links to sound libraries that the window itself can do without
        return None
    application = QCoreApplication.instance() or QCoreApplication([])
    for name in QTextToSpeech.availableEngines():
        if name != "mock":
            speech = QTextToSpeech(name, application)
            if speech.state() != QTextToSpeech.State.Error:
                speech.setRate(RATE)
                return speech
    return None


def _locale(code: str) -> QLocale | None:
    speech, usual = engine(), QLocale(code)
    offered = speech.availableLocales() if speech else []
    dialects = (each for each in offered if each.language() == usual.language())
    return usual if usual in offered else next(dialects, None)


def has_voice(code: str) -> bool:
    return _locale(code) is not None


def will_speak(language: Language) -> bool:
    return preferences.load().speak and has_voice(language.code)


def speak(text: str, language: Language) -> None:
    """Cuts short whatever was being said."""
    hush()
    speech, locale = engine(), _locale(language.code)
    if speech and locale and preferences.load().speak:
        speech.setLocale(locale)
        speech.say(text)


def hush() -> None:
    if speech := engine():
        speech.stop()
