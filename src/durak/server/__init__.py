"""The table server. Its protocol is in docs/protocol.md, and `run.serve` starts it.

From the inside out: a `table` is plain state, a `room` gives one its sockets, bots and disk, the
`hall` holds the rooms in use, and `sockets` and `routes` speak the `protocol` behind the `guard`.
Nothing is imported here, because the thinking workers need none of it.
"""
