"""Clauses and possible values. What a phrase is for shows in its particle, and what a clause is, at its end."""

from uptake.languages.japanese.grammar.parsing import parse
from uptake.languages.japanese.grammar.transcripts import EXPECTED, counts, may_be_misheard, prompt, tidied

__all__ = ["EXPECTED", "counts", "may_be_misheard", "parse", "prompt", "tidied"]
