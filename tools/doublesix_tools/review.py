"""`doublesix review`: Master's grade for every choice in a record, for every seat."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from tqdm import tqdm

from doublesix import Match, replay
from doublesix_ai.coach.rating import rate, scale_for
from doublesix_ai.layouts import can_grade
from doublesix_table.luck import RoundReview, weigh_luck
from doublesix_table.review import COSTLIEST, Decision, count_decisions, grade_round, showing, slips

from .finishing import finished
from .replay import match_lines, name_ignored_keys, read_record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a record, in JSON")
    parser.add_argument("--json", action="store_true", help="print the decisions as JSON")


def _graded(match: Match, with_luck: bool) -> tuple[list[Decision], list[RoundReview]]:
    names = [f"seat {seat}" for seat in range(match.rules.seats)]
    turns = [(played, seat) for played in match.rounds for seat in range(match.rules.seats)]
    decisions, reviews = [], []
    total = sum(count_decisions(played, seat) for played, seat in turns)
    with tqdm(total=total, unit="move", leave=False, disable=None) as progress:
        for played, seat in turns:
            own = []
            for decision in filter(None, grade_round(played, seat, names)):
                own.append(decision)
                progress.update()
            decisions += own
            if with_luck:
                reviews.append(finished(weigh_luck(played, seat, own)))
    return sorted(decisions), reviews


def _grade(decision: Decision, places: int) -> str:
    if decision.verdict == "best":
        return f"{decision.played!s:6} best: {decision.reason}"
    whole = places if places > 1 else 0
    loss = f"{decision.loss:.{whole}f}" if decision.exact else f"about {decision.loss:.{places}f}"
    line = f"{decision.played!s:6} {decision.verdict}, loses {loss}; {decision.best}: "
    hint = f" (for the match, a hint plays {decision.hint})" if decision.hint else ""
    return line + decision.reason + hint


def _entry(decision: Decision) -> dict[str, object]:
    return {
        "round": decision.round,
        "move": decision.move,
        "seat": decision.seat,
        "played": str(decision.played),
        "best": str(decision.best),
        "loss": decision.loss,
        "verdict": decision.verdict,
        "reason": decision.reason,
        "idea": decision.idea,
        "candidates": [
            {"move": str(move), "value": value} for move, value in decision.candidates.items()
        ],
    }


def _seats(match: Match, decisions: list[Decision]) -> Iterator[dict[str, float | None]]:
    for seat in range(match.rules.seats):
        shown = showing(each for each in decisions if each.seat == seat)
        rating = rate(shown, scale_for(match.preset, match.rules))
        yield {
            "accuracy": shown.accuracy,
            "rating": rating and rating.rating,
            "rating_error": rating and rating.error,
        }


def _skill(match: Match, decisions: list[Decision]) -> str:
    shown = showing(decisions)
    if shown.accuracy is None:
        return "nothing at stake" if decisions else "no choices"
    rating = rate(shown, scale_for(match.preset, match.rules))
    rated = f"rating {rating.rating} +/- {rating.error}" if rating else "this table is not rated"
    return f"accuracy {shown.accuracy:.0f}%, {rated}"


def _lines(match: Match, decisions: list[Decision], reviews: list[RoundReview]) -> Iterator[str]:
    in_rounds = match.rules.tallying.of_rounds
    places = 2 if in_rounds else 1
    signed, swung = f"+.{places}f", "+.2f" if in_rounds else "+z.0f"
    if in_rounds:
        yield from ("Figures are in rounds.", "")
    for played in match.rounds:
        yield f"Round {played.number}" + ("" if played.turn is None else " (unfinished)")
        for each in decisions:
            if each.round == played.number:
                yield f"{each.move:4}. seat {each.seat}  {_grade(each, places)}"
        for review in reviews:
            if review.round == played.number:
                yield (
                    f"  Seat {review.seat}: margin {review.margin:+}, "
                    f"lost {review.lost:.{places}f}, luck {review.luck:{signed}} "
                    f"(deal {review.deal_luck:{signed}}, draws {review.draw_luck:{signed}})"
                )
                yield "    swing " + " ".join(f"{margin:{swung}}" for _, margin in review.swing)
        yield ""
    for seat in range(match.rules.seats):
        own = [each for each in decisions if each.seat == seat]
        luck = sum(review.luck for review in reviews if review.seat == seat)
        yield f"Seat {seat}: {_skill(match, own)}, luck {luck:{signed}}"
        for each in slips(own)[:COSTLIEST]:
            yield f"  round {each.round}, move {each.move}: {_grade(each, places)}"


def run(args: argparse.Namespace) -> int:
    record = read_record(args.file)
    match = replay(record)
    name_ignored_keys(record)
    if not can_grade(match.rules):
        face_up = ["Choices are not graded in this game. Here it is with the hands face up.", ""]
        face_up += match_lines(match, face_up=True)
        ungraded = {"decisions": [], "seats": list(_seats(match, [])), "graded": False}
        print(json.dumps(ungraded) if args.json else "\n".join(face_up))
        return 0
    decisions, reviews = _graded(match, with_luck=not args.json)
    if args.json:
        entries = [_entry(decision) for decision in decisions]
        print(json.dumps({"decisions": entries, "seats": list(_seats(match, decisions))}))
    else:
        print("\n".join(_lines(match, decisions, reviews)))
    return 0
