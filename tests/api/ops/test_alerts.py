import re
import subprocess
from pathlib import Path

import pytest

from tests.support.app import local_site
from tests.support.cli import invoke
from tests.support.fixtures import require
from tests.support.programs import PROMTOOL

ROOT = Path(__file__).parents[3]
RULES = (ROOT / "infra/deploy/alerts.yml").read_text(encoding="utf-8")
GUIDE = (ROOT / "docs/operations.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def metrics(tmp_path_factory):
    folder = tmp_path_factory.mktemp("metrics")
    with local_site(folder, ops_token="sesame") as site:
        invoke(folder, "backup")
        return site.visitor("sesame").get("/metrics").text


def promtool(*arguments, input=""):
    command = [require(PROMTOOL), *arguments]
    run = subprocess.run(command, input=input, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout + run.stderr


@pytest.mark.release
def test_each_alert_fires_once_and_only_when_it_should():
    promtool("test", "rules", Path(__file__).with_name("alerts_test.yml"))


@pytest.mark.release
def test_the_metrics_follow_the_conventions_of_prometheus(metrics):
    promtool("check", "metrics", input=metrics)


def test_the_rules_and_the_guide_name_the_metrics_that_the_site_gives(metrics):
    given = set(re.findall(r"^# TYPE (\w+)", metrics, re.MULTILINE))
    assert set(re.findall(r"chasse_\w+", RULES)) <= given
    assert set(re.findall(r"`(chasse_\w+)", GUIDE)) == given


def test_the_runbook_has_an_entry_for_each_alert():
    alerts = re.findall(r"alert: (\w+)", RULES)
    assert re.findall(r"^### (Chasse\w+)", GUIDE, re.MULTILINE) == alerts
    assert re.findall(r"operations\.md#(\w+)", RULES) == [alert.lower() for alert in alerts]
