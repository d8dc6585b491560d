"""What marks the open ends: each one's number, or the ghost of a tile that could go there."""

from doublesix_page.messages import MoveParts
from doublesix_page.platform import browser
from doublesix_page.type_names import Action, Point, Rect
from doublesix_page.ui.markup import Markup, el

from . import sentences, tiles
from .camera import TARGET, Camera, distance, spread, within
from .chain import Chain

TIP, EASY_TIP = 24, 32  # pixels across an end's number


class Offer:
    """A move of the selected tile."""

    def __init__(self, move: MoveParts, points: int, hinted: bool, make: Action) -> None:
        self.move, self.points, self.hinted, self.make = move, points, hinted, make
        self.id = "end-" + move["text"].replace(" ", "")


class Marks:
    """Ghosts lie under the camera. The rest keep their size, and never leave the board."""

    def __init__(self, chain: Chain, ends: list[tuple[str, int]], offers: list[Offer]) -> None:
        self._chain, self._ends, self.offers = chain, ends, offers
        self._offered = [offer.move["arm"] for offer in offers]
        self.arms = [arm for arm, _ in ends]
        self.bare_arms = [arm for arm in self.arms if arm not in self._offered]
        self.offer_spots: list[Point] = []
        self.tip_spots: list[Point] = []

    def tips(self) -> list[Markup]:
        return [
            el(
                "span.tip",
                number,
                id="tip-" + arm,
                aria_hidden="true",
            )
            for arm, number in self._ends
            if arm in self.bare_arms
        ]

    def ghosts(self) -> list[Markup]:
        """A matador's two ways round share a place, so there only the outline is drawn."""
        drawn = []
        for offer in self.offers:
            laid, sole = self._chain.ghost(offer.move), self._sole(offer)
            drawn.append(
                el(
                    "g.ghost",
                    sole and el("g", Markup(tiles.face(laid.first, laid.second, laid.h > laid.w))),
                    el("rect.outline", width=laid.w, height=laid.h, rx=0.3),
                    on=offer.make if sole else None,
                    id="ghost-" + offer.id,
                    transform=f"translate({laid.x} {laid.y})",
                )
            )
        return drawn

    def ghost_places(self) -> list[Rect]:
        """The hinted one comes last."""
        offers = [one for one in self.offers if not one.hinted]
        offers += [one for one in self.offers if one.hinted]
        return [self._chain.ghost(offer.move).rectangle() for offer in offers]

    def buttons(self) -> list[Markup]:
        """Each is clear glass over its ghost. Away from it, it shows the half it would leave."""
        return [
            el(
                "button.end" + ".hinted" * offer.hinted,
                tiles.half(offer.move["outer"]),
                bool(offer.points) and el("b.worth", f"+{offer.points}"),
                on=offer.make,
                id=offer.id,
                data_move=offer.move["text"],
                aria_label=sentences.offer(offer.move, self._ends, offer.points),
            )
            for offer in self.offers
        ]

    def place(self, camera: Camera, size: Point, glide: bool, large: bool) -> None:
        tips = [camera.to_board(self._chain.tip(arm)) for arm in self.bare_arms]
        self.tip_spots = spread(tips, size, EASY_TIP if large else TIP)
        for arm, (x, y) in zip(self.bare_arms, self.tip_spots):
            style = browser.find("#tip-" + arm).style
            # One that has just come up has nowhere to glide from.
            style.transition = "" if glide and style.translate else "none"
            style.translate = f"{x:.1f}px {y:.1f}px"
        wishes = [self._wish(offer, camera) for offer in self.offers]
        self.offer_spots = spread(wishes, size)
        for offer, wish, (x, y) in zip(self.offers, wishes, self.offer_spots):
            button, laid = browser.find("#" + offer.id), self._chain.ghost(offer.move)
            apart = not self._sole(offer) or distance(wish, (x, y)) > TARGET / 2
            button.toggleAttribute("data-apart", apart)
            # The points hang off the ghost's top right corner.
            reach = (20, 20) if apart else (laid.w * camera.scale / 2, laid.h * camera.scale / 2)
            centre = (x, y) if apart else wish
            right, top = within((centre[0] + reach[0] + 10, centre[1] - reach[1] - 6), size, 20)
            button.style.cssText = (
                f"left:{x - TARGET / 2:.0f}px;top:{y - TARGET / 2:.0f}px;"
                f"--corner:{right - x:.0f}px {top - y:.0f}px"
            )

    def _sole(self, offer: Offer) -> bool:
        return self._offered.count(offer.move["arm"]) == 1

    def _wish(self, offer: Offer, camera: Camera) -> Point:
        """The middle of the ghost. Two on one end stand side by side, across it."""
        laid = self._chain.ghost(offer.move)
        x, y = camera.to_board((laid.x + laid.w / 2, laid.y + laid.h / 2))
        pair = [one for one in self.offers if one.move["arm"] == offer.move["arm"]]
        aside = (pair.index(offer) - (len(pair) - 1) / 2) * (TARGET + 2)
        return (x + aside, y) if laid.h > laid.w else (x, y + aside)
