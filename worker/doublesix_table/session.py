"""The Web Worker's adapter: one table, played at one device."""

import json
import time
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from doublesix import RecordError, load_record
from doublesix_ai import LEVELS
from doublesix_ai.coach.reasons import explain
from doublesix_ai.inference.beliefs import odds

from . import study
from .players import shown_names
from .state import describe_table, state_for
from .table import Message, RefusalError, Request, Table
from .thinking import Clock, Pacer, decide

if TYPE_CHECKING:
    from .grader import Grader

# A job yields a message to send, seconds to wait, or None after a slice of work.
Job = Iterator[Message | float | None]
STRONGEST = LEVELS[-1]


class Session:
    """Answers the page's messages. Long work goes in slices, through `work`."""

    def __init__(self, send: Callable[[str], object], clock: Clock = time.monotonic) -> None:
        self._send = send
        self._clock = clock
        self._pacer = Pacer(clock)
        self._table: Table | None = None
        self._ticket: object = None  # echoed, so that the page can drop replies it has outlived
        self._looking: int | None = None  # the seat whose hand is on the screen
        self._jobs: dict[str, tuple[object, Job]] = {}

    @cached_property
    def _grader(self) -> "Grader":
        from .grader import Grader  # not at start-up: most visits ask for no review

        return Grader()

    def receive(self, text: str) -> None:
        message = json.loads(text)
        ticket = message.get("ticket")
        try:
            self._dispatch(message, ticket)
        except RefusalError as refusal:
            self._post(refusal.message, ticket)
        except RecordError as error:
            self._post(RefusalError("record", str(error)).message, ticket)

    def work(self) -> float | None:
        """Does one slice. Returns the milliseconds until the next is due, or None if none is."""
        waits = []
        for name, (ticket, job) in list(self._jobs.items()):
            try:
                result = next(job)
            except StopIteration:
                if self._jobs.get(name) == (ticket, job):
                    del self._jobs[name]
                return 0
            except RecordError as error:
                result = RefusalError("record", str(error)).message
            if isinstance(result, dict):
                self._post(result, ticket)
            if isinstance(result, dict) or not result:
                return 0
            waits.append(result * 1000)
        return min(waits, default=None)

    def _dispatch(self, message: Message, ticket: object) -> None:
        match message.get("type"):
            case "start":
                self._sit(Table.from_record(message["record"]), message)
            case "resume":
                self._sit(_opened(message["record"]), message)
            case "branch":
                place = message["round"], message["moves"], message["seat"]
                self._sit(study.branch(_opened(message["record"]), *place), message)
            case "leave":
                self._table = None
                self._cancel("computer", "hint")
            case "pace":
                self._pacer.pause = message["pause"] / 1000
            case "cancel":
                self._cancel(message["job"])
            case "inspect":
                self._jobs[f"inspect {ticket}"] = ticket, _inspect(message["records"])
            case "frames":
                self._post(study.frames(_opened(message["record"]), message["round"]), ticket)
            case "grade":
                table = _opened(message["record"])
                job = self._grader.grade(table, message["seat"], message.get("round"))
                self._jobs["grade"] = ticket, job
            case "par":
                table = _opened(message["record"])
                self._jobs[f"par {ticket}"] = ticket, study.par(table, table.humans[0], STRONGEST)
            case _ if self._table and ticket == self._ticket:
                self._at_table(self._table, message)
            case _:
                raise RefusalError("stale", "that table is no longer open")

    def _sit(self, table: Table, message: Message) -> None:
        if not table.humans:
            raise RecordError("at least one seat must be human")
        self._table, self._ticket = table, message.get("ticket")
        self._pacer.pause = message.get("pause", 0) / 1000
        self._looking = None
        self._cancel("grade")
        self._changed(table)

    def _at_table(self, table: Table, message: Message) -> None:
        seat = self._looking
        match message.get("type"):
            case "look":
                table.check_revision(message)
                self._looking = table.turn if table.turn in table.humans else None
            case "take-back":
                table.check_revision(message)
                table.take_back()
            case "next":
                for human in table.humans:
                    table.receive(human, message)
            case "resign":
                table.receive(
                    message.get("seat", table.humans[0] if seat is None else seat), message
                )
            case _ if table.over:
                raise RefusalError("over", "the match is over")
            case _ if seat is None:
                raise RefusalError("out-of-turn", "nobody is looking at a hand")
            case "hint":
                table.check_revision(message)
                if table.turn != seat:
                    raise RefusalError("out-of-turn", "it is not your turn")
                self._jobs["hint"] = self._ticket, self._hint(table, seat)
                return
            case "odds":
                table.check_revision(message)
                chances = {str(tile): row for tile, row in odds(table.match.view(seat)).items()}
                reply = {"type": "odds", "revision": table.revision, "odds": chances}
                self._post(reply, self._ticket)
                return
            case _:
                table.receive(seat, message)
        self._changed(table)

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
        request = table.request_for(seat, STRONGEST)
        move = yield from decide(request, self._clock)
        reason = explain(request.view, move).english(shown_names(table.players))
        yield {"type": "hint", "revision": table.revision, "move": str(move), "reason": reason}

    def _cancel(self, *names: str) -> None:
        for name in names:
            self._jobs.pop(name, None)

    def _post(self, message: Message, ticket: object) -> None:
        # MicroPython mangles escaped surrogate pairs, so text goes unescaped.
        self._send(json.dumps(message | {"ticket": ticket}, ensure_ascii=False))


def _opened(text: str) -> Table:
    return Table.from_record(load_record(text))


def _inspect(records: list[str]) -> Job:
    """Checks records before they are imported, and sums each one up."""
    summaries = []
    for count, text in enumerate(records, start=1):
        try:
            table = _opened(text)
        except RecordError as error:
            raise RecordError(f"match {count}: {error}" if len(records) > 1 else error) from None
        summaries.append(
            describe_table(table)
            | {
                "scores": table.match.scores,
                "over": table.over,
                "winner": table.winner,
                "rounds": [played.number for played in study.open_rounds(table)],
                "record": table.record_text(),
            }
        )
        yield None
    yield {"type": "inspected", "matches": summaries}
