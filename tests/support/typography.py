"""What French text must not hold: straight quotes, three dots, a mark that can begin a line."""

import re

BAD_TYPOGRAPHY = re.compile(r"""['"]|\.\.\.|«[^\xa0]|[^\xa0][»?!;]|[^\xa0\d]:""")
