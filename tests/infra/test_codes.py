import pytest

from infra.names import read_code


@pytest.mark.parametrize(
    "typed",
    ["acd-efg-347", "ACD–EFG—347", "ACD‑EFG−347.", "«\xa0ACD EFG 347\xa0»", "(ACD_EFG\u200b347)\n"],
)
def test_a_code_is_read_through_whatever_a_message_puts_around_it(typed):
    assert read_code(typed) == "ACDEFG347"


@pytest.mark.parametrize("typed", ["", "--.", "ACD-EFG-340", "ACDé"])
def test_anything_else_is_no_code(typed):
    assert read_code(typed) is None
