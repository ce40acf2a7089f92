"""The game itself. Standard library only; time and randomness come in as arguments."""
