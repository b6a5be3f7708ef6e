"""The gate and the ledger's promises, in front of other people's agents."""
