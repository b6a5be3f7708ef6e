"""One OpenAI-compatible server that lends the peers the models of Uptake."""
