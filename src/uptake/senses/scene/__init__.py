"""What is in view: who names it, and the watcher that remembers it."""
