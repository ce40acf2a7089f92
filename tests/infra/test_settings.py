import re
from pathlib import Path

from infra.settings import PREFIX, Settings


def test_the_hosting_guide_lists_every_setting_with_its_default():
    guide = (Path(__file__).parents[2] / "docs/hosting.md").read_text(encoding="utf-8")
    table = guide.partition("\n## Settings\n")[2].partition("\n## ")[0]
    # A default that is no plain value is told in words, without backquotes.
    listed = re.findall(rf"^\| `{PREFIX}(\w+)` \| (?:`(.+?)`)?", table, re.M)
    assert sorted(listed) == sorted(
        (name.upper(), str(field.default) if isinstance(field.default, str | int | float) else "")
        for name, field in Settings.model_fields.items()
    )
