"""The compiled `kernel`, and the ways into it from a view."""
