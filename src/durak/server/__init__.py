"""A host of the service on the network. `run.serve` starts it; docs/protocol.md is its protocol.

Nothing is imported here, because the worker processes need none of it.
"""
