"""The Web Worker's adapter: one table, played at one device."""

import json
import time
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from doublesix import RecordError
from doublesix_ai import LEVELS
from doublesix_ai.coach import HINT_SEED
from doublesix_ai.layouts import can_grade, strategy_for
from doublesix_ai.players import think

from . import english, study
from .messages.table import FromSeat
from .messages.worker import AskRating, AtTable, FromWorker, Longest, Odds, Opening, ToWorker
from .notation import halves_of, parts_of, written
from .players import shown_names
from .refusals import RefusalError, as_received, refused
from .state import state_for
from .table import Request, Table
from .thinking import Clock, Pacer

if TYPE_CHECKING:
    from .grader import Grader

# A job yields a message to send, seconds to wait, or None after a slice of work.
Job = Iterator[FromWorker | float | None]
STRONGEST = LEVELS[-1]


class Session:
    """Answers the page's messages. Long work goes in slices, through `work`."""

    def __init__(self, send: Callable[[str], object], clock: Clock = time.monotonic) -> None:
        self._send = send
        self._pacer = Pacer(clock)
        self._table: Table | None = None
        self._ticket: object = None  # echoed, so that the page can drop replies it has outlived
        self._looking: int | None = None  # the seat whose hand is on the screen
        self._jobs: dict[str, tuple[object, Job]] = {}
        self._chores: dict[str, tuple[object, Job]] = {}  # for when nobody is waiting or playing

    @cached_property
    def _grader(self) -> "Grader":
        from .grader import Grader  # not at start-up: most visits ask for no review

        return Grader()

    def receive(self, text: str) -> None:
        message: ToWorker = as_received(json.loads(text))
        ticket = message.get("ticket")
        try:
            self._dispatch(message, ticket)
        except RefusalError as refusal:
            self._post(refusal.message, ticket)
        except RecordError as error:
            self._post(refused("record", error.phrase), ticket)

    def work(self) -> float | None:
        """Does one slice. Returns the milliseconds until the next is due, or None if none is."""
        waits = []
        playing = self._table is not None and self._table.turn is not None
        jobs = self._jobs if self._jobs or playing else self._chores
        for name, (ticket, job) in list(jobs.items()):
            try:
                result = next(job)
            except StopIteration:
                if jobs.get(name) == (ticket, job):
                    del jobs[name]
                return 0
            except RecordError as error:
                result = refused("record", error.phrase)
            if isinstance(result, dict):
                self._post(result, ticket)
            if isinstance(result, dict) or not result:
                return 0
            waits.append(result * 1000)
        return min(waits, default=None)

    def _dispatch(self, message: ToWorker, ticket: object) -> None:
        match message["type"]:
            case "start":
                self._sit(Table.from_record(message["record"]), message)
            case "resume":
                self._sit(Table.from_text(message["record"]), message)
            case "branch":
                place = message["round"], message["moves"], message["seat"]
                self._sit(study.branch(Table.from_text(message["record"]), *place), message)
            case "leave":
                self._table = None
                self._cancel("computer", "hint")
            case "pace":
                self._pacer.pause = message["pause"] / 1000
            case "cancel":
                self._cancel(message["job"])
            case "inspect":
                self._jobs[f"inspect {ticket}"] = ticket, study.inspect(message["records"])
            case "frames":
                self._post(
                    study.frames(Table.from_text(message["record"]), message["round"]), ticket
                )
            case "grade":
                table = Table.from_text(message["record"])
                if not can_grade(table.match.rules):
                    raise RefusalError("illegal", english.NOT_GRADED())
                aided = message.get("aided", [])
                job = self._grader.grade(table, message["seat"], message.get("round"), aided)
                self._jobs["grade"] = ticket, job
            case "rate":
                self._chores[f"rate {ticket}"] = ticket, self._rate(message)
            case "motives":
                table = Table.from_text(message["record"])
                self._post(study.motives(table, message["round"], message["seat"]), ticket)
            case "par":
                table = Table.from_text(message["record"])
                self._jobs[f"par {ticket}"] = ticket, study.par(table, table.humans[0], STRONGEST)
            case "scorepad":
                from .scorepad import settle_pad

                self._post(settle_pad(message), ticket)
            case "puzzle":
                from .puzzling import answer  # not at start-up: most visits ask for none

                self._jobs["puzzle"] = ticket, answer(message)
            case "drill":
                from . import drills

                self._jobs["drill"] = ticket, drills.answer(message)
            case "board" | "position" | "analyse":
                from . import analysis

                self._jobs["analysis"] = ticket, analysis.answer(message)
            case _ if self._table and ticket == self._ticket:
                self._at_table(self._table, message)
            case _:
                raise RefusalError("stale", english.TABLE_CLOSED())

    def _sit(self, table: Table, message: Opening) -> None:
        if not table.humans:
            raise RecordError(english.NO_HUMAN())
        self._table, self._ticket = table, message.get("ticket")
        self._pacer.pause = message.get("pause", 0) / 1000
        self._looking = None
        self._cancel("grade")
        self._changed(table)

    def _at_table(self, table: Table, message: AtTable | FromSeat) -> None:
        match message["type"]:
            case "look":
                table.check_revision(message["revision"])
                self._looking = table.turn if table.turn in table.humans else None
            case "take-back":
                table.check_revision(message["revision"])
                table.take_back()
            case "next":
                for human in table.humans:
                    table.receive(human, message)
            case "resign":
                seat = table.humans[0] if self._looking is None else self._looking
                table.receive(message.get("seat", seat), message)
            case "hint":
                seat = self._seat_at_screen(table)
                table.check_revision(message["revision"])
                table.check_turn(seat)
                self._jobs["hint"] = self._ticket, self._hint(table, seat)
                return
            case "odds":
                seat = self._seat_at_screen(table)
                table.check_revision(message["revision"])
                self._post(_odds(table, seat), self._ticket)
                return
            case "longest":  # at any revision, since people plan while the others play
                self._post(_longest(table, self._seat_at_screen(table)), self._ticket)
                return
            case _:
                table.receive(self._seat_at_screen(table), message)
        self._changed(table)

    def _seat_at_screen(self, table: Table) -> int:
        table.check_in_play()
        if self._looking is None:
            raise RefusalError("out-of-turn", english.NOBODY_LOOKING())
        return self._looking

    def _changed(self, table: Table) -> None:
        """Sends the new state, and sets the computer thinking if it is to move."""
        humans = table.humans
        if len(humans) == 1:
            self._looking = humans[0]
        elif self._looking != table.turn:
            self._looking = None
        self._cancel("computer", "hint")
        state = state_for(table, self._looking)
        state["take_back"] = table.before_last_tap() is not None
        state["record"] = table.record_text()
        self._post(state, self._ticket)
        if request := table.request():
            self._jobs["computer"] = self._ticket, self._computer(table, request)

    def _computer(self, table: Table, request: Request) -> Job:
        table.play((yield from self._pacer.turn(request)))
        self._changed(table)

    def _hint(self, table: Table, seat: int) -> Job:
        # Never cut short, and with the review's seed, so that the two agree on any device.
        view = table.match.view(seat)
        for thought in think(view, STRONGEST, HINT_SEED):
            move = thought.move
            yield None
        phrase = strategy_for(view.rules).explain(view, move)
        yield {
            "type": "hint",
            "revision": table.revision,
            "move": str(move),
            "parts": parts_of(move),
            "reason": phrase.english(shown_names(table.players)),
            "phrase": phrase.sent(),
        }

    def _rate(self, message: AskRating) -> Job:
        table = Table.from_text(message["record"])
        yield from self._grader.rate(table, message["seat"], message["aided"])

    def _cancel(self, *names: str) -> None:
        for name in names:
            self._jobs.pop(name, None)

    def _post(self, message: FromWorker, ticket: object) -> None:
        # MicroPython mangles escaped surrogate pairs, so text goes unescaped.
        self._send(json.dumps({**message, "ticket": ticket}, ensure_ascii=False))


def _longest(table: Table, seat: int) -> Longest:
    found = strategy_for(table.match.rules).longest_train(table.match.view(seat))
    if found is None:
        raise RefusalError("illegal", english.NO_OWN_TRAIN())
    tiles, sure = found
    return {"type": "longest", "revision": table.revision, "tiles": written(tiles), "sure": sure}


def _odds(table: Table, seat: int) -> Odds:
    if not strategy_for(table.match.rules).has_odds:
        raise RefusalError("illegal", english.NO_ODDS())
    from doublesix_ai.inference.beliefs import odds  # not at start-up

    chances = odds(table.match.view(seat))
    return {
        "type": "odds",
        "revision": table.revision,
        "odds": {str(tile): list(row) for tile, row in chances.items()},
        "halves": {str(tile): halves_of(tile) for tile in chances},
    }
