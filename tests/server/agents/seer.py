"""Knows three things, each by its colour."""

from uptake import Agent

THINGS = ("tomato", "cucumber", "blueberry")

agent = Agent(scene=lambda picture: [THINGS[picture.mean(axis=(0, 1)).argmax()]])
