"""Coverage-guided fuzzing of the grammar: pip install atheris, then python -m tools.fuzz -max_total_time=300"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["railbird", "railbird_grammar"]):
    from railbird.dispatch.catalogue import CATALOGUE
    from railbird.dispatch.requests import Typed
    from railbird.dispatch.resolving import Parsed
    from railbird.framework.refusal import Refusal, refusal_reply
    from railbird_core import PokerError
    from railbird_grammar import format_range, parse_range
    from railbird_grammar.decoding import decode_text
    from railbird_grammar.histories.reading import hands_in
    from railbird_grammar.histories.stored import record_from, text_of
    from railbird_grammar.prose.telling import told_hand
    from railbird_grammar.range_reading import Reading

    COMMANDS = CATALOGUE.commands


def read(data: bytes) -> None:
    """Any input is read or refused, and any range that is read prints and parses back."""
    with suppress(PokerError):
        decode_text(data)
    text = data.decode(errors="replace")
    with suppress(PokerError):
        histories = [one.read().record for one in hands_in([text])[0]]
        for record in histories or filter(None, [told_hand(text).record]):
            assert record_from(text_of(record)).pot == record.pot
    question = Typed(text)
    try:
        parsed = Parsed.of(question, question.command())
        arguments, _ = parsed.resolved(dict.fromkeys(parsed.saved_names, "random"), "!", may_solve=True)
    except PokerError as error:
        refusal_reply(Refusal.of(error, None), "!")
        return
    for value in arguments.values():
        if isinstance(value, Reading) and value.laid_out:
            assert parse_range(format_range(value.range)) == value.range


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as corpus:
        ranges = [
            "[50]AQo[/50],0.5(AA),KK@5!KsKh",
            "{Ax except A2o-A5o}:0.3 15% 3way simple>=52 $x",
            "65%, AxKx A♠K♣ 66-",
        ]
        seeds = [example for command in COMMANDS for example in command.examples] + [f"range {text}" for text in ranges]
        seeds += [path.read_text("utf-8") for path in Path("tests/review/one_hand").iterdir()]
        seeds += Path("tests/review/told_hands.txt").read_text("utf-8").replace(" => ", "\n").splitlines()
        for number, seed in enumerate(seeds):
            Path(corpus, str(number)).write_text(seed, "utf-8")
        atheris.Setup([*sys.argv, "-timeout=2", f"-artifact_prefix={tempfile.gettempdir()}/", corpus], read)
        atheris.Fuzz()
