"""Sounds, made from a few falling tones. None tells anything that the page does not show."""

import js

# Each tone: wave, hertz at its start and end, delay, length in seconds, volume.


def _chime(
    notes: tuple[float, ...], gap: float
) -> list[tuple[str, float, float, float, float, float]]:
    return [("sine", note, note, 0.1 + gap * place, 0.45, 0.13) for place, note in enumerate(notes)]


_SOUNDS: dict[str, list[tuple[str, float, float, float, float, float]]] = {
    "play": [("triangle", 1900, 700, 0, 0.035, 0.3), ("sine", 320, 130, 0, 0.09, 0.35)],
    "draw": [("triangle", 380, 760, 0, 0.09, 0.1), ("triangle", 1400, 800, 0.08, 0.03, 0.14)],
    "pass": [("sine", 190, 90, 0, 0.08, 0.4), ("sine", 190, 90, 0.14, 0.08, 0.4)],
    "score": _chime((784, 1175), 0.09),
    "win": _chime((523, 659, 784, 1047), 0.13),
}


def sound(name: str) -> None:
    for tone in _SOUNDS[name]:
        js.glue.tone(*tone)
