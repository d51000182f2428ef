"""JSON for what is written at every move. The standard library's would take a fifth of its time."""

import orjson


def encode(value: object) -> str:
    return orjson.dumps(value, default=list).decode()  # The default is for named tuples.
