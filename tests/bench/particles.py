"""One-minute scenes with 20,000 live particles, to scrub through."""

from collections.abc import Iterator


def scrubbed_scenes() -> Iterator[tuple[str, dict]]:
    casters = [
        {"type": "circle_caster", "position": [60 + i * 97 % 1160, 260 + i * 53 % 380], "radius": 14} for i in range(60)
    ]
    walls = {"type": "wall_line", "points": [[0, 0], [1280, 0], [1280, 720], [0, 720], [0, 0]]}
    wind = {"type": "wind_zone", "points": [[0, 200], [1280, 200], [1280, 400], [0, 400]], "strength": 30}
    for life in (2, 40):
        emitter = {
            "type": "emitter", "rate": 20000 / life, "life": life, "speed": 120, "spread": 360, "size": 4,
            "gravity": [0, 20], "turbulence": 40, "collision": "bounce", "bounciness": 0.9,
            "keys": {"position": [[0, [100, 100]], [900, [1180, 140]], [1800, [100, 100]]]},
        }
        objects = [*casters, walls, wind, emitter]
        yield f"lives of {life} s", {"format": "gloam", "version": 1, "size": [1280, 720], "objects": objects}
