"""Agents at the other end of a WebSocket. The bench is their client, or their telephone company."""
