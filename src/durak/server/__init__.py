"""A host of the service on the network, which `run.serve` starts.

Nothing is imported here, because the worker processes need none of it.
"""
