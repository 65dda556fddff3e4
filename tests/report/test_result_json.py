import json

from neurokiosk.report.result_json import render_json
from neurokiosk.visit import Outcome
from support import reports
from support.visits import make_visit


def test_it_holds_the_result_and_each_task():
    result = json.loads(render_json(make_visit(Outcome.NO_SIGNS)))
    assert result["outcome"] == "no_signs"
    assert (result["probability"], result["interval"]) == (0.11, [0.05, 0.2])
    assert (result["grounds"], result["provider"]) == (["low_score"], "CPUExecutionProvider")
    right = result["tasks"]["right"]
    assert (right["status"], right["reason"], right["scored"]) == ("ok", None, True)
    assert right["measures"]["tap_count"] == 10
    assert right["features"]["frequency_mean_trimmed"] == 3.5
    assert right["quality"]["frame_rate_hz"] == 30


def test_a_task_without_measures_has_a_status_and_a_reason():
    result = json.loads(render_json(reports.patchy()))
    for task, status in (("right", "retake"), ("left", "skipped"), ("smile", "skipped")):
        assert result["tasks"][task]["status"] == status
        assert result["tasks"][task]["reason"]
        assert result["tasks"][task]["measures"] == {}
    assert result["symptoms"] is None
    assert len(result["cautions"]) == 2


def test_not_assessable_carries_no_probability():
    result = json.loads(render_json(make_visit(Outcome.NOT_ASSESSABLE)))
    assert (result["probability"], result["interval"]) == (None, None)


def test_it_does_not_depend_on_who_or_when():
    assert render_json(reports.named("Bo", number=1, day=5)) == render_json(make_visit())
