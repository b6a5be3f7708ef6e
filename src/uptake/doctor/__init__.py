"""`uptake doctor`: whether this machine can hold calls, and the cure for whatever keeps it from that."""
