"""The compiled kernel: the rules on bitboards, the solver, the network and the search."""
