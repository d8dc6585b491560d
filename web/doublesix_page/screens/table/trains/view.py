"""A table of trains: the frame that every table has, around its own felt and hand."""

from doublesix_page.messages import FromWorker

from ..parts.felt import Felt
from ..parts.hand import Hand
from ..view import TableView
from .felt import TrainsFelt
from .rack import Rack


class TrainsView(TableView):
    looks = ".of-trains"

    def parts(self) -> tuple[Felt, Hand]:
        self._rack = Rack(self.play)
        return TrainsFelt(self.play), self._rack

    def receive(self, message: FromWorker) -> None:
        if message["type"] == "longest":
            self._rack.take_longest(message)
        super().receive(message)
