"""The list of waiting players, their challenges, and an invitation by link."""

from doublesix_page.board import tiles
from doublesix_page.matches.sharing import copy_button
from doublesix_page.platform import browser
from doublesix_page.platform.sound import sound
from doublesix_page.ui import widgets
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _, pgettext
from doublesix_page.words.formats import sentence
from doublesix_page.words.names import GAME_NAMES
from doublesix_page.words.phrases import reason_of

from .. import avatars, profile, saved_seats, sentences
from ..client import Client, OnlineScreen
from ..messages import (
    Challenged,
    ChallengeEnded,
    FromLobby,
    Invited,
    ListChanged,
    Listed,
    WholeList,
)

PAGE = 30  # players drawn at a time


class _Challenge:
    def __init__(self, message: Challenged, own_id: str) -> None:
        self.id, self.game = message["challenge"], message["game"]
        self.sent = message["from"]["id"] == own_id
        self.other = message["to"] if self.sent else message["from"]
        self.ends = browser.now() + message["seconds"] * 1000


class WaitingListScreen(OnlineScreen):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._game = profile.load(self.app)["game"]
        self._shown = PAGE
        self._invited = bool(saved_seats.invitation(self.app))  # outlasts the connection
        self.disconnected()

    def disconnected(self) -> None:
        self._listed = False
        self._order: list[str] = []  # longest waiting first
        self._players: dict[str, Listed] = {}
        self._challenges: list[_Challenge] = []
        self._invitation: Invited | None = None

    def join(self) -> None:
        self.client.send({"type": "join", "game": self._game})

    def ticking(self) -> bool:
        return bool(self._challenges)

    def receive(self, message: FromLobby) -> None:
        saved, token = self.client.saved_as, self.client.token
        if message["type"] == "list" or message["type"] == "list-changed":
            self._update_list(message)
        elif message["type"] == "challenge":
            self._add_challenge(message)
        elif message["type"] == "challenge-ended":
            self._end_challenge(message)
        elif message["type"] == "invitation":
            self._invitation, self._invited = message, True
            code, until = message["code"], browser.timestamp(message["seconds"])
            saved_seats.save(self.app, saved, token, invitation=code, until=until)
        elif message["type"] == "invitation-ended":
            self._invitation, self._invited = None, message["why"] != "withdrawn"
            saved_seats.forget(self.app, saved, token)
        elif message["type"] == "refused":
            self.app.remark(sentence(reason_of(message)))
        if self._listed and self._invited and not self._invitation:
            self._invited = False
            self.app.remark(_("Your invitation link no longer works. You can make a new one."))

    def _update_list(self, message: WholeList | ListChanged) -> None:
        self._listed, players = True, self._players
        for player in message["players"]:
            if player["id"] not in players and player["id"] != self.client.id:
                self._order.append(player["id"])
            players[player["id"]] = player
        for gone in message["gone"] if message["type"] == "list-changed" else []:
            players.pop(gone, None)
        self._order = [known for known in self._order if known in players]

    def _add_challenge(self, message: Challenged) -> None:
        challenge = _Challenge(message, self.client.id)
        other, sent = challenge.other, challenge.sent
        self._challenges.append(challenge)
        line = sentences.challenge(other["name"], challenge.game, sent)
        browser.say(line)
        if not sent and self.app.dialog:
            self.app.remark(line)
        if not sent and self.app.settings.sound:
            sound("score")

    def _end_challenge(self, message: ChallengeEnded) -> None:
        for challenge in [one for one in self._challenges if one.id == message["challenge"]]:
            self._challenges.remove(challenge)
            line = sentences.challenge_ended(
                challenge.other["name"], message["why"], challenge.sent
            )
            if line:
                self.app.remark(line)

    def _pick_game(self, game: str) -> None:
        self._game = game
        profile.change(self.app, "game", game)
        self.join()

    def _open_profile(self) -> None:
        def body() -> Child:
            done = el("button.primary.play", _("Done"), on=self.app.close, id="profile-done")
            return [profile.fields(self.app, "profile-done"), done]

        self.app.open(Dialog(_("Name and avatar"), body, self.client.send_profile))

    def _open_challenge(self, player: Listed) -> None:
        terms = {"game": player["game"]}

        def pick(game: str) -> None:
            terms["game"] = game

        def send() -> None:
            self.app.close()
            self.app.tell("")
            self.client.send({"type": "challenge", "to": player["id"], "game": terms["game"]})

        def body() -> Child:
            return [
                profile.game_picker(terms["game"], pick, hook="challenge-game"),
                el("button.primary.play", _("Send the challenge"), on=send, id="send-challenge"),
            ]

        self.app.open(Dialog(sentences.challenge_title(player["name"]), body))

    def _ask_for_link(self) -> None:
        self.client.send({"type": "invite", "game": self._game})

    def _show_more(self) -> None:
        self._shown += PAGE

    def render(self) -> Markup:
        you = profile.public(self.app)
        header = el(
            "header",
            widgets.icon_button("back", _("Menu"), self.app.show_menu, id="to-menu"),
            el("h1", _("Lobby"), tabindex=-1),
            el(
                "button.you",
                avatars.picture(you["avatar"]),
                el("bdi", you["name"]),
                el("span.unseen", ": ", _("change name and avatar")),
                on=self._open_profile,
                id="profile",
            ),
        )
        picker = profile.game_picker(self._game, self._pick_game)
        return el(
            "main.online",
            header,
            self.client.notice(),
            el("section.panel", picker, self._invite(), aria_label=_("Your game"), id="your-game"),
            el("section.panel", self._list(), aria_labelledby="waiting-title", id="waiting"),
            el("ul.challenges", [self._card(one) for one in self._challenges], id="challenges"),
            id="waiting-list",
        )

    def _invite(self) -> Markup:
        invitation, send = self._invitation, self.client.send
        if not invitation:
            return el(
                "button",
                _("Invite a friend by link"),
                on=self._ask_for_link,
                id="invite",
                disabled=not self._listed,
            )
        link = browser.link_to([("invite", invitation["code"])])
        withdraw = el("button", _("Withdraw"), on=lambda: send({"type": "uninvite"}), id="uninvite")
        return el(
            "div.list",
            el("p", sentences.invitation(invitation["game"]), role="status"),
            el("p.code", link, id="invitation"),
            el("div.row", withdraw, copy_button(self.app, link)),
        )

    def _list(self) -> Child:
        count = len(self._order)
        busy = [challenge.other["id"] for challenge in self._challenges]
        rows = [self._row(self._players[one], one in busy) for one in self._order[: self._shown]]
        empty = (
            _("Nobody else is here yet. Stay, and whoever comes will see you.")
            if self._listed
            else _("Connecting…")
        )
        return [
            el("h2", _("Waiting to play"), bool(count) and el("small", count), id="waiting-title"),
            el("ul.players", rows)
            if rows
            else el("div.nobody", tiles.picture("0-0", False), el("p.quiet", empty)),
            count > self._shown and el("button", _("Show more"), on=self._show_more),
        ]

    def _row(self, player: Listed, busy: bool) -> Markup:
        return el(
            "li",
            avatars.picture(player["avatar"]),
            el("p", el("bdi", player["name"]), el("small", GAME_NAMES[player["game"]])),
            el(
                "button",
                pgettext("action", "Challenge"),
                on=bound(self._open_challenge, player),
                aria_label=sentences.challenge_title(player["name"]),
                disabled=busy,
            ),
            id="player-" + player["id"],
        )

    def _card(self, challenge: _Challenge) -> Markup:
        other, sent = challenge.other, challenge.sent

        def decline() -> None:
            self.client.send({"type": "decline", "challenge": challenge.id})

        def accept() -> None:
            self.client.send({"type": "accept", "challenge": challenge.id})

        return el(
            "li.panel",
            avatars.picture(other["avatar"]),
            el("p", sentences.challenge(other["name"], challenge.game, sent)),
            el("small", sentences.time_left(challenge.ends - browser.now()), role="timer"),
            el(
                "div.row",
                el("button", _("Withdraw") if sent else _("Decline"), on=decline),
                not sent and el("button.primary", _("Accept"), on=accept),
            ),
            id="challenge-" + challenge.id,
        )
