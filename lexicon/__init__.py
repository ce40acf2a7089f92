"""Which words exist, and which of them a grid holds."""
