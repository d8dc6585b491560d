"""The drills' names."""

from . import N_, Worded

DRILL_NAMES = Worded(
    {
        "count": N_("Count", "drill"),
        "read": N_("Read", "drill"),
        "weigh": N_("Weigh", "drill"),
        "lock": N_("Lock or not?", "drill"),
    }
)
