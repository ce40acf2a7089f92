"""Players play while things break, then a checker holds what they were told against the store."""
