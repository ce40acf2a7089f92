"""One round: its state, what may be asked of it, its final count and its replay."""
