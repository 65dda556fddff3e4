"""The audit log, for an administrator."""

from neurokiosk.records.audit import Action, Entry
from neurokiosk.ui.language import noted, tr
from neurokiosk.ui.layouts import STRETCH, add
from neurokiosk.ui.staff import words
from neurokiosk.ui.staff.desk import Desk
from neurokiosk.ui.staff.exports import export_table
from neurokiosk.ui.staff.forms import search_box
from neurokiosk.ui.staff.table import Cell, Table
from neurokiosk.ui.widgets import Button, Label, Page
from neurokiosk.workflow.exports import export_audit_log

MOST_ENTRIES = 500

ACTIONS = {
    Action.SIGNED_IN: noted("Signed in"),
    Action.SIGN_IN_FAILED: noted("Wrong password"),
    Action.REFUSED: noted("Was refused"),
    Action.LISTED: noted("Saw a list"),
    Action.VIEWED: noted("Viewed"),
    Action.REGISTERED: noted("Registered"),
    Action.EDITED: noted("Edited"),
    Action.QUEUED: noted("Queued"),
    Action.UNQUEUED: noted("Took off the queue"),
    Action.VISIT_SAVED: noted("Saved a visit"),
    Action.MEDIA_SAVED: noted("Kept a recording"),
    Action.MEDIA_ERASED: noted("Erased recordings"),
    Action.CONSENT_WITHDRAWN: noted("Consent withdrawn"),
    Action.FOLLOWED_UP: noted("Followed up"),
    Action.BOX_PAIRED: noted("Paired a box"),
    Action.BOX_SYNCED: noted("Synced a box"),
    Action.BOX_UNPAIRED: noted("Unpaired a box"),
    Action.HOME_ERASED: noted("Erased home data"),
    Action.DIARY_CHANGED: noted("Changed a diary"),
    Action.PATIENTS_MERGED: noted("Merged patients"),
    Action.EXPORTED: noted("Exported"),
    Action.ERASED: noted("Erased"),
    Action.BACKED_UP: noted("Backed up"),
    Action.RESTORED: noted("Restored"),
    Action.BACKUP_MERGED: noted("Merged a backup"),
    Action.SETTING_CHANGED: noted("Changed a setting"),
    Action.ACCOUNT_CHANGED: noted("Changed an account"),
    Action.RECOVERY_KEY_SHOWN: noted("Saw the recovery key"),
}


def _cells(entry: Entry) -> list[Cell]:
    action = tr(ACTIONS[entry.action])
    return [words.time_text(entry.time), entry.staff, action, entry.record_number, entry.detail]


class AuditPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        box = search_box(tr("Search by staff name or record number"), self._search)
        columns = {tr("Time"): 21, tr("Staff"): 17, tr("Action"): 22, tr("Record number"): 20}
        self._table = Table(tr("Audit log"), columns | {tr("Details"): 20}, _cells)
        shown = tr("The latest {count} matching entries are shown.", count=MOST_ENTRIES)
        add(self.body, box, (self._table, 1), Label(shown, "small"))
        export = Button(
            tr("Export the whole log"), lambda: export_table(desk, "audit.csv", export_audit_log)
        )
        self.add_buttons(STRETCH, export)
        self._search("")

    def _search(self, text: str) -> None:
        self._desk.load(
            self, lambda session: session.audit_log(text, MOST_ENTRIES), self._table.fill
        )
