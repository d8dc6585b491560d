"""Why the game will not play offline, by the launcher's name for the cause."""

from . import N_, Worded

NOT_CACHED = Worded(
    {
        "insecure": N_("Not saved for offline play: that needs an https address."),
        "framed": N_("Not saved for offline play: the game is inside another site's page."),
        "refused": N_("Not saved for offline play: this browser does not allow it."),
        "failed": N_("Not saved for offline play: the game's files could not all be kept."),
    }
)
