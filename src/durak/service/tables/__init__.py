"""A table as plain state, and as the text that the store keeps."""
