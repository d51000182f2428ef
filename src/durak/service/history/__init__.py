"""Games that have ended: keeping, finding, importing and exporting them."""
