"""What clients may ask and what they are told, for every host."""
