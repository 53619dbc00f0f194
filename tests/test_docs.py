import re
from pathlib import Path

from railbird.settings import Settings
from tools.reference import reference

ROOT = Path(__file__).parent.parent


def test_the_command_reference_is_current():
    assert (ROOT / "docs/commands.md").read_text("utf-8") == reference(), "run: make docs"


def test_every_setting_is_in_the_example():
    named = set(re.findall(r"^#?([A-Z_]+)=", (ROOT / "config/env.example").read_text(), re.MULTILINE))
    assert named == {field.alias for field in Settings.model_fields.values()}
