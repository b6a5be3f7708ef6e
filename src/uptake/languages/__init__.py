"""What differs by language. Each has a folder here, and `contract` says what a folder holds."""
