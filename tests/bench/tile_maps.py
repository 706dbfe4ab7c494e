"""Seeded Tiled maps of rooms and pillars, with a floor layer and a wall layer."""

import random
from pathlib import Path

SHEET = Path(__file__).resolve().parents[2] / "resources/examples/crypt/art/floor.png"


def layer(name: str, side: int, tiles: list[int]) -> str:
    rows = ",\n".join(",".join(map(str, tiles[y * side:(y + 1) * side])) for y in range(side))
    return f'<layer name="{name}" width="{side}" height="{side}"><data encoding="csv">\n{rows}\n</data></layer>'


def write_map(path: Path, side: int, seed: int) -> None:
    dice = random.Random(seed)
    floor = [dice.randint(1, 400) for _ in range(side * side)]
    walls = [
        dice.randint(401, 800) if dice.random() < (0.85 if x % 13 == 0 or y % 9 == 0 else 0.02) else 0
        for y in range(side)
        for x in range(side)
    ]
    path.write_text(
        f'<map version="1.8" orientation="orthogonal" width="{side}" height="{side}" tilewidth="16" tileheight="16">'
        f'<tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16"><image source="{SHEET}"/></tileset>'
        f'{layer("Floor", side, floor)}{layer("Walls", side, walls)}</map>'
    )
