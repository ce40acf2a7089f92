"""The pages, in real Chromium against a real server."""

import pytest

pytest.register_assert_rewrite("tests.e2e.inspection")
