"""Why a server could not be started."""


class CannotStart(Exception):
    """The server can't run as it was asked to. The message says why and what to do."""
