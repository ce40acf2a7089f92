"""Everything that changes the game. Each command loads, decides, then appends."""
