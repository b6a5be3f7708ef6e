"""Learning when to speak: recordings, the environment that replays them, supervised fitting and GRPO."""
