"""What is done to a host to make its samples. Each runs on the release and on today's code."""

import contextlib
import io
import json

from doublesix_table.session import Session
from doublesix_tools.cli import main


class Worker:
    """A session whose clock stands still, so that no thinking is cut short."""

    def __init__(self):
        self.exchanges = []
        self._session = Session(lambda text: self._replies.append(json.loads(text)), lambda: 0.0)

    def send(self, message):
        self._replies = []
        self._session.receive(json.dumps(message))
        while self._session.work() is not None:
            pass
        self.exchanges.append([message, self._replies])
        return self._replies


def printed(folder, record, command, *flags):
    path = folder / "record.json"
    path.write_text(record, encoding="utf-8")
    with contextlib.redirect_stdout(io.StringIO()) as output:
        assert main([command, str(path), *flags]) == 0
    return output.getvalue()
