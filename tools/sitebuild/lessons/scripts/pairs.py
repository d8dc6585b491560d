"""The course for pairs. Each lesson teaches one idea, and asks the learner to find the move."""

from ..script import Play, Say, Script, Skip, Step, Watch


def _script(hands: tuple[str, ...], leader: int, *steps: Step) -> Script:
    options = {"lead": "rotating", "target": 100}
    return Script("partners", hands, steps, leader=leader, options=options, level="casual")


LEAD = _script(
    (
        "5-5 5-3 5-1 5-0 6-2 4-3 2-1",
        "6-5 6-6 6-0 4-4 3-1 2-0 1-1",
        "6-4 5-4 6-3 3-3 2-2 1-0 4-0",
        "5-2 4-1 6-1 4-2 3-2 3-0 0-0",
    ),
    0,
    Say("Partners may not talk, so your first tile speaks for you.", "hand"),
    Play(
        "5-5",
        "The tiles that share a number are a suit. Lead the double of your longest suit.",
        hint="You hold four fives, more than of any other number: lead your {tile}",
    ),
    Say("You are rid of a tile that is hard to place, and your partner knows that you like fives."),
    Watch("5-6 E, 6-4 E, 4-1 E", "Your partner played on the six, and left your five open."),
    Play(
        "1-5 E",
        "Now press your suit: make both ends show it.",
        hint="Put your {tile} on the one, so that its five is left open.",
    ),
    Watch("pass", "You hold most of the fives, so an opponent is soon without one."),
    Say("Lead from your longest suit, the double first, and bring that number back."),
)
SUIT = _script(
    (
        "4-1 6-2 5-5 6-3 5-3 3-1 5-0",
        "4-0 6-6 6-5 3-3 2-1 2-0 5-2",
        "4-4 6-4 5-4 4-3 2-2 6-1 0-0",
        "4-2 1-0 6-0 5-1 3-2 3-0 1-1",
    ),
    2,
    Skip("4-4"),
    Say("Your partner, opposite, leads the {tile} and so probably holds more fours."),
    Watch("4-2 E"),
    Play(
        "2-6 E",
        "Two of your tiles fit. Which one helps your partner?",
        hint="Leave your partner's four open, and play at the other end: tap your {tile}",
    ),
    Watch("4-0 W, 6-4 E, 0-1 W", "They covered the four, and your partner brought it back."),
    Play(
        "1-4 W",
        "You hold a four too. Can you make both ends show your partner's suit?",
        hint="Put your {tile} on the one, so that its four is left open.",
    ),
    Watch("pass, 4-5 E", "An opponent had to pass, and your partner played on."),
    Say("Leave your partner's suit open, and bring it back when you can."),
)
PASS = _script(
    (
        "6-3 3-1 4-1 3-0 4-3 5-0 2-2",
        "5-5 5-4 4-4 5-2 2-0 1-0 4-2",
        "3-2 3-3 5-3 6-4 6-2 1-1 4-0",
        "6-6 2-1 6-0 6-5 6-1 5-1 0-0",
    ),
    3,
    Skip("6-6"),
    Play("6-3 E", "Only one of your tiles fits: tap your {tile}"),
    Watch("pass", "The next player passed, so has no six and no three, and never will this round."),
    Watch("3-2 E, 2-1 E"),
    Play(
        "1-3 E",
        "Which tile makes that player pass again?",
        hint="They passed on six and three. Leave just those numbers open: tap your {tile}",
    ),
    Watch("pass, 3-3 E, 6-0 W"),
    Play(
        "0-3 W",
        "The other opponent has opened a blank for them. Shut them out once more.",
        hint="Put your {tile} on the blank, so that both ends show three.",
    ),
    Watch("pass", "That is three passes, and all seven of their tiles are still in hand."),
    Say("Open the numbers that an opponent passed on, and cover those that your partner did."),
)
COUNT = _script(
    (
        "2-1 2-0 6-5 6-1 3-3 4-4 3-0",
        "5-5 5-2 5-4 6-6 6-3 1-0 0-0",
        "5-0 5-3 4-2 6-2 6-4 3-1 1-1",
        "5-1 4-3 4-1 2-2 6-0 4-0 3-2",
    ),
    1,
    Skip("5-5, 5-0 W, 5-1 E, 1-2 E, 2-5 E, 5-3 E, 3-4 E, 0-2 W, 4-5 E, 2-4 W, 4-1 W"),
    Say("Seven tiles carry each number. Count the tiles with a five on the table."),
    Say("There are six, the double included, and you hold the seventh.", "hand"),
    Play(
        "1-6 W",
        "Two of your tiles fit. Which one should go now?",
        hint="Nobody else can play on the five, so yours can wait: tap your {tile}",
    ),
    Watch("6-6 W, 6-2 W, 2-2 W", "Everyone else had only one end to play on."),
    Play("5-6 E", "You have no two, but you need not pass: tap your {tile}"),
    Say("The last tile of an open suit is a turn in hand, so keep it until you need it."),
)
LOCK = _script(
    (
        "5-0 6-5 6-0 1-1 2-2 3-1 4-1",
        "1-0 3-0 6-6 6-3 5-4 5-2 4-2",
        "2-1 4-3 6-2 6-1 5-1 3-3 3-2",
        "0-0 2-0 4-0 6-4 5-5 5-3 4-4",
    ),
    3,
    Skip("0-0, 0-5 W, 0-1 E, 1-2 E, 2-0 E, 5-6 W, 0-3 E, 3-4 E, 4-0 E"),
    Say("You hold the last blank. Leave blanks at both ends, and the round is locked.", "hand"),
    Say("The lighter side wins a lock, so count first. The whole set has 168 pips."),
    Say("With your 6-0, 42 are on the table. That leaves 126, so your side needs under 63."),
    Say("You would hold 15, and your partner's five tiles will hardly come to 48.", "hand"),
    Play(
        "6-0 W",
        "Lock the round or keep it open: at which end does your {tile} go?",
        hint="Your side is almost surely lighter, so lock: put your {tile} on the six.",
    ),
    Say("Your side was lighter, and scores the pips in their hands: {points}.", "score"),
    Say("Lock when your side is light. With a heavy hand, keep the round open."),
)

SCRIPTS = {
    "pairs-lead": LEAD,
    "pairs-suit": SUIT,
    "pairs-pass": PASS,
    "pairs-count": COUNT,
    "pairs-lock": LOCK,
}
