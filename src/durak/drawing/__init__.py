"""A position drawn: as text by `diagram`, and with the page's cards by `picture`."""
