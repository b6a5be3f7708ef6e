"""Answers quoted from a folder of documents, or from the web."""
