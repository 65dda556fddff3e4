"""What fills the window: the demonstration, or the signed-in kiosk."""

from neurokiosk.report import wording
from neurokiosk.ui.language import tr
from neurokiosk.ui.tools.devices import DevicesPage
from neurokiosk.ui.tools.display import DisplayPage
from neurokiosk.ui.tools.room import RoomCheckPage
from neurokiosk.ui.visit.flow import VisitFlow
from neurokiosk.ui.window import Content, KioskWindow
from neurokiosk.visit import Letterhead, Patient, Policy, Visit
from neurokiosk.workflow.sources import Source


def demonstration(source: Source) -> Content:
    """One generated visit after another, with no store."""
    flow = VisitFlow(source)

    def begin() -> None:
        patient = Patient(name=tr("Demonstration patient"), age=68, handedness="right")
        flow.start(Visit(patient=patient, demonstration=True), Policy(), Letterhead())

    flow.finished.connect(begin)
    begin()
    return Content(flow, flow, banner=tr(wording.DEMONSTRATION))


def kiosk(window: KioskWindow, replay: Source | None = None, *, vowel: bool = False) -> Content:
    from neurokiosk.ui.staff.area import StaffArea  # the demonstration loads nothing of the store

    flow = VisitFlow(replay, vowel=vowel)
    tools = {
        tr("Room check"): lambda: RoomCheckPage(replay),
        tr("Devices"): DevicesPage,
        tr("Language"): lambda: DisplayPage(
            on_language=window.change_language, on_reviewed=window.refresh_bar
        ),
    }
    area = StaffArea(flow, tools)
    banner = tr("Replaying recordings: the camera and microphone are off") if replay else ""
    return Content(area, flow, banner, area.can_close, area.shut_down)
