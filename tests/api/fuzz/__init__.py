"""Generated bad input, on every route and every socket message."""
