"""What every reader of other people's text, JSON and YAML shares."""
