"""Every limit and waiting time of the lobby. Times are seconds for which it has run."""

import os
from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 1_024
    messages_a_second: int = 20
    message_burst: int = 100
    backlog_bytes: int = 1_000_000  # above the longest list of waiting players
    connections: int = 4_000
    connections_an_address: int = 100
    challenges_sent: int = 3
    challenges_received: int = 8
    matches: int = 5_000  # with invitations; above `connections`, so one is always deserted
    results: int = 20_000
    results_a_player: int = 20
    tables: int = 2_000  # of friends
    tables_an_address: int = 20
    wrong_codes: int = 10  # and claims, from one address, within `guessing`
    thinkers: int = max(1, min((os.cpu_count() or 1) - 1, 3))  # processes
    searches: int = 64  # running or waiting for one

    hello: float = 10
    heartbeat: float = 10
    list_batch: float = 0.2
    challenge: float = 45
    invitation: float = 1_800
    away: float = 60
    idle: float = 120
    computer_pause: float = 0.8
    thinking: float = 0.75  # within the pause, so that a computer's timing tells nothing
    retention: float = 3_600
    result: float = 30 * 86_400
    table: float = 30 * 86_400
    unplayed_table: float = 7.5 * 86_400  # time for a later start on the same day next week
    patience: float = 60  # for somebody who is away, or holds up play or a vote
    guessing: float = 60
    reaction: float = 1
