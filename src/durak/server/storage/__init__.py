"""The database that keeps tables and games."""
