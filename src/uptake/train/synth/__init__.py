"""Bench scenarios, made from a user's tools and role."""
