"""The list of waiting players, their challenges, and an invitation by link."""

from doublesix_page.board import tiles
from doublesix_page.matches.sharing import copy_button
from doublesix_page.platform import browser
from doublesix_page.platform.sound import sound
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _, pgettext
from doublesix_page.words.names import GAME_NAMES

from .. import avatars, profile, saved_seats, sentences
from ..client import Client, OnlineScreen
from ..messages import (
    Challenged,
    ChallengeEnded,
    FromLobby,
    Invited,
    ListChanged,
    Listed,
    MakeChallenge,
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
        self._players: list[Listed] = []  # the others, longest waiting first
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
        if self._listed and self._invited and not self._invitation:
            self._invited = False
            self.app.remark(_("Your invitation link no longer works. You can make a new one."))

    def _update_list(self, message: WholeList | ListChanged) -> None:
        self._listed, changed = True, {player["id"]: player for player in message["players"]}
        gone = [self.client.id] + (message["gone"] if message["type"] == "list-changed" else [])
        known = [changed.pop(player["id"], player) for player in self._players]
        new = [player for player in message["players"] if player["id"] in changed]
        self._players = [player for player in known + new if player["id"] not in gone]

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
        challenge: MakeChallenge = {"type": "challenge", "to": player["id"], "game": player["game"]}

        def pick(game: str) -> None:
            challenge["game"] = game

        def body() -> Child:
            label = _("Send the challenge")
            send = self.client.button("button.primary.play", label, challenge, "send-challenge")
            return [profile.game_picker(challenge["game"], pick, hook="challenge-game"), send]

        self.app.open(Dialog(sentences.challenge_title(player["name"]), body))

    def _show_more(self) -> None:
        self._shown += PAGE

    def render(self) -> Markup:
        you = el(
            "button.you",
            avatars.picture(profile.load(self.app)["avatar"]),
            el("bdi", profile.name(self.app)),
            el("span.unseen", ": ", _("change name and avatar")),
            on=self._open_profile,
            id="profile",
        )
        picker = profile.game_picker(self._game, self._pick_game)
        return self.frame(
            "waiting-list",
            _("Lobby"),
            you,
            el("section.panel", picker, self._invite(), aria_label=_("Your game"), id="your-game"),
            el("section.panel", self._list(), aria_labelledby="waiting-title", id="waiting"),
            el("ul.challenges", [self._card(one) for one in self._challenges], id="challenges"),
        )

    def _invite(self) -> Markup:
        invitation, button = self._invitation, self.client.button
        if not invitation:
            label = _("Invite a friend by link")
            return button("button", label, {"type": "invite", "game": self._game}, "invite")
        link, game = (
            browser.link_to([("invite", invitation["code"])]),
            GAME_NAMES[invitation["game"]],
        )
        about = _("Send this link to a friend. {game} starts when they open it.", game=game)
        withdraw = button("button", _("Withdraw"), {"type": "uninvite"}, "uninvite")
        return el(
            "div.list",
            el("p", about, role="status"),
            el("p.code", link, id="invitation"),
            el("div.row", withdraw, copy_button(self.app, link)),
        )

    def _list(self) -> Child:
        count = len(self._players)
        busy = [challenge.other["id"] for challenge in self._challenges]
        rows = [self._row(one, one["id"] in busy) for one in self._players[: self._shown]]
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
        other, sent, name, button = (
            challenge.other,
            challenge.sent,
            challenge.id,
            self.client.button,
        )
        no = _("Withdraw") if sent else _("Decline")
        decline = button("button", no, {"type": "decline", "challenge": name}, "no-" + name)
        accept = button(
            "button.primary", _("Accept"), {"type": "accept", "challenge": name}, "yes-" + name
        )
        return el(
            "li.panel",
            avatars.picture(other["avatar"]),
            el("p", sentences.challenge(other["name"], challenge.game, sent)),
            el("small", sentences.time_left(challenge.ends - browser.now()), role="timer"),
            el("div.row", decline, not sent and accept),
            id="challenge-" + name,
        )
