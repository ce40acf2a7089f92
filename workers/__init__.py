"""Celery tasks: deal and solve grids, settle rounds."""
