"""What the rules raise."""


class NotationError(ValueError):
    """Text that is not a card, a move or a record. The message says why."""


class IllegalMove(ValueError):
    """A move that the rules refuse. The message says why, and `code` names the reason."""

    def __init__(self, message: str, code: str = "illegal") -> None:
        super().__init__(message)
        self.code = code


def quoted(value: object) -> str:
    """Someone's input, made short and harmless enough for a message."""
    text = repr(value)
    return text if len(text) <= 40 else text[:37] + "..."
