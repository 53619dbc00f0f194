import doctest
import re
from pathlib import Path

from railbird.settings import Settings
from tests.asking import data
from tools.reference import reference

ROOT = Path(__file__).parent.parent


def test_the_command_reference_is_current():
    assert (ROOT / "docs/commands.md").read_text("utf-8") == reference(), "run: make docs"


def test_every_setting_is_in_the_example():
    named = set(re.findall(r"^#?([A-Z_]+)=", (ROOT / "config/env.example").read_text(), re.MULTILINE))
    assert named == {field.alias for field in Settings.model_fields.values()}


def test_the_python_examples_run():
    assert doctest.testfile(str(ROOT / "docs/terminal.md"), module_relative=False, encoding="utf-8") == (0, 4)


def test_every_form_in_the_notation_page_parses():
    rows = [
        line.split("|")[2] for line in (ROOT / "docs/ranges.md").read_text("utf-8").splitlines() if line.startswith("|")
    ]
    forms = [form for row in rows for form in re.findall("`([^`$]+)`", row) if form != "none"]
    assert len(forms) > 40 and all(
        data(f"range {form}, on 9h8h4c2d{'7s' * ('missed' in form)}")["combos"] for form in forms
    )
