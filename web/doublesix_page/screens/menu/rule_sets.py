"""Named sets of house rules: choosing, keeping and sharing them, and receiving one by link."""

from doublesix_page.matches import link, starting
from doublesix_page.matches.sharing import copy_button
from doublesix_page.platform import browser
from doublesix_page.storage import rule_sets, tables
from doublesix_page.type_names import Handler, Json, MatchPlan
from doublesix_page.ui import widgets
from doublesix_page.ui.app import App
from doublesix_page.ui.markup import Child, Markup, bound, el
from doublesix_page.ui.screen import Dialog
from doublesix_page.words import _, ngettext
from doublesix_page.words.house_rules import house_rule
from doublesix_page.words.names import GAME_NAMES, isolated


def chooser(app: App, table: MatchPlan, change: Handler) -> Child:
    """The sets kept for this card. Tapping the one in use goes back to the usual rules."""

    def row(kept: Json) -> Markup:
        chosen = _in_use(kept, table)
        then = tables.with_options(table, {}) if chosen else rule_sets.on_table(kept, table)
        label = _("Share or delete “{name}”", name=isolated(kept["name"]))
        return el(
            "li",
            el(
                "button.choice",
                kept["name"],
                on=bound(change, then),
                aria_pressed=widgets.truth(chosen),
                dir="auto",
            ),
            widgets.icon_button("more", label, bound(_open_kept, app, kept)),
        )

    rows = [row(kept) for kept in rule_sets.of_card(app.store, table["preset"])]
    return bool(rows) and el("ul.rule-sets", rows, id="rule-sets", aria_label=_("House rules"))


def _in_use(kept: Json, table: MatchPlan) -> bool:
    wanted = rule_sets.of_table("", rule_sets.on_table(kept, table))
    return wanted == rule_sets.of_table("", table)


def keep_button(app: App, table: MatchPlan) -> Child:
    """Only for rules that are not kept already."""
    is_new = not any(_in_use(kept, table) for kept in rule_sets.of_card(app.store, table["preset"]))
    ask = bound(_ask_for_name, app, table)
    return is_new and el("button", _("Name and keep these rules"), on=ask, id="keep-rules")


def _ask_for_name(app: App, table: MatchPlan) -> None:
    name = ""

    def typed(text: str) -> None:
        nonlocal name
        name = " ".join(text.split())

    def keep() -> None:
        if not name:
            app.remark(_("Give these rules a name first."))
            return
        kept = rule_sets.of_table(name, table)
        rule_sets.keep(app.store, kept)
        _open_kept(app, kept)
        app.remark(_("Kept. They are under this game's rules from now on."))

    def body() -> list[Child]:
        taken = rule_sets.named(app.store, table["preset"], name)
        field = el(
            "input",
            type="text",
            value=name,
            maxlength=rule_sets.MAX_NAME,
            placeholder=_("Sunday rules"),
            autocomplete="off",
            dir="auto",
            change=typed,
            data_enter="confirm",
            id="rules-name",
        )
        label = _("Replace the rules of that name") if taken else _("Keep these rules")
        return [
            el("label.field", el("span", _("Name")), field),
            _listed(rule_sets.of_table("", table)),
            el("button.primary", label, on=keep, id="confirm"),
        ]

    app.open(Dialog(lambda: _("Name and keep these rules"), body))


def _open_kept(app: App, kept: Json) -> None:
    def delete() -> None:
        question = _("“{name}” will be gone from this device.", name=isolated(kept["name"]))
        remove = bound(rule_sets.remove, app.store, kept)
        app.confirm(_("Delete these rules?"), question, _("Delete"), remove)

    def body() -> list[Child]:
        address = browser.link_to(link.rule_set_fields(kept))
        return [
            _listed(kept),
            el("p", _("This link gives a friend the same rules, under the same name.")),
            el("p.code", address, id="share-link"),
            el(
                "div.row.wrapping",
                el("button.danger", _("Delete"), on=delete, id="delete-rules"),
                copy_button(app, address),
            ),
        ]

    app.open(Dialog(lambda: _("House rules"), body))


def _listed(kept: Json) -> Markup:
    players = ngettext("{count} player", "{count} players", kept["seats"])
    options = kept["options"]
    lines = [f"{GAME_NAMES[kept['preset']]} · {players}"]
    lines += [house_rule(name, options[name]) for name in sorted(options)]
    name = bool(kept["name"]) and el("h3", kept["name"], dir="auto")
    return el("div.rule-set", name, el("ul.rules", [el("li", line) for line in lines]))


def follow_link(app: App, pairs: list[list[str]]) -> None:
    """Shows a friend's set. Nothing is kept or changed until the player agrees."""
    try:
        kept = link.read_rule_set(pairs)
    except ValueError as error:
        app.show_menu(_("That link has no house rules to keep: {reason}.", reason=str(error)))
        return
    game = tables.card_of(kept["preset"])[0]
    table = rule_sets.on_table(kept, app.settings.table_of(game) or tables.first_table(game))

    def take() -> None:
        # A friend's rules never replace the player's own of the same name.
        names = [kept["name"]] + [f"{kept['name']} {number}" for number in range(2, 1000)]
        for name in names:
            if rule_sets.named(app.store, game, name) in (None, kept | {"name": name}):
                break
        rule_sets.keep(app.store, kept | {"name": name})
        app.settings.keep_table(table)
        app.go("setup", game)

    def body() -> list[Child]:
        keep = el("button.primary", _("Keep these rules"), on=take, id="confirm")
        return [el("p", _("Somebody has sent you their house rules.")), _listed(kept), keep]

    app.show_menu()
    if starting.mistake(table):
        app.tell(starting.mistake(table))
    else:
        app.open(Dialog(lambda: _("House rules"), body))
