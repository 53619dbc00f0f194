"""`play`: dealing a hand, taking each press of its buttons, and keeping it once it is over."""

import secrets
from dataclasses import replace
from typing import NamedTuple

from railbird.errors import Unavailable
from railbird.explain import play as explain
from railbird.framework.button import UNKNOWN, button
from railbird.framework.context import Context
from railbird.framework.cost import Cost
from railbird.model.asker import Asker
from railbird.model.game import Game
from railbird.model.kept_hand import Shelf
from railbird.quiz.replies import choice_buttons
from railbird.replies.reply import Reply
from railbird.replies.wording import sentences
from railbird.storage import games, solves
from railbird.study import keeping
from railbird_core.errors import PokerError
from railbird_core.play import HandInPlay, new_hand
from railbird_core.policy.brief import Brief
from railbird_core.policy.solves import Solves
from railbird_core.progress import UNWATCHED
from railbird_core.puzzles.spots import brief_for
from railbird_core.review.background import Background, ToldRead
from railbird_core.review.decision import Decision
from railbird_core.review.grades import grade_of
from railbird_grammar.histories import stored
from railbird_grammar.spot_filters import filter_of
from railbird_grammar.styles import style_of

TAG = "play"
HASTE = 1.5  # a press can take several solves, and the opponent is to act within two seconds
PLAYED = "That decision has been made, or the hand is someone else's. {}play shows your hand as it is"


class Shown(NamedTuple):
    """A game and its reply, which has no buttons yet."""

    game: Game
    reply: Reply


def _hand_of(game: Game) -> HandInPlay:
    return HandInPlay(stored.record_from(game.hand), game.villain, game.run_out, game.seed)


def _solves() -> Solves:
    return replace(solves.kept_solves(UNWATCHED), haste=HASTE)


def _brief(game: Game) -> Brief:
    brief = brief_for(game.villain, style_of(game.opponent), _solves())
    return replace(brief, offers_reraises=True)


def _shown(game: Game, last: Decision | None = None) -> Shown:
    hand = _hand_of(game)
    choices = explain.labels(hand.record, hand.choices(_brief(game)))
    return Shown(game, explain.reply(hand, choices, last, game.grades, game.opponent))


def dealt(spot: str, opponent: str, seed: int) -> Shown:
    hand = new_hand(filter_of(spot), style_of(opponent), seed, _solves())
    text = stored.text_of(hand.record)
    return _shown(Game(spot=spot, opponent=opponent, hand=text, villain=hand.villain, run_out=hand.run_out, seed=seed))


def played(game: Game, pick: int) -> Shown:
    hand = _hand_of(game)
    brief = _brief(game)
    if not 0 <= pick < len(hand.choices(brief)):
        raise Unavailable(UNKNOWN)
    hand, decision = hand.after(pick, brief)
    grades = [*game.grades, grade_of(hand.record, decision)]
    return _shown(game.model_copy(update={"hand": stored.text_of(hand.record), "grades": grades}), decision)


def _waiting(shown: Shown, turn: int) -> Reply:
    return replace(shown.reply, buttons=choice_buttons(shown.reply.data["choices"], act, turn))


async def resume(context: Context) -> Reply | None:
    """The asker's hand that is under way, if there is one."""
    if not (found := await context.runner.run(Cost.READ, games.under_way, context.asker.user)):
        return None
    turn, game = found
    return _waiting(await context.runner.run(Cost.LONG_SOLVE, _shown, game), turn)


async def start(context: Context, opponent: str, spot: str) -> Reply:
    """Deal a new hand. The opponent and the spot are in words."""
    shown = await context.runner.run(Cost.LONG_SOLVE, dealt, spot, opponent, secrets.randbits(62))
    return _waiting(shown, await context.runner.run(Cost.WRITE, games.begin, context.asker.user, shown.game))


@button("act", in_place=True)
async def act(context: Context, turn: int, pick: int) -> Reply:
    """Make the player's choice, and play on to their next turn."""
    run = context.runner.run
    asker = context.asker
    current, game = await run(Cost.READ, games.under_way, asker.user) or (None, None)
    if not game or current != turn:
        raise Unavailable(PLAYED.format(asker.prefix))
    shown = await run(Cost.LONG_SOLVE, played, game, pick)
    if not shown.reply.data["over"]:
        if following := await run(Cost.WRITE, games.move_on, asker.user, turn, shown.game):
            return _waiting(shown, following)
    elif kept := await run(Cost.WRITE, _finish, asker, turn, shown.game):
        again = deal_again.button("Next hand", game.opponent, game.spot, style="primary")
        return replace(shown.reply, footer=sentences(shown.reply.footer, kept), buttons=[again])
    raise Unavailable(PLAYED.format(asker.prefix))


def _finish(asker: Asker, turn: int, game: Game) -> str | None:
    """Keep the hand and say so, unless its last turn has been played already."""
    if not games.end(asker.user, turn):
        return None
    # With its opponent's type, so that it is judged in the same way when it is opened.
    reads = (ToldRead(game.villain, game.opponent),) if game.opponent else ()
    record = replace(_hand_of(game).record, background=Background(reads=reads))
    try:
        added = keeping.add_one(Shelf.of_player(asker.user), asker.user, record, game.grades, (TAG,))
    except PokerError:
        return "You have no room to keep it, so it does not count toward your leaks."
    return f"Kept as {asker.prefix}hands {added.numbers[0]}, and counted in {asker.prefix}leaks."


deal_again = button("deal", in_place=True)(start)
BUTTONS = (act, deal_again)
