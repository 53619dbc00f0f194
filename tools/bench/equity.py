"""Equity, from the typed line to the finished reply, beside a peer if one is given."""

import shlex
import subprocess
from functools import partial
from statistics import median

from railbird_core.cards import CLASS_NAMES, card_names
from railbird_core.dealing import TARGET_ERROR
from railbird_grammar import parse_range
from tools.bench.timing import R, header, ms, row, seconds, uncached

# The ranges and the board.
WORK = (
    (["AhKh", "QsQc"], ""),
    (["AKs", R], ""),
    ([R, "random"], ""),
    ([R, "random"], "7h9sJh"),
    (["AhKh", "QsQc", "7d6d"], ""),
    ([R, R, "random"], "7h9sJh2c"),
    ([R, R, "random"], ""),
    ([R] * 6, ""),
    ([R, "15%", "random"], ""),
    ([R, "15%", "20%", "25%", "30%", "40%"], ""),
)
SLOW_PEER = 5  # seconds, beyond which one run is enough


def _spelt_out(text: str) -> str:
    """The notation that every calculator reads."""
    hands = parse_range(text)
    if hands.cards or hands.is_any_two:
        return card_names(hands.cards, "") or "random"
    return ",".join(name for name, weight in zip(CLASS_NAMES, hands.by_class, strict=True) if weight)


def _ask_peer(peer: str, ranges: list[str], board: str, exact: bool) -> tuple[float, float]:
    command = [*shlex.split(peer), "0" if exact else str(TARGET_ERROR), board or "-", *map(_spelt_out, ranges)]
    time, equity = subprocess.run(command, check=True, capture_output=True, text=True).stdout.split()
    return float(time), float(equity)


def run(peer: str | None) -> None:
    header("Question", "Method", "Railbird", *(["Peer", "Ratio", "Equities differ by"] if peer else []))
    for ranges, board in WORK:
        question = f"equity {' vs '.join(ranges)}{f' on {board}' if board else ''}"
        data = uncached(question).reply.data
        cells = [f"`{question.replace(R, 'R').removeprefix('equity ')}`", "exact" if data["exact"] else "sampled"]
        if not peer:
            row(*cells, ms(seconds(partial(uncached, question))))
            continue
        # In turns, so that both meet the same noise.
        turns: list[tuple[float, float, float]] = []
        while len(turns) < 5 and not (turns and turns[0][1] > SLOW_PEER):
            runs = [_ask_peer(peer, ranges, board, data["exact"])]
            if runs[0][0] < 0.1:
                runs += [_ask_peer(peer, ranges, board, data["exact"]) for _ in range(4)]
            turns.append((seconds(partial(uncached, question)), median(time for time, _ in runs), runs[0][1]))
        ours, theirs, equity = (median(figures) for figures in zip(*turns, strict=True))
        row(
            *cells,
            ms(ours),
            ms(theirs),
            f"{theirs / ours:,.1f}×",
            f"{abs(equity - data['players'][0]['equity']):.6f}",
        )
