"""The other host of the service: a browser's worker, and the build of the site that it comes in."""
