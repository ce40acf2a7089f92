"""Storage and wiring."""
