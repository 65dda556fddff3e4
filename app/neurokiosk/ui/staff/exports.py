"""Export a day's reports and summary, and the research table."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from PySide6.QtWidgets import QComboBox

from neurokiosk.records import visits
from neurokiosk.records.pairings import pairings_of
from neurokiosk.records.session import Session
from neurokiosk.ui.dialogs import choose_folder, choose_new_file
from neurokiosk.ui.language import tr
from neurokiosk.ui.layouts import STRETCH, add, row
from neurokiosk.ui.staff import words
from neurokiosk.ui.staff.desk import Desk
from neurokiosk.ui.staff.pages import offer
from neurokiosk.ui.widgets import Button, Field, Label, Page
from neurokiosk.workflow import exports
from neurokiosk.workflow.home_exports import export_cohort


def export_reports(desk: Desk, which: Callable[[Session], list[str]]) -> None:
    if folder := choose_folder(desk, tr("Choose a folder for the reports")):
        desk.work(
            lambda session: len(exports.export_reports(session, which(session), folder)),
            lambda count: desk.tell(
                tr("Reports saved to {place}: {count}", place=folder, count=count)
            ),
        )


def export_table(desk: Desk, file_name: str, write: Callable[[Session, Path], object]) -> None:
    if path := choose_new_file(desk, tr("Save the table"), file_name):
        desk.work(
            lambda session: write(session, path),
            lambda _: desk.tell(tr("Saved to {place}", place=path)),
        )


class ExportsPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(tr("Exports"))
        self._desk = desk
        self._days = [date.today()]
        self._day = QComboBox()
        self._day.addItem(tr("Today"))
        self._day.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        cohort = offer(
            tr("Cohort table"),
            tr("Each home's biomarkers and cognitive diagnosis, without names, numbers or dates."),
            Button(
                tr("Export the cohort"), lambda: export_table(desk, "cohort.csv", export_cohort)
            ),
        )
        cohort.hide()
        desk.load(self, lambda session: bool(pairings_of(session)), cohort.setVisible)
        add(
            self.body,
            row(Field(tr("Day"), self._day), STRETCH),
            offer(
                tr("The day's reports"),
                tr("A PDF and a FHIR file for each visit, for the clinic's record system."),
                Button(tr("Export the reports"), self._reports),
            ),
            offer(
                tr("Day summary"),
                tr("One spreadsheet of who was seen, with each result."),
                Button(tr("Export the summary"), self._summary),
            ),
            offer(
                tr("Research table"),
                tr("Every visit's measures and diagnosis, without names, numbers or dates."),
                Button(tr("Export the table"), self._research),
            ),
            cohort,
            Label(
                tr("Exported files are not encrypted. Do not leave them on this laptop."), "muted"
            ),
            STRETCH,
        )
        desk.load(self, visits.days_with_visits, self._offer_days)

    def _offer_days(self, days: list[date]) -> None:
        earlier = [day for day in days if day not in self._days]
        self._days += earlier
        self._day.addItems([words.day_text(day, "dddd d MMMM yyyy") for day in earlier])

    def _reports(self) -> None:
        day = self._days[self._day.currentIndex()]
        export_reports(self._desk, lambda session: exports.finished_on(session, day))

    def _summary(self) -> None:
        day = self._days[self._day.currentIndex()]
        export_table(
            self._desk,
            f"summary-{day}.xlsx",
            lambda session, path: exports.export_day_summary(session, day, path),
        )

    def _research(self) -> None:
        export_table(self._desk, "research.csv", exports.export_research)
