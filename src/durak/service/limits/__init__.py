"""The bounds on what one address may use, and taking turns within them."""
