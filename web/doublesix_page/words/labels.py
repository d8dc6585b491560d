"""Fixed words."""

NAME = "Double Six"
TAGLINE = "Dominoes. Free, fair, no ads."

GAMES = {
    "block": "Block",
    "block-61": "Block to 61",
    "draw": "Draw",
    "draw-61": "Draw to 61",
    "all-fives": "All Fives",
    "matador": "Matador",
    "partners": "Partners",
}
ABOUT_GAMES = {
    "block": "Match an end or pass. No drawing.",
    "block-61": "Block with a rotating lead, played to 61.",
    "draw": "Match an end, or draw until you can.",
    "draw-61": "Draw with a rotating lead and two tiles held back.",
    "all-fives": "Score as you go: make the ends add up to fives.",
    "matador": "Touching halves add up to seven. Four tiles are wild.",
    "partners": "Two against two, with every tile dealt.",
}
FORMS = {"block": "Classic", "draw": "Classic", "block-61": "To 61", "draw-61": "To 61"}
LEVELS = {
    "gentle": "Gentle",
    "eager": "Eager",
    "casual": "Casual",
    "steady": "Steady",
    "sharp": "Sharp",
    "master": "Master",
}
PLAYERS = {
    "human": "A person",
    "gentle": "Gentle · easy",
    "eager": "Eager · medium",
    "casual": "Casual · hard",
    "steady": "Steady · harder",
    "sharp": "Sharp · expert",
    "master": "Master · strongest",
}
ARMS = {"W": "west", "E": "east", "N": "north", "S": "south"}

# The menu
NEW_MATCH = "New match"
GAME = "Game"
FORM = "Rules"
SEATS = "Players"
TARGET = "Play to"
HOUSE_RULES = {
    "target": "Target",
    "hand": "Tiles in a hand",
    "lead": "Who leads",
    "reserve": "Tiles never drawn",
    "subtract": "A blocked round subtracts the winner's own pips",
}
LEADS = [
    ("highest", "Highest double"),
    ("rotating", "Each in turn"),
    ("highest-then-rotating", "Highest, then in turn"),
]
ALL_RESERVED = "All (no drawing)"
CONTINUE = {
    "match": "Continue",
    "apart": "Continue the replay:",
    "daily": "Continue the daily deal:",
}
DAILY = "Daily deal"
LEARN = "Learn"
CREDITS = "The free software that this runs on"
RECORD = "Record"
PAST = "History"
SETTINGS = "Settings"
LOADING = "Getting the game ready…"
OFFLINE_READY = "Ready to play offline. Nothing leaves this device."
PRIVATE = "No account. Nothing leaves this device."

# Anywhere
MENU = "Menu"
MORE = "More"
BACK = "Back"
CLOSE = "Close"
CANCEL = "Cancel"
DISMISS = "Dismiss"
COPY = "Copy"
COPIED = "Copied."
NOT_COPIED = "The browser would not copy it. Select the text and copy it yourself."
CANNOT_SAVE = "This browser cannot save. You can play on, but a reload would lose it."
OTHER_TAB = "That match has moved on in another tab, so it was closed here. Nothing was lost."
UPDATE_READY = "A new version is ready."
UPDATE = "Update"
ENGINE_FAILED = "The game could not be loaded. Check your connection; any saved match is safe."
RETRY = "Try again"
REPLACE_TITLE = "Replace the match in progress?"
REPLACE = "Replace it"

# The table
DEALING = "Shuffling…"
YOU = "You"
PARTNER = "partner"
POINTS = " points"
TILES = " tiles"
PIPS = " pips"
SEALED = "The deal is sealed, to check later:"
BONEYARD = "Boneyard"
DRAW = "Draw"
PASS = "Pass"
CALLS = {"draw": "Drew", "pass": "Passed"}
HINT = "Hint"
ODDS = "Odds"
THINKING = "Thinking…"
FIT = "Show the whole chain"
ZOOM_LAST = "Zoom in on the last play"
PICK_END = "Pick an end."
PICK_WAY = "Pick the number to leave."
ALWAYS_PICK = "Always pick for me"
NOT_YOUR_TURN = "It is not your turn yet."
HANDS_HIDDEN = "All hands are hidden."
TAKE_BACK = "Take back"
TAKE_BACK_WARNING = "This makes the game practice, so its result will not count."
TAKE_BACK_SHARED = "This takes back the last tile that a person played, whoever it was."
RESIGN = "Resign"
RESIGN_TITLE = "Resign this match?"
RESIGN_LOSS = "It will count as a loss. If you only need to stop, the match waits in the menu."
RESIGN_PLAIN = "The match will end. It will not count as a loss."
SCORE_SHEET = "Score sheet"
MOVE_LOG = "Moves so far"
NO_MOVES = "No tile has been played in this round."
TABLE_RULES = "Rules at this table"
ROUND = "Round"
TOTAL = "Total"
THIS_ROUND = "This round"
BROUGHT_FORWARD = "Before"
NOTES = "What they lack"
ARRANGE = "Arrange my hand"
ARRANGE_ABOUT = "Tap a tile to move it to the front. At the table you can also drag it."
SORT_BY = "Sort by"
SORTS = [("numbers", "Numbers"), ("pips", "Pips"), ("doubles", "Doubles")]

