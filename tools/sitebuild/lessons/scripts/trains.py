"""What is new in Mexican Train, whose two sets differ only in the engine, and in Chicken Foot."""

from ..script import Play, Say, Script, Watch


def _script(preset: str, top: int) -> Script:
    return Script(
        preset,
        hands=(f"{top}-7 {top}-5 8-1 7-3 4-4", f"{top}-4 8-6 6-1 2-0 1-1"),
        boneyard="1-0 6-2",
        steps=(
            Play(f"{top}-7 T0", "Start your own train from the engine's number: tap your {tile}"),
            Play("7-3 T0", "On your first turn you may go on while tiles fit: tap your {tile}"),
            Watch(f"{top}-4 T1"),
            Play(
                f"{top}-5 M",
                "From now on, lay one tile a turn: start the shared Mexican train with your {tile}",
            ),
            Watch(
                "draw, pass", "A player who is stuck draws one tile, then passes and gets a marker."
            ),
            Play("4-4 T1", "Anybody may play on a train with a marker: tap your {tile}"),
            Play("draw", "A double must be covered at once, and you have no four: tap Draw."),
            Play("pass", "That is no four, so tap Pass, which marks your own train."),
            Say("Your marker comes off when you play on your own train again."),
            Say("In a match you can plan your train above your hand, and open with it in one tap."),
            Say("After each round you add the pips in your own hand, and the lowest total wins."),
        ),
    )


CHICKEN_FOOT = Script(
    "chicken-foot",
    hands=("9-4 9-1 4-4 8-6 0-0 5-5", "9-6 9-3 4-2 5-4 7-7 8-0"),
    boneyard="7-4",
    steps=(
        Play(
            "9-4", "The double in the middle needs four tiles before anything else: tap your {tile}"
        ),
        Watch("9-6"),
        Play("9-1", "Give it another: tap your {tile}"),
        Watch("9-3", "With its four tiles laid, anybody may play on any open end."),
        Play("4-4", "A double starts a chicken foot: tap your {tile}"),
        Say("A foot needs three toes, and until it has them nobody may play anywhere else."),
        Watch("4-2"),
        Play("draw", "You have no four for the foot, so you draw one tile: tap Draw."),
        Play("4-7", "It fits, so you play it. If it did not, you would pass: tap your {tile}"),
        Watch("4-5"),
        Play("6-8", "The foot is whole, so every end is open again: tap your {tile}"),
        Say("After each round you add the pips in your own hand, and the lowest total wins."),
        Say("The double blank counts 50, so play it as soon as you can.", "hand"),
    ),
)

SCRIPTS = (CHICKEN_FOOT, _script("mexican-train", 12), _script("mexican-train-9", 9))
