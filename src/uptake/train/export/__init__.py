"""Calls as a data set for other people's models."""
