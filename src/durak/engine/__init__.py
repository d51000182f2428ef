"""The search, and the compiled `kernel` that it calls."""
