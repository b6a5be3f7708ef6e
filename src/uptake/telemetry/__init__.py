"""What an operator sees of calls: logs, spans and metrics. None of it holds what was said."""
