"""Each feature of the lighting kit, as a change to a scene from make_scene.py."""

import copy
from collections.abc import Iterator

COOKIE = ":/examples/crypt/art/pillar.png"


def changed(scene: dict, kind: str, every: int = 1, **keys: object) -> dict:
    """With `keys` on every nth object whose type ends in `kind`."""
    result = copy.deepcopy(scene)
    for item in [item for item in result["objects"] if item["type"].endswith(kind)][::every]:
        item.update(keys)
    return result


def with_lights_as(scene: dict, **keys: object) -> dict:
    objects = [
        {"position": item["position"], "color": item["color"], **keys} if item["type"] == "point_light" else item
        for item in scene["objects"]
    ]
    return {**scene, "objects": objects}


def with_sun(scene: dict) -> dict:
    return {**scene, "objects": [*scene["objects"], {"type": "sun", "rotation": 35, "intensity": 0.5}]}


def features(scene: dict) -> Iterator[tuple[str, dict]]:
    yield "cones", changed(scene, "light", cone=True, rotation=30, inner_angle=90, outer_angle=150)
    yield "cookies", changed(scene, "light", cookie=COOKIE)
    yield "drawn falloff", changed(scene, "light", falloff="curve", falloff_curve=[[0, 1], [0.3, 0.4], [1, 0]])
    yield "flicker", changed(scene, "light", flicker=0.3)
    yield "ignore lists", changed(changed(scene, "caster", 9999, id="first"), "light", ignores=["first"])
    yield "haze pass", {**changed(scene, "light", haze=0.1), "bake": {"pass": "haze"}}
    yield "sun, casters of unlimited height", with_sun(scene)
    yield "sun, casters 80 px high", with_sun(changed(scene, "caster", height=80))
    yield "grate beams", with_lights_as(scene, type="grate_beam", rotation=60, width=80, length=400)
    yield "water glow", with_lights_as(scene, type="water_glow", points=[[0, 0], [120, 10], [140, 90], [10, 70]])
    yield "wall lines", changed(scene, "polygon_caster", type="wall_line")
    yield "lit depth", changed(scene, "caster", lit_depth=8)
    yield "low casters (half of them)", changed(scene, "caster", 2, height=24)
    yield "glass (a fifth of the casters)", changed(scene, "caster", 5, opacity=0.5, tint="#80c0ff")
    yield "pixel art, dithered bands", {**scene, "pixel_art": {"enabled": True, "bands": 6, "dither_bands": True}}
    yield "16 bits", {**scene, "bake": {"bits": 16}}
    yield "2× range", {**scene, "bake": {"range": 2}}
    yield "dither", {**scene, "bake": {"dither": True}}
    yield "chunks", {**scene, "bake": {"chunk": 512}}
    yield "a layer for each light", {**scene, "bake": {"layers": "light"}}
