"""JSON for what is written at every move. The standard library's would take a fifth of its time."""

try:
    import orjson
except ImportError:  # On Python 3.15, where installing it may take a Rust compiler.
    from durak.service.protocol.encoding import encode
else:

    def encode(value: object) -> str:
        return orjson.dumps(value, default=list).decode()  # The default is for named tuples.


__all__ = ["encode"]
