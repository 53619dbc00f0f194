"""What holds for every command: its examples work, nothing breaks it, and its reply fits Discord and a phone."""

import io
import json
import re
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.console import Console

from railbird.commands.help import NOTATION, TOUR
from railbird.discord_app.examples import with_option_names
from railbird.discord_app.layout import CUT_SHORT, Allowed, lay_out
from railbird.dispatch.answer_buttons import with_buttons
from railbird.dispatch.answering import answer
from railbird.dispatch.catalogue import CATALOGUE
from railbird.dispatch.outcome import failed
from railbird.dispatch.requests import Options, Typed
from railbird.dispatch.resolving import Parsed
from railbird.framework.command import Subject
from railbird.model.asker import Asker
from railbird.replies.reply import Columns
from railbird.storage import kept
from railbird.storage.saved import MOST_RANGES
from railbird.terminal.render import show
from railbird_core import PokerError
from railbird_core.cards import COMBOS, card_names, combo_cards
from railbird_grammar import parse_range
from tests.asking import ask, press, reply
from tests.loopback import check_limits
from tests.sampling import cases

pytestmark = [pytest.mark.rough, pytest.mark.usefixtures("migrated")]

MEMBER = Asker(1, "ann", 2, 3)
MANAGER = Asker(1, "@everyone **x**", 2, 3, manager=True, can_host=True)
PASTE = ",".join(f"{card_names(combo_cards(combo), '')}:0.{combo + 1:04}" for combo in range(COMBOS))
PART = ",".join(PASTE.split(",")[::3])
HUGE = "999,999,999,999"
LONGEST = [
    f"range {PASTE}",
    f"save {'n' * 20} {PASTE}",
    f"fold {' and '.join([PART] * 9)} vs AK",
    f"fold {PASTE} from {PASTE} vs AK",
    f"equity {' vs '.join([PART] * 10)} on 2c3d4h5s9c dead AsKs",
    f"equity {PASTE} vs {PASTE} on 2c3d4h",
    "equity " + " vs ".join(f"{rank}c{rank}d" for rank in "AKQJT98765") + " on 2s3s4s",
    f"push AK 10p vs {' and '.join([PART] * 9)}",
    f"push AK stacks 11 12 13 14 15 16 17 18 19 20 bba pay {' '.join([HUGE] * 9)}",
    f"call AK 4p vs {PASTE} and {PASTE} pay $5000000 $300000",
    f"icm {' '.join([HUGE] * 10)} pay {' '.join(['$' + HUGE] * 10)}",
    f"combos AK vs {PASTE} on Kh9h4h4c",
    f"hits {PASTE} on 9h8h7h7c",
    f"outs 9h8h vs {PASTE} on Th7h2c",
    f"narrow {PASTE} on Kh9h4c vs AK if " + ", ".join(f"{rank}x = 33.3%" for rank in "AKQJT987654"),
    f"odds pot {HUGE} bet {HUGE} equity 33% fold 33%",
    "range " + "`@everyone ```" * 1000,
    "nash call ante 0.125",
]
WORDS = sorted({word for command in CATALOGUE.commands for example in command.examples for word in example.split()[1:]})
ODD = [
    "0",
    "-1",
    "1e9",
    "0.0001",
    "1bb",
    "50bb",
    "10p",
    "times 9",
    "from",
    "and",
    "none",
    "$x",
    "$file",
    "```",
    "@here",
    "\n",
    "0%",
    "99999999999999999999",
]


@cache
def answered(example):
    """Only for commands that store nothing, whose answer is always the same."""
    return ask(example, MEMBER)


def assert_fits(shown, whole=True):
    for allowed in (Allowed(), Allowed(embeds=False, files=False)):
        layout = lay_out(shown, allowed)
        buttons = [{"label": button.label, "custom_id": f"railbird:{button.action}"} for button in shown.buttons]
        embeds = [layout.embed.to_dict()] if layout.embed else []
        files = [{"description": alt} for _, _, alt in layout.attachments]
        check_limits(
            {
                "content": layout.content or "",
                "embeds": embeds,
                "attachments": files,
                "components": [{"components": buttons[start : start + 5]} for start in range(0, len(buttons), 5)],
            }
        )
        texts = (
            [layout.content]
            if layout.content
            else [layout.embed.description or "", *(field.value for field in layout.embed.fields)]
        )
        for text in texts:
            assert text.count("```") % 2 == 0 and text.replace("\\`", "").count("`") % 2 == 0, text
        assert not (whole and layout.embed and layout.embed.footer.text == CUT_SHORT)
    show(shown, terminal := Console(file=io.StringIO(), force_terminal=True))
    assert shown.title in terminal.file.getvalue()
    json.dumps(dict(shown.data), allow_nan=False)


