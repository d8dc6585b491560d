"""Why a position is refused."""

from ..phrases import Wording

A_POSITION = Wording("a-position", "a position")
AT_MOVE = Wording("position-at-move", "move {move} ({written}): {cause}")
AT_UNREAD_MOVE = Wording("position-at-unread-move", "move {move}: {cause}")
OVER = Wording("position-over", "the round is over, so there is no move to choose")
NOT_A_LINE = Wording("position-not-a-line", "positions are only for games played in a line")
NO_SUCH_SEAT = Wording("position-no-such-seat", '"{key}" must be a seat from 0 to {most}')
NOT_A_TILE = Wording("position-not-a-tile", '{value} in "{key}" is not a tile of this set')
TWICE = Wording("position-twice", "{tile} is given twice")
BOTH_FORMS = Wording("position-both-forms", '"{key}" does not go with "{other}"')
ONLY_WITH_CHAIN = Wording("position-only-with-chain", '"{key}" goes only with "chain"')

# By its moves
HAND_SIZE = Wording("position-hand-size", "a hand is dealt {size} tiles, and this has {count}")
DRAW_UNNAMED = Wording("position-draw-unnamed", '"drawn" does not say which tile was drawn')
NEVER_DRAWN = Wording("position-never-drawn", '"drawn" has {tile}, but no move draws it')

# As it lies
MORE_ENDS = Wording(
    "position-more-ends", "a game with a spinner has more than two ends, so give its moves"
)
CHAIN_BREAKS = Wording("position-chain-breaks", "in the chain, {tile} cannot follow {other}")
CHAIN_UNCLEAR = Wording(
    "position-chain-unclear",
    "the chain does not fit as it is written, and can be turned to leave different ends",
)
ONE_A_SEAT = Wording("position-one-a-seat", '"{key}" must have an entry for each of {seats} seats')
NOT_NUMBERS = Wording(
    "position-not-numbers", 'each entry of "lacks" is a list of numbers from 0 to {most}'
)
OWN_COUNT = Wording("position-own-count", '"holds" gives {size} for a hand of {count}')
OWN_LACK = Wording("position-own-lack", '"lacks" gives {number} for a hand that holds {tile}')
COUNT = Wording("position-count", "{seat:seat} must hold 1 to {most} tiles while the round lasts")
TOO_MANY_HELD = Wording(
    "position-too-many-held",
    "the hands and the chain come to {count} tiles, but at most {most} can be in play",
)
TOO_FEW_HELD = Wording(
    "position-too-few-held",
    "the hands and the chain come to {count} tiles, but {dealt} were dealt",
)
MORE_THAN_DEALT = Wording(
    "position-more-than-dealt",
    "a hand is dealt {size} tiles, and too few have been drawn for one to have {count}",
)
LACKS_BEFORE_LEAD = Wording("position-lacks-before-lead", "nobody has passed before the lead")

# No deal fits
ALREADY_SEEN = Wording("position-already-seen", "{tile} is already on the table or in your hand")
CANNOT_HOLD = Wording(
    "position-cannot-hold", "{seat:seat} cannot have {tile}, being known to lack one of its numbers"
)
LEAD_OUTRANKED = Wording(
    "position-lead-outranked", "the highest tile dealt must be led, and your {tile} is higher"
)
NOT_LED = Wording("position-not-led", "{tile} would have been led if it had been dealt")
HIGHER_DEALT = Wording(
    "position-higher-dealt",
    "the highest tile dealt must be led, and somebody must have been dealt one above {tile}",
)
NO_LEAD = Wording(
    "position-no-lead", "the highest tile dealt must be led, and {seat:seat} cannot have it"
)
NOBODY_HOLDS = Wording(
    "position-nobody-holds",
    "the others all lack {numbers:suits}, but {count} such tile is unseen and none is face down",
    "the others all lack {numbers:suits}, but {count} such tiles are unseen and none is face down",
)
NO_ROOM = Wording(
    "position-no-room",
    "{count} tiles with {numbers:suits} are unseen, but the boneyard and the hands that may "
    "have them have room for only {most}",
)
TOO_FEW_FIT = Wording(
    "position-too-few-fit",
    "{seat:seat} holds {count} tile, but could have only {most} of the unseen ones",
    "{seat:seat} holds {count} tiles, but could have only {most} of the unseen ones",
)
NO_DEAL = Wording(
    "position-no-deal",
    "however the unseen tiles are shared out, somebody gets one that they have shown they lack",
)
