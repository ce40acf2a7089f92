"""A private room: its state, and what may be asked of it."""
