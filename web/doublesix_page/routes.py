"""Every screen and dialog that another can open, by name. Each is imported when first wanted."""

from .ui.router import Routes

_SCREENS = "doublesix_page.screens."

ROUTES: Routes = {
    "menu": _SCREENS + "menu.menu:open_menu",
    "setup": _SCREENS + "menu.setup:Setup",
    "table": _SCREENS + "table.table:TableScreen",
    "review": _SCREENS + "review.review:ReviewScreen",
    "analysis": _SCREENS + "analysis.screen:open_board",
    "analyse-move": _SCREENS + "analysis.screen:open_reviewed",
    "link:position": _SCREENS + "analysis.screen:open_link",
    "learn": _SCREENS + "learn.learn:LearnScreen",
    "past": _SCREENS + "progress.screen:ProgressScreen",
    "today": _SCREENS + "puzzles.today:Today",
    "lesson": _SCREENS + "learn.lesson:open_lesson",
    "how-to-play": _SCREENS + "learn.how_to_play:open_how_to_play",
    "rules": _SCREENS + "learn.how_to_play:open_rules",
    "puzzles": _SCREENS + "puzzles.screen:PuzzlesScreen",
    "puzzle": _SCREENS + "puzzles.solving:PuzzleConnection",
    "link:puzzles": _SCREENS + "puzzles.screen:PuzzlesScreen",
    "link:rules": _SCREENS + "menu.rule_sets:follow_link",
    "drills": _SCREENS + "drills.chooser:open_drills",
    "drill": _SCREENS + "drills.screen:DrillScreen",
    "link:drill": _SCREENS + "drills.chooser:follow_link",
    "scorepad": _SCREENS + "scorepad.pads:open_scorepad",
    "link:scorepad": _SCREENS + "scorepad.pads:follow_link",
    "settings": _SCREENS + "settings.dialog:open_settings",
    "deal-check": "doublesix_page.matches.seal:open_deal_check",
    "motives": "doublesix_page.matches.motives:open_motives",
    "share": "doublesix_page.matches.sharing:open_share",
    "play": "doublesix_page.matches.starting:play",
    "link": "doublesix_page.matches.starting:follow_link",
}
