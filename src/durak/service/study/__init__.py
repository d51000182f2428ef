"""Hints, reviews, puzzles and advice, worked out within limits."""
