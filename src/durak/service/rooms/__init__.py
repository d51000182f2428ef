"""A room is a table in use: who is connected, and the bots and clocks that move it on."""
