"""Copying a whole site to a file, and from there into an empty database of either kind."""
