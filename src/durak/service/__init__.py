"""All that a host of Durak does, with no framework, database or engine of its own.

`api.Service` is the way in, and `context.Context` is what a host gives it. Its answers are the JSON
values of the protocol. Nothing is imported here, so that a worker process starts fast.
"""
