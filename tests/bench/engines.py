"""Time an exported scene in Godot."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent


def exported_godot_frame(gloam: Path, scene: Path) -> float:
    """The best frame in milliseconds, read back and over a white ground, as the peer's is."""
    with tempfile.TemporaryDirectory() as project:
        shutil.copytree(HERE.parent / "engines/godot", project, dirs_exist_ok=True)
        Path(project, "steps.txt").write_text(f"load\t{scene.stem}\ntime\n")
        godot = [str(HERE / "tools/godot4"), project]
        for command in (
            [str(gloam), "export", str(scene), "--to", "godot", "-o", f"{project}/levels/deep"],
            [*godot, "--headless", "--import"],
            [*godot, "-s", "probe.gd"],
        ):
            output = subprocess.run(command, check=True, capture_output=True, text=True, timeout=500).stdout
    return float(re.findall(r"^= ([\d.]+)", output, re.MULTILINE)[0])
