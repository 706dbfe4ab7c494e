#!/usr/bin/env python3
"""Time Gloam beside its peers, in one run, and print each figure with its ratio and its bound."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from engines import exported_godot_frame
from features import features
from particles import scrubbed_scenes
from tile_maps import write_map

HERE = Path(__file__).resolve().parent
BUILD = HERE.parents[1] / "build"
ROUNDS = 3
BAKES_PER_ROUND = 5
LONGEST_STALL = 100
MOST_MEGABYTES = 500


def output_of(*command: object) -> str:
    return subprocess.run([str(word) for word in command], check=True, capture_output=True, text=True).stdout


def peer(job: str, scene: Path | int) -> float:
    return float(output_of(sys.executable, HERE / "peers/time_peer.py", job, scene))


def bake(scene: Path) -> tuple[float, float]:
    """solve_ms, and the milliseconds of the whole process."""
    start = time.perf_counter()
    stats = output_of(BUILD / "gloam", "bake", scene, "-o", scene.with_suffix(".png"), "--stats")
    return json.loads(stats)["solve_ms"], 1000 * (time.perf_counter() - start)


def megabytes_to_bake(scene: Path) -> float:
    """The peak resident size."""
    process = subprocess.Popen([BUILD / "gloam", "bake", scene, "-o", scene.with_suffix(".png")])
    return os.wait4(process.pid, 0)[2].ru_maxrss * 1024 / 1e6


class Report:
    def __init__(self) -> None:
        self.misses = 0
        print(f"{'':44}{'ms':>9}{'against':>10}{'ratio':>8}{'bound':>8}")

    def row(self, name: str, ours: float, theirs: float, bound: float | None = None) -> None:
        missed = bound is not None and ours / theirs > bound
        self.misses += missed
        limit = "" if bound is None else f"{bound:8.2f}"
        print(f"{name:44}{ours:9.1f}{theirs:10.1f}{ours / theirs:8.2f}{limit}{'  MISSED' * missed}", flush=True)


def time_bakes(report: Report, scenes: dict[str, Path], with_godot: bool) -> float:
    """Returns LÖVE's frame on `room`. Each side's best counts, from rounds that take turns."""
    love: dict[str, float] = {}
    for name in ("room", "level"):
        frames, bakes = [], []
        for _ in range(ROUNDS):
            frames.append(peer("love-lights", scenes[name]))
            bakes += [bake(scenes[name]) for _ in range(BAKES_PER_ROUND)]
        love[name] = min(frames)
        solve, process = (min(column) for column in zip(*bakes))
        report.row(f"solve {name} / LÖVE", solve, love[name], 1 / 3)
        if with_godot:
            godot = peer("godot-lights", scenes[name])
            report.row(f"solve {name} / Godot", solve, godot)
            if name == "room":
                exported = exported_godot_frame(BUILD / "gloam", scenes[name])
                report.row("exported room in Godot / Godot's lights", exported, godot, 1 / 10)
    report.row("whole bake of level / LÖVE", process, love["level"], 1)
    report.row("whole bake of world / of level", min(bake(scenes["world"])[1] for _ in range(ROUNDS)), process, 20)
    report.row("megabytes for world", megabytes_to_bake(scenes["world"]), MOST_MEGABYTES, 1)
    return love["room"]


def time_features(report: Report, plain: Path) -> None:
    """solve_ms of each, taking turns with the plain scene."""
    path = plain.with_name("feature.gloam")
    for name, scene in features(json.loads(plain.read_text())):
        path.write_text(json.dumps(scene))
        ours, theirs = zip(*((bake(path)[0], bake(plain)[0]) for _ in range(BAKES_PER_ROUND)))
        report.row(f"{name} / plain", min(ours), min(theirs), 3)


def time_editor(report: Report, scenes: dict[str, Path], love_room: float) -> None:
    room, world = (json.loads(output_of(BUILD / "tests/editor_bench", scenes[name])) for name in ("room", "world"))
    for name, times in (("room", room), ("world", world)):
        report.row(f"drag a light in {name} / LÖVE on room", times["steps"]["drag a light"], love_room, 2 / 3)
    for step, milliseconds in world["steps"].items():
        report.row(f"{step}: world / room", milliseconds, room["steps"][step], 2)
    for action, milliseconds in world["stalls"].items():
        report.row(f"longest stall in world: {action}", milliseconds, LONGEST_STALL, 1)


def time_particles(report: Report, folder: Path) -> None:
    rounds = [
        (peer("love-step", 1_000_000), peer("love-particles", 100_000), output_of(BUILD / "tests/effects_bench"))
        for _ in range(ROUNDS)
    ]
    steps, draws, ours = zip(*rounds)
    report.row("step 1,000,000 particles / LÖVE", min(json.loads(text)["step"] for text in ours), min(steps), 1 / 4)
    report.row("draw 100,000 particles / LÖVE", min(json.loads(text)["draw"] for text in ours), min(draws), 1)
    storm = HERE.parents[1] / "resources/examples/storm_at_sea/storm_at_sea.gloam"
    frame = json.loads(output_of(BUILD / "tests/editor_bench", storm, "play"))["frame"]
    report.row("a frame of the storm / its frame time", frame, 1000 / 30)
    for name, scene in scrubbed_scenes():
        path = folder / "scrub.gloam"
        path.write_text(json.dumps(scene))
        longest = json.loads(output_of(BUILD / "tests/editor_bench", path, "scrub"))["scrub"]
        report.row(f"longest scrub, {name}", longest, LONGEST_STALL, 1)


def milliseconds_of(*command: object) -> float:
    start = time.perf_counter()
    output_of(*command)
    return 1000 * (time.perf_counter() - start)


def time_levels(report: Report, folder: Path, seed: int) -> None:
    pans = []
    for side in (100, 1000):
        level, scene = folder / f"{side}.tmx", folder / f"{side}.gloam"
        write_map(level, side, seed)
        convert = ("env", "QT_QPA_PLATFORM=offscreen", "tiled", "--export-map", level, folder / "converted.tmx")
        rounds = [
            (milliseconds_of(BUILD / "gloam", "import", level, "-o", scene), milliseconds_of(*convert))
            for _ in range(ROUNDS)
        ]
        ours, theirs = (min(column) for column in zip(*rounds))
        report.row(f"import {side} × {side} tiles / Tiled", ours, theirs, 3)
        pans.append(json.loads(output_of(BUILD / "tests/editor_bench", scene, "pan")))
    for view, milliseconds in pans[1].items():
        report.row(f"pan {view}: 1000 / 100 tiles", milliseconds, pans[0][view], 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--godot", action="store_true", help="time Godot 4 too; installing it needs root")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        scenes = {name: Path(folder, f"{name}.gloam") for name in ("room", "level", "world")}
        for name, path in scenes.items():
            path.write_text(output_of(sys.executable, HERE / "make_scene.py", name, "--seed", args.seed))
        report = Report()
        time_editor(report, scenes, time_bakes(report, scenes, args.godot))
        time_features(report, scenes["room"])
        time_particles(report, Path(folder))
        time_levels(report, Path(folder), args.seed)
    sys.exit(report.misses > 0)


if __name__ == "__main__":
    main()
