"""What builds the project. None of it is in the wheel."""
