"""Several processes on one PostgreSQL database, each serving some of the tables."""
