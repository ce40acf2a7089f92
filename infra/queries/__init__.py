"""Everything that reads for a screen. A query changes nothing."""
