from ipaddress import ip_network

import pytest

from api.http.proxies import behind_proxies
from infra.settings import Settings


@pytest.mark.parametrize(
    ("peer", "forwarded", "address", "scheme"),
    [
        ("203.0.113.9", "198.51.100.1", "203.0.113.9", "http"),
        ("127.0.0.1", "198.51.100.1, 203.0.113.9", "203.0.113.9", "https"),
        ("127.0.0.1", "198.51.100.1, 203.0.113.9, 127.0.0.2", "203.0.113.9", "https"),
        ("127.0.0.1", "", "127.0.0.1", "https"),
        ("127.0.0.1", "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::/64", "https"),
        ("::ffff:203.0.113.9", "", "203.0.113.9", "http"),
    ],
)
def test_forwarded_headers_are_believed_from_configured_proxies_alone(
    peer, forwarded, address, scheme
):
    app = behind_proxies(
        lambda environ, _: environ, Settings(trusted_proxies=(ip_network("127.0.0.0/8"),))
    )
    headers = {"HTTP_X_FORWARDED_FOR": forwarded, "HTTP_X_FORWARDED_PROTO": "https"}
    seen = app({"REMOTE_ADDR": peer, "wsgi.url_scheme": "http", **headers}, None)
    assert seen == {"REMOTE_ADDR": address, "wsgi.url_scheme": scheme}
