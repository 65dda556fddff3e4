"""A visit's report, as PDF/A-3b with its FHIR bundle attached."""

import io
import threading
from collections.abc import Sequence

from reportlab.platypus import BaseDocTemplate, Flowable, KeepInFrame, PageBreak

from neurokiosk.report import wording
from neurokiosk.report.archival import archive
from neurokiosk.report.detail_pages import detail_pages
from neurokiosk.report.fhir import render_fhir
from neurokiosk.report.stationery import TITLE, ReportSheet, Stationery
from neurokiosk.report.summary_page import summary_page
from neurokiosk.visit import Letterhead, Visit

_PLAIN = Letterhead()
_CHART_HEIGHTS_PT = (62, 125)
# reportlab shares each font, and a position in its file, between all documents.
_ONE_AT_A_TIME = threading.Lock()


def _first_page(visit: Visit, stationery: Stationery) -> Flowable:
    """The tap traces take the room that is left; if there is none, the whole page shrinks."""
    width_pt, height_pt = stationery.width_pt, stationery.height_pt
    least_pt, most_pt = _CHART_HEIGHTS_PT
    trial = summary_page(visit, width_pt, chart_pt=least_pt)
    spare_pt = height_pt - 1 - sum(block.wrap(width_pt, height_pt)[1] for block in trial)
    chart_pt = min(most_pt, least_pt + max(0, spare_pt))
    page = summary_page(visit, width_pt, chart_pt=chart_pt)
    return KeepInFrame(width_pt, height_pt, page, mode="shrink")


def render_pdf(
    visit: Visit, *, letterhead: Letterhead = _PLAIN, earlier: Sequence[Visit] = ()
) -> bytes:
    """The same visit always gives the same bytes. Of `earlier`, only older visits are shown."""
    bundle = render_fhir(visit, None)
    stationery = Stationery(visit, letterhead)
    output = io.BytesIO()
    with _ONE_AT_A_TIME:
        document = BaseDocTemplate(
            output,
            pagesize=stationery.paper_pt,
            pageTemplates=[stationery],
            invariant=True,
            pageCompression=0,  # pikepdf compresses it, and faster
        )
        story = [
            _first_page(visit, stationery),
            PageBreak(),
            *detail_pages(visit, earlier, stationery.width_pt),
        ]
        document.build(story, canvasmaker=ReportSheet)
    title = f"{TITLE}. {wording.DEMONSTRATION}" if visit.demonstration else TITLE
    return archive(output.getvalue(), bundle, title=title, created=visit.started)
