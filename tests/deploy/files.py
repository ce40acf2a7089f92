"""The commands that the deployment's files hold."""

import json
import re
import shlex

from tests.support.nginx import DEPLOY


def unfolded(name):
    return (DEPLOY / name).read_text(encoding="utf-8").replace("\\\n", "")


def dockerfile_command(instruction):
    return json.loads(re.search(rf"^{instruction} .*?(\[.*)", unfolded("Dockerfile"), re.M)[1])


def unit_command(unit, key="ExecStart", instance=""):
    line = re.search(rf"^{key}=(.*)", unfolded(f"systemd/{unit}"), re.M)[1]
    return shlex.split(line.replace("%i", instance))
