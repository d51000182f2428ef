"""The processes in which bots and analysis run. Nothing is imported here, so they start fast."""
