"""Calls that were recorded elsewhere, scored with no labels."""
