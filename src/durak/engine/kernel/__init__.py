"""All that is compiled: the rules on bitboards, the solver, the networks and the playouts.

These functions never allocate. Their data are records, declared as annotated classes, and
`p` is always a `Position`. Masks stay in `int64`.
"""
