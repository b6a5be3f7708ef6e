"""Real Pipecat and LiveKit agents on local models, without and with the guard."""
