"""A visitor's connection to his table, in the hands of a test."""

import json


class Wire:
    """For a visitor who is `wired`. `up` and `down` say whether messages get there and back.

    The socket looks open either way. `alter` may change a message on its way, in either direction.
    """

    def __init__(self, visitor, alter=lambda message: None):
        self.up = self.down = self._accepting = True
        self._alter, self._held = alter, None
        visitor.tab.relay = self._relay

    def _relay(self, near):
        if not self._accepting:
            near.close(code=1013)
            return
        self.up = self.down = True
        self.near, self._far = near, near.connect_to_server()
        far = self._far
        near.on_message(lambda text: self.up and far.send(self._altered(text)))
        far.on_message(lambda text: self.down and self._send_down(self._altered(text)))

    def _altered(self, text):
        message = json.loads(text)
        self._alter(message)
        return json.dumps(message)

    def hold(self):
        """Keep back what the server sends, until `release`."""
        self._held = []

    def release(self):
        held, self._held = self._held, None
        for text in held:
            self.near.send(text)

    def _send_down(self, text):
        (self.near.send if self._held is None else self._held.append)(text)

    def go_silent(self):
        self.up = self.down = False

    def cut(self):
        """Close the socket, and let no other open until `mend`."""
        self._accepting = False
        self._far.close(code=3000)

    def mend(self):
        self._accepting = True
