"""The pictures that links unfurl with, and that players share."""