@pytest.mark.parametrize("command", CATALOGUE.commands, ids=lambda command: command.name)
def test_examples_work_and_suit_a_phone(command):
    reply("save btn AA", MANAGER)
    for channel, example in enumerate(command.examples):
        if command.subject is Subject.COMMUNITY:
            shown = reply(example, replace(MANAGER, channel=channel if command.name == "quiz" else 2))
        else:
            assert not answered(example).refusal, example
            shown = answered(example).reply
        assert_fits(shown)
        tables = [
            block
            for section in (*shown.sections, *shown.working)
            for block in section.blocks
            if isinstance(block, Columns)
        ]
        assert all(len(line) <= 36 for table in tables for line in table.lines()), example
    assert_fits(reply(f"help {command.name}"))


@pytest.mark.parametrize(
    "command",
    [one for one in CATALOGUE.commands if one.name == "help" or one.subject is not Subject.COMMUNITY],
    ids=lambda command: command.name,
)
def test_each_example_means_the_same_as_a_slash_command(command):
    names = {part.option: part.name for part in command.parameters}
    for example in command.examples:
        _, *pieces = re.split(rf" ({'|'.join(names)}):", with_option_names(f"`/{example}`").strip("`"))
        options = {names[option]: value for option, value in zip(pieces[::2], pieces[1::2], strict=True)}
        assert answer(Options(command, options), MANAGER).reply.data == answered(example).reply.data


@pytest.mark.parametrize(
    "command", [one for one in CATALOGUE.commands if one.subject is not Subject.COMMUNITY], ids=lambda one: one.name
)
def test_every_button_under_every_example_answers(command):
    for example in command.examples:
        shown, question = with_buttons(answered(example), MEMBER)
        if question:
            kept.hold(question.key, MEMBER.user, question.question)
        assert_fits(shown)
        for button in shown.buttons:
            pressed = press(button.action, MEMBER)
            assert not pressed.refusal, (example, button.label, pressed.refusal.message)
            assert_fits(pressed.reply)
        if shown.working:
            assert press(shown.buttons[0].action, MEMBER).reply.title.endswith(shown.title)


def test_help_names_every_command_on_one_screen():
    embed = lay_out(reply("help"), Allowed()).embed
    text = "\n".join([embed.description, *(field.value for field in embed.fields), embed.footer.text])
    assert all(command.name in text for command in CATALOGUE.commands) and len(embed) < 950


def test_what_help_shows_works():
    assert all(reply(example, MANAGER).title for example in TOUR.values())
    assert all(parse_range(form).combos for forms in NOTATION.values() for form in forms)


@pytest.mark.parametrize("question", LONGEST, ids=lambda question: question[:20])
def test_the_longest_inputs_fit(question):
    outcome = answer(Typed(question), MANAGER)
    assert outcome.status == (2 if "`" in question else 0), outcome.reply.lead
    assert_fits(outcome.reply)


def test_a_full_list_of_saved_ranges_fits():
    for number in range(MOST_RANGES):
        for shared in ("", "server"):
            reply(f"save {'n' * 18}{number:02} 30% {shared}", MANAGER)
    assert_fits(reply("ranges", MANAGER))


@st.composite
def mangled(draw, command):
    words = draw(st.sampled_from(command.examples)).split()[1:]
    for _ in range(draw(st.integers(0, 3))):
        at = draw(st.integers(0, len(words)))
        words[at : at + draw(st.integers(0, 1))] = draw(st.lists(st.sampled_from(WORDS + ODD * 3), max_size=2))
    return " ".join(words)


@pytest.mark.parametrize("command", CATALOGUE.commands, ids=lambda command: command.name)
@settings(max_examples=cases(80))
@given(st.data())
def test_any_text_is_read_or_refused(command, drawn):
    request = Typed(f"{command.name} {drawn.draw(st.one_of(mangled(command), st.text()))}")
    try:
        assert Parsed.of(request, command).filled.values.keys() <= {part.name for part in command.parameters}
    except PokerError as error:
        assert_fits(failed(error, command, MANAGER).reply)
        assert len(str(error)) < 300 and "Suppress" not in str(error)


@pytest.mark.parametrize("command", CATALOGUE.commands, ids=lambda command: command.name)
@settings(max_examples=cases(12))
@given(st.data())
def test_what_is_read_gets_an_answer_or_a_refusal(command, drawn):
    outcome = answer(Typed(f"{command.name} {drawn.draw(mangled(command))}"), MANAGER)
    assert outcome.status != 1
    assert_fits(outcome.reply)
