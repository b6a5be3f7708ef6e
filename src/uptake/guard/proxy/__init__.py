"""The guard between a client and an agent that speak one of OpenAI's protocols. Messages in, messages out: no I/O."""
