from typing import Annotated

import numpy as np

from railbird.charts import heat_grid
from railbird.declare import Arg, command
from railbird.picture import Heading, Picture
from railbird.reply import Reply, Section, Table
from railbird.wording import count, percent
from railbird_core.cards import CLASS_NAMES, CLASSES
from railbird_core.rankings import Column, equity_error, ranking
from railbird_grammar.elements import END, one_of, token
from railbird_grammar.table import PLAYER_COUNT

BANDS = (0.05, 0.10, 0.20, 0.35, 0.50)
ORDER = Arg(
    one_of(
        "a number of players, avg, simple or easy",
        PLAYER_COUNT,
        token(
            rf"(avg|average|simple|easy|chen){END}",
            "a ranking",
            lambda match: match[1].lower().replace("average", "avg"),
        ),
    ),
    "Np|avg|simple|easy|chen",
    "Rank by equity with this many players, by Feinberg's average, or by a score",
    suggestions=("2p", "3p", "6p", "9p", "avg", "simple", "easy", "chen"),
)


@command(
    "Before the flop", "rank", "rank 6p", "rank simple", aliases=("ranks", "ranking", "rankings"), cousins=("score",)
)
def rank(by: Annotated[Column | None, ORDER] = None) -> Reply:
    """All 169 starting hands, best first, as a heat map.

    With more players, suited and connected hands climb, while weak aces and small pairs fall.
    """
    column = by or 2
    table = ranking(column)
    if isinstance(column, int):
        basis, unit = f"equity against {count(column - 1, 'random hand')}", "Equity"
        accuracy = "Exact." if column == 2 else f"Sampled, ±{equity_error(column) * 100:.3f} points."
    elif column == "avg":
        basis, unit = "Feinberg's average equity", "Equity"
        accuracy = f"Half 2-way equity, a quarter 3-way and so on. Sampled, within ±{equity_error(3) * 100:.3f} points."
    else:
        basis, unit, accuracy = f"the {column.title()} score", "Score", "Equal scores are listed by average equity."
    figures = [f"{value:.0f}" if unit == "Score" else f"{value * 100:.1f}" for value in table.values]
    names = [CLASS_NAMES[cell] for cell in table.order]
    percentiles = np.array([table.percentile(cell) for cell in range(CLASSES)])
    last_hands = [(band, table.order[percentiles[table.order] <= band][-1]) for band in BANDS]
    rows = [
        (percent(band, 0), CLASS_NAMES[cell], figures[cell] + "%" * (unit == "Equity")) for band, cell in last_hands
    ]
    labels = ["The rest", *(f"Top {percent(band, 0)}" for band in reversed(BANDS))]
    return Reply(
        f"Starting hands by {basis}",
        f"The best ten: **{', '.join(names[:10])}**.\nThe worst: {names[-1]}.",
        [Section("Where the lines fall", Table("><>", [("Top", "Down to", unit), *rows]))],
        f"{'' if by else 'Read as 2 players (default). '}{accuracy}",
        Picture(
            f"Heat map of all hands by {basis}. Best first: {', '.join(names[:40])}.",
            (
                Heading("Starting hands", f"By {basis}{', in percent' * (unit == 'Equity')}"),
                heat_grid(-percentiles, figures, [-band for band in reversed(BANDS)], labels),
            ),
        ),
        data={"hands": names, "values": table.values[table.order].tolist(), "by": column},
    )
