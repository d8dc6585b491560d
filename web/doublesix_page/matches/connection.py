"""What joins the table screen to whichever host deals the match."""

from doublesix_page.messages import FromWorker, ToWorker
from doublesix_page.type_names import Action, Any
from doublesix_page.ui.markup import Child
from doublesix_page.ui.screen import Screen
from doublesix_page.words import N_


class MatchScreen(Screen):
    """The screen at which a match is played."""

    def receive(self, message: FromWorker) -> None:
        raise NotImplementedError


class MatchConnection:
    """The screen calls these. The connection hands the host's messages to `screen.receive`."""

    assists = False  # hints and odds are to be had
    instant = False
    needs_engine = False
    scripted = False  # a lesson or a puzzle: its banner talks, and the player picks every end
    heading = ""  # shown in place of the round and the target
    way_out = N_("Menu")  # where `to_menu` leads
    cheers = True  # a win is celebrated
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

    def pointed_move(self) -> str:
        """A move to mark on the table, as a hint's is."""
        return ""

    def holdup(self) -> str:
        """What to tell a player who moves too soon, if the wait is not for another seat."""
        return ""

    def tools(self) -> Child:
        """Buttons to add to the table's header."""
        return None

    def emblem(self, seat: int) -> Child:
        """Markup to show before a seat's name."""
        return None

    def headline(self) -> str:
        """Shown in place of who won."""
        return ""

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

    def ask_to_leave(self, go: Action) -> None:
        """As a screen's."""
        go()

    def bookmark(self) -> list[Any] | None:
        """As a screen's."""
        return None

    def stored_elsewhere(self, name: str) -> None:
        """Another tab changed a stored document."""

    def revive(self) -> None:
        """The worker was restarted."""

    def leave(self) -> None:
        """The table screen is closed for good."""
