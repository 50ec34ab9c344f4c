"""The real window on a virtual screen: the time to its first picture, its memory, and its use of the CPU at rest."""

import contextlib
import json
import os
import statistics
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

from measure import json_of, program

MOST_START_SECONDS = 0.5
MOST_MEGABYTES = 200
REST_SECONDS = 10


class Screen:
    def __init__(self, folder: Path, display: str) -> None:
        self.pixels = folder / "Xvfb_screen0"
        # The user's own settings and unsaved work stay out of it.
        self.environment = os.environ | {"DISPLAY": f":{display}", "QT_QPA_PLATFORM": "xcb"} | {
            f"XDG_{name}": str(folder) for name in ("CONFIG_HOME", "DATA_HOME", "RUNTIME_DIR")}

    def picture_after(self, before: bytes, pause: float = 0.005) -> tuple[bytes, float]:
        """The next picture that holds still for a second, and when it appeared."""
        picture, since = before, time.perf_counter()
        while time.perf_counter() - since < (30 if picture == before else 1):
            time.sleep(pause)
            if (now := self.pixels.read_bytes()) != picture:
                picture, since = now, time.perf_counter()
        if picture == before:
            raise TimeoutError("the window did not change")
        return picture, since

    @contextlib.contextmanager
    def window(self, *arguments: Path) -> Iterator[tuple[int, float]]:
        """Sentei's process id, and the seconds until its picture was whole."""
        empty, start = self.pixels.read_bytes(), time.perf_counter()
        with subprocess.Popen([program("sentei"), *arguments], env=self.environment) as sentei:
            try:
                yield sentei.pid, self.picture_after(empty)[1] - start
            finally:
                sentei.terminate()
        time.sleep(0.5)

    def next_slide(self) -> None:
        before = self.pixels.read_bytes()
        # With no window manager, nothing else gives the window the keyboard.
        keys = "search --onlyvisible --name Sentei windowfocus --sync key --window 0 Next"
        subprocess.run(["xdotool", *keys.split()], env=self.environment, check=True)
        self.picture_after(before, pause=0.1)


@contextlib.contextmanager
def virtual_screen(folder: Path) -> Iterator[Screen]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24", "-noreset", "-fbdir", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout is not None
        try:
            yield Screen(folder, server.stdout.readline().strip())
        finally:
            server.terminate()


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def report(folder: Path, runs: int) -> bool:
    """Whether every aim is met."""
    slides = [{"lab": lab["id"]} for lab in json_of("sentei", "labs")["labs"]]
    tour = folder / "tour.sentei"
    tour.write_text(json.dumps({"format": 1, "scenes": slides}))
    with virtual_screen(folder) as screen:
        starts = []
        for _ in range(runs):
            with screen.window() as (_, seconds):
                starts.append(seconds)
        with screen.window(tour) as (pid, _):
            for _ in slides[1:]:
                screen.next_slide()
            before = cpu_seconds(pid)
            time.sleep(REST_SECONDS)
            at_rest, megabytes = cpu_seconds(pid) - before, peak_megabytes(pid)

    start = statistics.median(starts)
    results = [("Start to the first whole picture", f"{start:.2f} s", start <= MOST_START_SECONDS),
               (f"Peak memory, {len(slides)} labs visited", f"{megabytes:.0f} MB", megabytes < MOST_MEGABYTES),
               (f"CPU in {REST_SECONDS} s at rest", f"{at_rest:.2f} s", at_rest == 0)]
    for title, figure, is_met in results:
        print(f"{title:<36}{figure:>8}  {'met' if is_met else 'MISSED'}")
    return all(is_met for _, _, is_met in results)
