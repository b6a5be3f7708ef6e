"""Uptake beside Pipecat and LiveKit Agents, on the same audio and the same models."""
