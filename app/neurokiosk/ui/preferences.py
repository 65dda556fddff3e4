"""This laptop's choices of devices, language and text size. None of them is patient data."""

from dataclasses import dataclass, fields

from PySide6.QtCore import QSettings

from neurokiosk.paths import data_home


@dataclass(frozen=True, kw_only=True)
class Preferences:
    staff_language: str = "en"
    reviewed_languages: str = ""  # codes, separated by spaces
    text_percent: int = 100
    speak: bool = True
    camera: int = 0
    microphone: str = ""  # empty for the system's default


def _file() -> QSettings:
    return QSettings(str(data_home() / "kiosk.ini"), QSettings.Format.IniFormat)


def load() -> Preferences:
    stored = _file()
    return Preferences(
        **{  # type: ignore[arg-type]
            field.name: stored.value(field.name, field.default, type(field.default))
            for field in fields(Preferences)
        }
    )


def change(**choices: str | int | bool) -> None:
    stored = _file()
    for name, value in choices.items():
        stored.setValue(name, value)