# The end of a round
OUT = "went out"
FOLD = "Put the result aside"
UNFOLD = "Show the result"
NEXT_ROUND = "Next round"
WAITING = "Waiting…"
REMATCH = "Rematch"
UNRATED_NOTE = "Counted as played, with no win or loss."
DAILY_UNSCORED = "A daily deal is scored only when played out with no take-backs."
APART_NOTE = "This game stays out of your record."
SHARE = "Share"
SHARE_TITLE = "Share this deal"
SHARE_ABOUT = "This link deals a friend the tiles you had, under the same rules."
CHECK_DEAL = "Check the deal"
AS_DEALT = "As dealt"
SEAL_SHOWN = "The seal, shown before the first tile"
KEY = "The key"
NO_SEAL = "This round was set up, not shuffled, so it has no seal."
DEAL_CHECKS = (
    ("The key fits the seal.", "The key does not fit the seal."),
    ("The key gives exactly this deal.", "The key gives a different deal."),
    ("Every tile came from that deal.", "The play does not fit the deal."),
)
CHECK_YOURSELF = "Check it without us"
SHELL_ABOUT = (
    "In a terminal these lines print the seal, then the tiles in the order above. "
    "On a Mac, write shasum -a 256 for sha256sum."
)

# Review
REVIEW = "Review"
SHOWING = "Showing"
STEPS = {"first": "The deal", "back": "One move back", "next": "One move on", "last": "The end"}
VERDICTS = {
    "best": "Best",
    "fine": "Fine",
    "inaccuracy": "Inaccuracy",
    "mistake": "Mistake",
    "blunder": "Blunder",
}
TRY_AGAIN = "Try it again from here"
SHOW = "Show"
GRADE = "Grade the moves"
GRADING = "Moves graded"
STOP_GRADING = "Stop"
THE_MATCH = "The match"
COSTLIEST = "Costliest moves"
NO_SLIPS = "Master found no mistakes."
NO_CHOICES = "Every move in this round was forced."
SWING_ABOUT = (
    "The points this seat could expect to win the round by, from what it knew at the time."
)
FACE_UP = "All hands face up"
FACE_UP_ABOUT = "Off shows the round as this seat saw it."
GRADED_SEAT = "Grade"
FIGURES = {
    "played": "Played",
    "won": "Won",
    "lost": "Lost",
    "streak": "Streak",
    "points": "Points",
    "accuracy": "Accuracy",
    "lost-points": "Given away",
    "luck": "Luck",
    "margin": "Result",
    "deal-luck": "Deal luck",
    "draw-luck": "Draw luck",
}

# Records
NO_RECORD = "Finish a match and it will be counted here."
RECORD_ABOUT = (
    "Practice, matches from a link's seed and matches between people at one device count as "
    "played only. Accuracy is the mean of the matches you have reviewed."
)
DAY_HEADINGS = ["Day", "You", "Master"]
NO_PAST = "Your last 50 matches will be kept here."
EXPORT_RECORD = "Export"
IMPORT_RECORD = "Import a record"

# Settings
ASSISTS = "Assists"
PLAYING = "Playing"
LOOK_AND_SOUND = "Look and sound"
SOUND = "Sound"
SWITCHES = {
    "marks": ("Show playable marks", "Tiles that can go glow gold."),
    "passes": ("Track passes", "Shows what each seat is known to lack."),
    "odds": ("Odds", "Adds a button for the chance that each seat holds each unseen tile."),
    "quick": ("Pick the end for me", "A tap plays that tile's best move."),
    "auto": ("Draw and pass for me", "Only when no tile fits."),
    "keys": ("Letter keys", "E reads the ends, H the hand, S the scores. More under Learn."),
    "sound": (SOUND, ""),
    "large": ("Large tiles", ""),
}
CHOICES = {
    "pace": ("Pace", [("slow", "Slow"), ("normal", "Normal"), ("fast", "Fast")]),
    "theme": ("Theme", [("system", "Auto"), ("light", "Light"), ("dark", "Dark")]),
    "motion": ("Motion", [("system", "Auto"), ("on", "On"), ("off", "Off")]),
}
YOUR_DATA = "Your data"
DATA_ABOUT = "It is all in this browser. Export it as one file to move to a new device."
EXPORT = "Export everything"
IMPORT = "Import a backup"
IMPORT_WARNING = (
    "The file is sound. It will replace the saves, record and settings in this browser."
)
IMPORT_NOW = "Replace them"
IMPORTED = "Imported."
CHECKING = "Checking the file…"
NOT_JSON = "the file is not complete JSON"
NOT_A_BACKUP = "the file is not a Double Six backup; a single record goes under History"
NO_ROOM = "this browser has no room for it"
ERASE = "Remove all my data"
ERASE_WARNING = "Your saves, record, past matches and settings will be removed for good."
ERASE_NOW = "Remove it all"
ERASED = "All of your Double Six data has been removed."
STORED = {
    "save": "A saved match",
    "past": "A past match",
    "results": "Your record",
    "settings": "Your settings",
}
