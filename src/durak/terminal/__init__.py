"""Games and results as text for a terminal."""
