"""The other host of the service: a browser's worker."""
