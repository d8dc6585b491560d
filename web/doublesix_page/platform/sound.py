"""Sounds and shakes. None tells anything that the page does not show."""

import json

import js

from doublesix_page.type_names import TYPE_CHECKING

if TYPE_CHECKING:
    # Wave or "noise", hertz at its start and end, delay, length in seconds, volume.
    Tone = tuple[str, float, float, float, float, float]


def _chime(notes: tuple[float, ...], gap: float) -> "list[Tone]":
    return [("sine", note, note, 0.1 + gap * place, 0.45, 0.13) for place, note in enumerate(notes)]


def _click(delay: float, hertz: float, volume: float) -> "Tone":
    """One tile against another."""
    return "noise", hertz, hertz * 0.7, delay, 0.045, volume


def _knock(delay: float) -> "list[Tone]":
    return [("sine", 190, 90, delay, 0.09, 0.45), ("noise", 600, 300, delay, 0.06, 0.9)]


_SOUNDS: "dict[str, list[Tone]]" = {
    "play": [_click(0, 2600, 1.2), _click(0.03, 3400, 0.4), ("sine", 260, 110, 0, 0.1, 0.4)],
    "draw": [("noise", 900, 1800, 0, 0.16, 0.35), _click(0.14, 2800, 0.5)],
    "pass": _knock(0) + _knock(0.16),
    # The uneven steps keep it from sounding like a machine.
    "shuffle": [_click(n * 0.045 + n * n % 5 / 200, 1800 + n * 7 % 5 * 400, 0.4) for n in range(13)]
    + [_click(0.72 + n * 0.06, 2400, 0.55) for n in range(7)],
    "count": [("triangle", 1250, 1150, 0, 0.05, 0.09)],
    "wipe": [("noise", 2400, 500, 0, 0.45, 0.4), ("sine", 440, 196, 0, 0.45, 0.12)],
    "score": _chime((784, 1175), 0.09),
    "turn": _chime((880, 880), 0.22),
    "win": _chime((523, 659, 784, 1047), 0.13),
}
# Milliseconds on and off.
_SHAKES = {"play": [18], "draw": [8], "pass": [25, 135, 25]}


def sound(name: str, after: int = 0) -> None:
    """`after` is in milliseconds."""
    for wave, hertz, end_hertz, delay, seconds, volume in _SOUNDS[name]:
        js.glue.tone(wave, hertz, end_hertz, delay + after / 1000, seconds, volume)


def shake(name: str, after: int = 0) -> None:
    """Vibrates a phone that can."""
    js.glue.vibrate(json.dumps([0, after] + _SHAKES[name]))
