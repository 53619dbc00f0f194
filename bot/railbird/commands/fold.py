from dataclasses import asdict, replace
from typing import Annotated

import numpy as np

from railbird.arguments import COMMON_RANGES, VS_HAND
from railbird.declare import Arg, command
from railbird.picture import Cell, Grid, Heading, Picture, Shade
from railbird.reply import Reply, Section, Table
from railbird.wording import count, describe_villains, number, percent, read_as
from railbird_core.arrays import Floats
from railbird_core.cards import CLASS_NAMES, Hand, avoids, combo_cards
from railbird_core.folding import FoldChance, Opponent, fold_chance, hero_combos
from railbird_core.ranges import class_totals
from railbird_grammar.opponents import OPPONENTS, Villain

MOST_BLOCKED_SHOWN = 12

YOUR_HAND = VS_HAND.grammar.copy().set_name("your own hand, such as Q7, with their calling range before vs")
CALLERS = Arg(
    OPPONENTS,
    "CALLS [from HOLDS] [times N] [and ...]",
    "Hands that continue: TT+,AQ+. Several opponents: A and B, or A times 2",
    "equity",
    keyword_optional=True,
    suggestions=(*COMMON_RANGES[:3], "TT+,AQ+ times 2"),
    takes_range=True,
)


@command(
    "Before the flop",
    "fold 'AA-22,AK-A7' vs Q7",
    "fold TT+,AQ+ times 3 vs A5s",
    "fold 66+,AJ+ from 22+,A8+,KT+ and 99+,AQ+ times 2 vs J9s",
    aliases=("folds", "fe"),
    heavy=lambda arguments: len(arguments["opponents"]) > 3,
)
def fold(
    opponents: Annotated[tuple[Villain, ...], CALLERS],
    hand: Annotated[Hand, replace(VS_HAND, grammar=YOUR_HAND, keyword=VS_HAND.keyword + "|with|holding")],
) -> Reply:
    """The chance that everyone folds, given the hands that they continue with.

    Your own cards are taken out of the deck first. For a player whose hand you already know something about, such as
    a limper, add `from` and the range that they hold.
    """
    players = [villain.opponent for villain in opponents]
    chance = fold_chance(hand, players)
    first = players[0]
    before, after = class_totals(first.continuing), _after_blockers(hand, first)
    if len(players) == 1:
        title, lead, sections = _one(hand, chance, first, before, after)
    else:
        title, lead, sections = _several(hand, chance, players)

    cells = tuple(
        Cell(Shade.STEP_6 if left < full - 1e-9 else Shade.STEP_4, number(left, 1))
        if full
        else Cell(Shade.FOLDS if first.holds and held else Shade.OUT)
        for full, left, held in zip(before.tolist(), after.tolist(), first.dealt.by_class.tolist(), strict=True)
    )
    rest = ((Shade.FOLDS, "Folds"), (Shade.OUT, "Not held")) if first.holds else ((Shade.OUT, "Folds"),)
    who = "Opponent 1 continues" if len(set(players)) > 1 else "They continue"
    heading = Heading(
        f"{who} with {count(chance.counts[0].continues, 'combo')}", f"Combos left when you hold {hand.name}"
    )
    names = [f"Opponent {seat}" for seat in range(1, len(players) + 1)] if len(players) > 1 else ["Your opponent"]
    accuracy = "Exact" if chance.exact else f"Sampled, standard error {chance.stderr * 100:.3f} points"
    averaged = "" if hand.cards else f", averaged over the {len(hand.combos)} combos of {hand.name}"
    return Reply(
        title,
        lead,
        [
            *sections,
            read_as(
                describe_villains(opponents, names), (part for one in opponents for part in (one.calls, one.holds))
            ),
        ],
        f"{accuracy}{averaged}. The counting follows Tony Guerrera.",
        Picture(
            f"Hand chart. {heading.text} when you hold {hand.name}.",
            (heading, Grid(cells, ((Shade.STEP_4, "Continues"), (Shade.STEP_6, "Partly blocked"), *rest))),
        ),
        data={
            "hand": hand.name,
            "fold": chance.joint,
            "product": chance.product,
            "exact": chance.exact,
            "stderr": chance.stderr,
            "opponents": [
                {
                    **asdict(counted),
                    "combos_before": player.dealt.combos,
                    "continues_before": float(player.continuing.sum()),
                }
                for counted, player in zip(chance.counts, players, strict=True)
            ],
        },
    )


def _after_blockers(hand: Hand, opponent: Opponent) -> Floats:
    heroes = hero_combos(hand, [opponent])
    live = np.average([avoids(combo_cards(combo)) for combo in heroes], axis=0, weights=list(heroes.values()))
    return class_totals(opponent.continuing * live)


def _one(
    hand: Hand, chance: FoldChance, opponent: Opponent, before: Floats, after: Floats
) -> tuple[str, str, list[Section]]:
    [counted] = chance.counts
    holds, continues = opponent.dealt.combos, float(before.sum())
    rows = [
        ("", "Full deck", f"You {hand.name}"),
        ("Can hold", number(holds), number(counted.combos)),
        ("Continue", number(continues), number(counted.continues)),
        ("Fold", number(holds - continues), number(counted.combos - counted.continues)),
        ("Fold rate", percent(1 - continues / holds), percent(counted.fold)),
    ]
    blocked = [
        f"{CLASS_NAMES[cell]}\xa0{number(before[cell])}→{number(after[cell])}"
        for cell in np.flatnonzero(before - after > 1e-9)
    ]
    if len(blocked) > MOST_BLOCKED_SHOWN:
        blocked[MOST_BLOCKED_SHOWN - 1 :] = [f"and {len(blocked) - MOST_BLOCKED_SHOWN + 1} more"]
    return (
        f"They fold {percent(chance.joint)} of the time",
        f"With {hand.name} in your hand they can hold **{count(counted.combos, 'combo')}**, "
        f"and continue with **{number(counted.continues)}**.",
        [
            Section("Combos", Table("<>>", rows)),
            Section("Your blockers", ", ".join(blocked) or "Your cards block none of the hands that continue."),
        ],
    )


def _several(hand: Hand, chance: FoldChance, players: list[Opponent]) -> tuple[str, str, list[Section]]:
    rows = [
        (
            str(seat),
            number(counted.combos, 1),
            f"{number(player.continuing.sum(), 1)}→{number(counted.continues, 1)}",
            percent(counted.fold),
        )
        for seat, (counted, player) in enumerate(zip(chance.counts, players, strict=True), 1)
    ]
    factors = " × ".join(percent(counted.fold) for counted in chance.counts)
    return (
        f"Everyone folds {percent(chance.joint)} of the time",
        f"Holding {hand.name} against {len(players)} opponents, you take it down "
        f"**{percent(chance.joint, 2)}** of the time.",
        [
            Section("Combos, after your blockers", Table("<>>>", [("#", "Holds", "Continues", "Folds"), *rows])),
            Section(
                "At the table, multiply",
                f"{factors} = **{percent(chance.product, 2)}**",
                "The true figure also counts how the opponents block each other.",
            ),
        ],
    )
