import re
import ssl
from pathlib import Path

import pytest
from kombu import Connection

from infra.errors import SetupError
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


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("TOURNAMENT_TIMES", "21h", "such as 12:30,21:00"),
        ("TOURNAMENT_TIMES", "21:00,none", "such as 12:30,21:00"),
        ("DATA_DIR", "~no-such-user/data", "no home folder"),
        ("DATABASE_URL", "sqlite://data/chasse.db", "sqlite:///FILE"),
        ("DATABASE_URL", "sqlite:///chasse.db?timeout=long", "sqlite:///FILE"),
        ("REDIS_URL", "redis://127.0.0.1/chasse", "such as redis://"),
        ("REDIS_URL", "redis://user:hunter2/x@127.0.0.1", "such as redis://"),
        ("REDIS_URL", "redis://127.0.0.1?password=hunter2", "no option password"),
        ("REDIS_URL", "redis://127.0.0.1?ssl_ca_certs=ca.pem", "no option ssl_ca_certs"),
        ("ORIGINS", "https://a.example, b.example", "such as https://"),
        ("ORIGINS", "https://*.example.org", "such as https://"),
        ("PUBLIC_URL", "jeu.example.org", "such as https://"),
        ("PUBLIC_URL", "https://jeu.example.org:http", "such as https://"),
        ("PUBLIC_URL", "https://ana:hunter2@jeu.example.org", "such as https://"),
        ("PUBLIC_URL", "https://example.org/jeu", "no path"),
        ("OPS_TOKEN", "clé-hunter2", "ASCII"),
        ("SECRET_KEY", "hunter2\udcff", "unicode"),
    ],
)
def test_a_value_that_would_fail_later_is_refused_at_once(monkeypatch, name, value, cause):
    monkeypatch.setenv(PREFIX + name, value)
    with pytest.raises(SetupError, match=f"^{PREFIX}{name}: .*{cause}") as refusal:
        Settings.load()
    assert "hunter2" not in str(refusal.value)


def test_values_are_taken_as_people_paste_them(monkeypatch):
    monkeypatch.setenv("CHASSE_OPS_TOKEN", "sesame\r\n")
    monkeypatch.setenv("CHASSE_ORIGINS", "https://Jeu.example.org/, http://127.0.0.1:8000")
    monkeypatch.setenv("CHASSE_PUBLIC_URL", "HTTPS://École.example.org:443/")
    settings = Settings.load()
    assert settings.public_url == "https://xn--cole-9oa.example.org"
    assert settings.ops_token == "sesame"
    assert settings.origins == ("https://jeu.example.org", "http://127.0.0.1:8000")


@pytest.mark.parametrize(
    ("options", "check"),
    [
        ("", ssl.CERT_REQUIRED),
        ("?ssl_ca_certs=ca.pem", ssl.CERT_REQUIRED),
        ("?ssl_cert_reqs=none", ssl.CERT_NONE),
    ],
)
def test_the_queue_checks_the_certificate_of_redis_unless_told_not_to(options, check):
    url = Settings(redis_url=f"rediss://127.0.0.1/0{options}").redis_url
    assert Connection(url).ssl["ssl_cert_reqs"] == check
