"""What joins the table screen to whichever host deals the match."""

from doublesix_page.messages import FromWorker, ToWorker
from doublesix_page.ui.markup import Child
from doublesix_page.ui.screen import Activity, Screen
from doublesix_page.words import N_


class MatchScreen(Screen):
    """The screen at which a match is played."""

    def receive(self, message: FromWorker) -> None:
        raise NotImplementedError


class MatchConnection(Activity):
    """The screen calls these. The connection hands the host's messages to `screen.receive`."""

    assists = False  # hints and odds are to be had
    needs_engine = False
    heading = ""  # shown in place of the round and the target
    way_out = N_("Menu")  # where `to_menu` leads
    match_id = ""
    group = ""  # which record the result belongs to
    record: str | None = None  # as text; None while it would give away tiles still in play
    screen = MatchScreen()

    def send(self, message: ToWorker) -> None:
        raise NotImplementedError

    def pause(self) -> int:
        """Milliseconds before a move made on the player's behalf."""
        return 0 if self.instant else 600

    def take_back_warning(self) -> str:
        """What to say before a move is taken back; nothing if it costs nothing."""
        return ""

    def resign_warning(self) -> str:
        """What to say before resigning; nothing if nobody may resign."""
        return ""

    def banner(self) -> Child:
        """Markup to show above the table."""
        return None

    def tools(self) -> Child:
        """Buttons to add to the table's header."""
        return None

    def emblem(self, seat: int) -> Child:
        """Markup to show before a seat's name."""
        return None

    def epilogue(self) -> tuple[Child, Child]:
        """For the match's end: what it counted for, as text or markup, and a way to play again."""
        return "", None

    def hand_orders(self) -> dict[str, list[int]]:
        """How the hands were arranged, as `keep_hand_orders` was last told."""
        return {}

    def keep_hand_orders(self, orders: dict[str, list[int]]) -> None:
        """Stores them with the match, to outlast a restart."""

    def settings_changed(self) -> None:
        """The settings dialog was closed."""

    def to_menu(self) -> None:
        raise NotImplementedError


class ScriptedConnection(MatchConnection):
    """A lesson or a puzzle. Its banner does the talking, and the player picks every end."""

    cheers = True  # a win is celebrated

    def pointed_move(self) -> str:
        """A move to mark on the table, as a hint's is."""
        raise NotImplementedError

    def holdup(self) -> str:
        """What to tell a player who moves too soon, if the wait is not for another seat."""
        raise NotImplementedError

    def headline(self) -> str:
        """Shown in place of who won."""
        return ""
