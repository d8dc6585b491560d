"""Below the felt while a round is played: what is going on, the hand, and the boneyard."""

from doublesix_page.board import tiles
from doublesix_page.board.ends import count
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.words import _
from doublesix_page.words.layout import words_for

from .. import sentences
from ..play import Play
from . import dialogs
from .hand import Hand
from .pile import pile
from .seats import plate

_WAX = Markup(
    '<svg viewBox="-12 -12 24 24" aria-hidden="true"><circle class="rim" r="9.5"/>'
    '<circle class="stamp" r="7"/><path d="M-3.5 0l2.5 2.5 4.5-5"/></svg>'
)


def bottom(play: Play, hand: Hand) -> list[Child]:
    state = play.state
    if state["seat"] is None:
        covered = play.phase() == "covered"
        lines = (
            [el("h2", sentences.hand_over(state, play.anchor)), el("p", sentences.news(state))]
            if covered
            else el("p", _("All hands are hidden."))
        )
        held = el("div.hidden-hand", lines)
    else:
        held = hand.render()
    tools = hand.tools()
    beside = [plate(play, play.anchor, "own"), _seal(play), count(state["count"])]
    bar = el("div.bar", beside if tools is None else [tools, _seal(play)], pile(play))
    rail = el("div.rail" + ".to-play" * (play.phase() == "your-turn"), held, bar, id="rail")
    return [_status(play, hand), _unseen(play), rail]


def _status(play: Play, hand: Hand) -> Markup:
    state, offer = play.state, hand.action()
    if play.phase() == "covered":
        # Clear of the hand, where the last player's finger has just been.
        label = sentences.uncover(state, play.anchor)
        go = el("button.primary", label, on=play.uncover, id="continue")
        return el("div.status", go, id="status")
    if play.status:
        look, text = ".refusal", play.status
    elif play.hinting:
        look, text = ".advice", sentences.hint(state, play.hint) if play.hint else _("Thinking…")
    elif play.selected and not hand.dragged:
        look, text = "", words_for(state).pick(play.offers())
        if play.offers_to_pick() and not offer:
            offer = el(
                "button.link", _("Always pick for me"), on=play.always_pick, id="always-pick"
            )
    elif play.script:
        look = text = ""
    else:
        own = hand.status()
        look, text = (
            "",
            f"{sentences.news(state)} {sentences.prompt(state)}" if own is None else own,
        )
    return el("div.status" + look, bool(text) and el("p", text), offer, id="status")


def _seal(play: Play) -> Child:
    label = _("This deal is sealed")
    return bool(play.first_seal) and el(
        "button.round.seal",
        _WAX,
        on=bound(dialogs.open_seal, play),
        id="seal",
        data_seal=play.first_seal,
        aria_label=label,
        title=label,
    )


def _unseen(play: Play) -> Child:
    counts = play.state["unseen"]
    if not play.app.settings.unseen or not counts:
        return None
    cells = [
        el("span" if left else "span.gone", tiles.half(number), left)
        for number, left in enumerate(counts)
    ]
    label = sentences.read_unseen(counts)
    return el("div", cells, id="unseen", role="img", aria_label=label, title=label)
