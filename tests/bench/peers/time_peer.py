#!/usr/bin/env python3
"""Time a peer on Gloam's work and print its best frame in milliseconds.

    time_peer.py godot-lights SCENE.gloam    Godot 4 PointLight2D, PCF13 shadows, read back
    time_peer.py love-lights SCENE.gloam     hard stencil shadows
    time_peer.py love-step COUNT             particle simulation alone
    time_peer.py love-particles COUNT        simulation and drawing

Needs Debian's love, xvfb and xauth; tools/godot4 installs Godot. Scenes come from
make_scene.py. PICTURE=out.png keeps what a lights job drew.
"""

import json
import math
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent


def outline(caster: dict) -> list[tuple[float, float]]:
    """The caster's corners in scene pixels, all wound the same way."""
    x, y = caster["position"]
    points = caster.get("points") or [
        (caster["radius"] * math.cos(i * math.tau / 16), caster["radius"] * math.sin(i * math.tau / 16))
        for i in range(16)
    ]
    area = sum(points[i - 1][0] * b[1] - b[0] * points[i - 1][1] for i, b in enumerate(points))
    return [(x + u, y + v) for u, v in (points if area > 0 else points[::-1])]


def as_lua(scene: dict) -> str:
    lights, edges = [], []
    for item in scene["objects"]:
        if item["type"] == "point_light":
            x, y = item["position"]
            color = ",".join(str(c / 255 * item["intensity"]) for c in bytes.fromhex(item["color"][1:]))
            lights.append(f"{{x={x},y={y},radius={item['radius']},color={{{color}}}}}")
        else:
            points = outline(item)
            edges += ["{%g,%g,%g,%g}" % (*points[i - 1], *b) for i, b in enumerate(points)]
    width, height = scene["size"]
    return f"return {{width={width},height={height},lights={{{','.join(lights)}}},edges={{{','.join(edges)}}}}}"


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    (peer, job), argument = sys.argv[1].split("-"), sys.argv[2]
    with tempfile.TemporaryDirectory() as scratch:
        project = Path(scratch)
        for source in (HERE / peer).iterdir():
            shutil.copyfile(source, project / source.name)
        if peer == "godot":
            shutil.copyfile(argument, project / "scene.gloam")
            command = [str(HERE.parent / "tools/godot4"), str(project), "-s", f"{job}.gd"]
        else:
            if job == "lights":
                (project / "scene.lua").write_text(as_lua(json.loads(Path(argument).read_text())))
                argument = "scene.lua"
            command = ["xvfb-run", "-a", "love", ".", job, argument]
        run = subprocess.run(command, cwd=project, capture_output=True, text=True, timeout=500)
        if "PICTURE" in os.environ and (project / "picture.png").exists():
            shutil.copyfile(project / "picture.png", os.environ["PICTURE"])
    found = re.search(r"^ms ([\d.]+)", run.stdout, re.MULTILINE)
    if not found:
        sys.exit(run.stdout + run.stderr)
    print(f"{float(found[1]):.2f}")


if __name__ == "__main__":
    main()
