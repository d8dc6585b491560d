"""A link that opens a new pad, such as #scorepad=dominican&target=150."""

from catalogue import MAX_TARGET, PRESETS
from doublesix_page.matches import sentences
from doublesix_page.storage.choices import DECLARED
from doublesix_page.storage.pads import PLAIN_COLUMNS
from doublesix_page.type_names import Json
from doublesix_page.words import _

from .setup import usual_seats

_ANSWERS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def read_link(pairs: list[list[str]]) -> Json:
    """The pad's preset, names and options, or a ValueError. The worker judges mixtures."""
    fields: dict[str, str] = {}
    for name, value in pairs:
        name = name.strip().lower()
        if name in fields:
            raise ValueError(_("it gives “{field}” twice", field=name))
        fields[name] = value.strip().lower()
    preset = _one_of("preset", fields.pop("scorepad") or "plain", sorted(PRESETS) + ["plain"])
    preset = "" if preset == "plain" else preset
    counts = [str(count) for count in (sorted(PRESETS[preset]) if preset else PLAIN_COLUMNS)]
    paired = preset and _ANSWERS.get(fields.get("partners", ""))
    seats = _one_of(
        "players", fields.pop("players", str(4 if paired else usual_seats(preset))), counts
    )
    allowed = sorted(DECLARED) if preset else ["target"]
    options = {_one_of("field", name, allowed): _value(name, fields[name]) for name in fields}
    return {"preset": preset, "names": [""] * int(seats), "options": options}


def _one_of(what: str, value: str, allowed: list[str]) -> str:
    if value in allowed:
        return value
    raise ValueError(sentences.link_unknown(what, value, allowed))


def _value(name: str, text: str) -> object:
    rule = DECLARED[name]
    if rule["kind"] == "switch":
        return _ANSWERS[_one_of(name, text, sorted(_ANSWERS))]
    if rule["kind"] == "choice" or text in rule["words"]:
        return _one_of(name, text, rule["words"])
    least, most = rule["least"], rule["most"] or MAX_TARGET
    if text.isdigit() and len(text) < 9 and least <= int(text) <= most:
        return int(text)
    raise ValueError(
        _("“{field}” must be a number from {least} to {most}", field=name, least=least, most=most)
    )
