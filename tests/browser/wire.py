"""A visitor's connection to his table, in the hands of a test."""

import json


class Wire:
    """For a visitor who is `wired`. `up` and `down` say whether messages get there and back.

    The socket looks open either way. `alter` may change a message on its way, in either direction.
    """

    def __init__(self, visitor, alter=lambda message: None):
        self.up = self.down = self._accepting = True
        self._alter = alter
        visitor.tab.relay = self._relay

    def _relay(self, near):
        if not self._accepting:
            near.close(code=1013)
            return
        self.up = self.down = True
        self.near, self._far = near, near.connect_to_server()
        far = self._far
        near.on_message(lambda text: self.up and far.send(self._altered(text)))
        far.on_message(lambda text: self.down and near.send(self._altered(text)))

    def _altered(self, text):
        message = json.loads(text)
        self._alter(message)
        return json.dumps(message)

    def go_silent(self):
        self.up = self.down = False

    def cut(self):
        """Close the socket, and let no other open until `mend`."""
        self._accepting = False
        self._far.close(code=3000)

    def mend(self):
        self._accepting = True
