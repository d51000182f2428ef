"""All that knows what earlier versions stored. It runs once, when a database is opened."""
