"""Trains, and what is played on them."""

from doublesix_page.messages import Heading, Hub, MoveParts, Seating, State, Train

from . import N_, _
from .formats import listed
from .layout import LayoutWords
from .names import of_seat, own_seat


def train_name(table: Seating, owner: int | None) -> str:
    """For a title or a list."""
    if owner is None:
        return _("The Mexican train")
    return of_seat(table, owner, N_("Your train"), N_("{name}'s train"))


def double_waits(hub: Hub, train: Train) -> bool:
    """Whether its uncovered double is out of everybody's reach until the opening ends."""
    return train["double"] and hub["opening"] and hub["binding"] != train["arm"]


class TrainsWords(LayoutWords):
    def play_name(self, table: Heading, play: MoveParts, by: int | None) -> str:
        tile, owner = play["tile"], play["owner"]
        if owner is None:
            return _("{tile} on the Mexican train", tile=tile)
        if owner == by != own_seat(table):
            return _("{tile} on their own train", tile=tile)
        you, other = N_("{tile} on your train"), N_("{tile} on {name}'s train")
        return of_seat(table, owner, you, other, tile=tile)

    def prompt(self, state: State) -> str:
        hub, draws = state["hub"], state["actions"] == ["draw"]
        fits = any(entry["moves"] for entry in state["hand"])
        for train in hub["trains"]:
            if train["arm"] == hub["binding"]:
                tile = f"{train['number']}-{train['number']}"
                if fits:
                    return _("Cover the double {tile}.", tile=tile)
                if draws:
                    return _("You cannot cover the {tile}: draw.", tile=tile)
                return _("You cannot cover the {tile}: pass.", tile=tile)
        if not fits:
            return super().prompt(state)
        if hub["may_stop"]:
            return _("Lay another tile, or stop here.")
        return _("Start your own train.") if hub["opening"] else _("Your turn.")

    def consequences(self, state: State) -> list[str]:
        last = state["log"][-1]
        seat, kind = last["seat"], last["parts"]["kind"]
        hub, marked = state["hub"], kind == "pass" and state["hub"]["trains"][seat]["marked"]
        if marked and double_waits(hub, hub["trains"][seat]):
            return [_("The double waits until everyone has opened.")]
        if marked and hub["opening"]:
            you = N_("Your train will be open to all once everyone has opened.")
            other = N_("{name}'s train will be open to all once everyone has opened.")
        elif marked and not state["ending"]:
            you, other = N_("Your train is open to all."), N_("{name}'s train is open to all.")
        elif kind == "play" and state["tiles"][seat] == 1 and not state["ending"]:
            you, other = N_("You have one tile left."), N_("{name} has one tile left.")
        else:
            return []
        return [of_seat(state, seat, you, other)]

    def pick(self, offers: list[MoveParts]) -> str:
        return _("Pick a train.")

    def pass_label(self, state: State) -> str:
        return _("Stop here") if state["hub"]["may_stop"] else ""

    def read_ends(self, state: State, closed_too: bool) -> str:
        def told(trains: list[Train]) -> str:
            return listed([f"{train_name(state, one['owner'])}: {one['number']}" for one in trains])

        trains = state["hub"]["trains"]
        reached = [train for train in trains if train["open"]]
        rest = [train for train in trains if closed_too and not train["open"]]
        lines = [_("Open to you. {trains}.", trains=told(reached))] if reached else []
        return " ".join(lines + ([_("Closed. {trains}.", trains=told(rest))] if rest else []))
