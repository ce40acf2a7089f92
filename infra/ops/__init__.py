"""Watching and mending settlement: operational records, and what the ops pages read."""
