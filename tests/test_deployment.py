"""The files that install and run the bot on other people's machines."""

import re
import subprocess
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from railbird.discord_app.desk import TO_DELIVER, TO_FINISH

ROOT = Path(__file__).parent.parent


def text_of(path):
    return (ROOT / path).read_text("utf-8")


def test_a_windows_checkout_keeps_the_scripts_line_ends(tmp_path):
    def git(*arguments):
        subprocess.run(["git", "-c", "core.autocrlf=true", *arguments], check=True, capture_output=True)

    for name in (".gitattributes", "config/with-back-off.sh"):
        Path(Path(name).name).write_text(text_of(name))
    git("init"), git("add", "."), git("checkout-index", "--all", "--prefix=out/")
    assert b"\r" not in (tmp_path / "out/with-back-off.sh").read_bytes()


@pytest.mark.parametrize(
    ("system", "machine", "old"), [("darwin", "x86_64", True), ("darwin", "arm64", False), ("linux", "x86_64", False)]
)
def test_each_machine_gets_one_pin_of_each_package_and_an_intel_mac_a_numba_with_a_wheel(system, machine, old):
    pins = [Requirement(line) for line in text_of("constraints.txt").splitlines() if not line.startswith("#")]
    here = [
        pin
        for pin in pins
        if not pin.marker or pin.marker.evaluate({"sys_platform": system, "platform_machine": machine})
    ]
    assert sorted(pin.name for pin in here) == sorted({pin.name for pin in pins})
    assert ("0.62.1" in next(pin for pin in here if pin.name == "numba").specifier) == old


def test_a_stop_fits_the_deployments_grace():
    graces = re.findall(
        r"(?:TimeoutStopSec=|stop_grace_period: )(\d+)",
        text_of("config/railbird.service") + text_of("config/compose.yaml"),
    )
    assert len(graces) == 2 and min(map(int, graces)) > TO_FINISH + TO_DELIVER
