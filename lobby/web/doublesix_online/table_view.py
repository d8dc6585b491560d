"""A friends' table as the lobby last described it."""

from doublesix_page.messages import Named, Seating
from doublesix_page.type_names import TYPE_CHECKING
from doublesix_page.ui.markup import Markup, el
from doublesix_page.words.formats import listed
from doublesix_page.words.names import player_name, seat_title

from . import avatars
from .messages import Friend, TableStatus, ToLobby

if TYPE_CHECKING:

    class GameSeating(Seating):
        preset: str  # each game has its own characters


class TableView:
    """One for a session, so that a screen that holds it sees each change."""

    def __init__(self, told: TableStatus) -> None:
        self.told = told
        self.link = ""
        self.qr: list[str] = []

    @property
    def people(self) -> list[tuple[int, Friend]]:
        return [(seat, friend) for seat, friend in enumerate(self.told["seats"]) if friend]

    @property
    def me(self) -> Friend:
        return self.at(self.told["seat"])

    @property
    def hosting(self) -> bool:
        return self.told["seat"] == self.told["host"]

    @property
    def dealt_in(self) -> bool:
        return self.told["playing"] and not self.me["waiting"]

    @property
    def in_pairs(self) -> bool:
        return len(set(self.told["sides"])) < len(self.told["sides"])

    def at(self, seat: int) -> Friend:
        return dict(self.people)[seat]

    def seat_of(self, player: str) -> int | None:
        return {friend["id"]: seat for seat, friend in self.people}.get(player)

    def claim(self, seat: int) -> "ToLobby | None":
        """Somebody who follows the link from another browser is given a free seat at first."""
        if self.at(seat)["here"] or self.dealt_in or self.me["won"]:
            return None
        return {"type": "claim", "code": self.told["code"], "player": self.at(seat)["id"]}

    def name(self, seat: int) -> str:
        """As in the match: namesakes are numbered."""
        return player_name(self._seating(), seat)

    def names(self, seats: list[int]) -> str:
        return listed([self.name(seat) for seat in seats])

    def computer(self, seat: int) -> str:
        return seat_title(self._seating(), seat)

    def face(self, seat: int) -> Markup:
        friend = self.at(seat)
        picture = avatars.picture("computer" if friend["stand_in"] else friend["avatar"])
        return picture if friend["here"] or friend["stand_in"] else el("span.absent", picture)

    def _seating(self) -> "GameSeating":
        told = self.told
        players: list[Named] = [
            {
                "level": "human" if friend else told["level"],
                "name": "",
                "typed": friend["name"] if friend else "",
                "side": side,
            }
            for friend, side in zip(told["seats"], told["sides"])
        ]
        return {"preset": told["preset"], "players": players}
