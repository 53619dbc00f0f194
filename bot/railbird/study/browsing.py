"""Finding, opening, tagging and deleting the hands on a shelf. `hands` and `library` differ only in the shelf."""

from dataclasses import replace
from math import ceil

from railbird.errors import Unavailable
from railbird.explain.kept_hands import hand_json, line_of
from railbird.framework.button import button
from railbird.framework.context import Context
from railbird.framework.cost import Cost
from railbird.model.asker import Asker
from railbird.model.kept_hand import ANY_HAND, MOST_TAGS, KeptHand, Shelf, Tags
from railbird.options.shelf_options import ShelfOptions, hashed
from railbird.replies.reply import LONGEST_ACTION, Button, Reply, Tone
from railbird.replies.wording import code, count, sentences
from railbird.storage import kept_hands
from railbird_core.errors import PokerError
from railbird_grammar.histories.stored import record_from

PAGE = 10


@button("run")
def run_line(context: Context, line: str) -> Reply:
    """Answer a command as if whoever presses had typed it."""
    return Reply("", becomes=line)


async def browse(context: Context, shelf: Shelf, asked: ShelfOptions, share: Tags | None = None) -> Reply:
    run = context.runner.run
    asker = context.asker
    if asked.number is None:
        if share is not None or asked.untag is not None:
            raise PokerError("Say which hand, as in hands 12 share #bluff")
        numbers = await run(Cost.READ, kept_hands.numbers_of, shelf, asked.wanted)
        if asked.delete and numbers:
            return await _deleting_many(context, shelf, asked, numbers)
        shown = await run(Cost.READ, kept_hands.fetch, shelf, numbers[PAGE * (asked.page - 1) : PAGE * asked.page])
        return await run(Cost.FINISH, _page, shelf, asked, len(numbers), shown, asker.prefix)
    if replace(asked.wanted, tags=()) != ANY_HAND:
        raise PokerError("Give a hand's number or a filter, and not both")
    if not (found := await run(Cost.READ, kept_hands.fetch, shelf, [asked.number])):
        raise PokerError(f"There is no hand {asked.number}. {asker.prefix}{shelf.command} lists them")
    [hand] = found
    if asked.delete:
        _require_right(asker, shelf, hand.player)
        await run(Cost.WRITE, kept_hands.remove, shelf, [hand.number])
        return Reply(f"Deleted hand {hand.number}", tone=Tone.YES, data={"deleted": 1})
    if share is not None:
        return Reply("", becomes=f"review share {hashed(share or asked.tags)}\n{hand.text}")
    if not asked.tags and asked.untag is None:
        return Reply("", becomes=f"review {'' if shelf.shared else 'kept'}\n{hand.text}")
    _require_right(asker, shelf, hand.player)
    tags = _retagged(hand, asked)
    await run(Cost.WRITE, kept_hands.retag, shelf, hand.number, tags)
    title = f"Hand {hand.number} is tagged {hashed(tags)}" if tags else f"Hand {hand.number} has no tags"
    return Reply(title, tone=Tone.YES, data={"tags": list(tags)})


def _retagged(hand: KeptHand, asked: ShelfOptions) -> Tags:
    if asked.untag is not None:
        unwanted = (*asked.untag, *asked.tags) or hand.tags
        return tuple(tag for tag in hand.tags if tag not in unwanted)
    tags = tuple(dict.fromkeys((*hand.tags, *asked.tags)))
    if len(tags) > MOST_TAGS:
        raise PokerError(f"A hand takes up to {MOST_TAGS} tags. Take one off first, with untag")
    return tags


def _require_right(asker: Asker, shelf: Shelf, sharer: int | None) -> None:
    if shelf.shared and sharer != asker.user and not (asker.moderator or asker.manager):
        raise Unavailable("Only whoever shared a hand can change it, or someone with Manage Messages")


async def _deleting_many(context: Context, shelf: Shelf, asked: ShelfOptions, numbers: list[int]) -> Reply:
    """It is done only when the line also says how many, which shows that the asker has seen what fits."""
    _require_right(context.asker, shelf, None)
    if asked.delete != len(numbers):
        line = sentences(shelf.command, asked.filter_text, f"delete all {len(numbers)}")
        return Reply(
            f"Delete {count(len(numbers), 'hand')}?",
            f"It can't be undone. To go ahead, type {code(context.asker.prefix + line)}",
            tone=Tone.CLOSE,
            data={"deleted": 0, "total": len(numbers)},
        )
    await context.runner.run(Cost.WRITE, kept_hands.remove, shelf, numbers)
    return Reply(f"Deleted {count(len(numbers), 'hand')}", tone=Tone.YES, data={"deleted": len(numbers)})


def _page(shelf: Shelf, asked: ShelfOptions, total: int, shown: list[KeptHand], prefix: str) -> Reply:
    records = [record_from(hand.text) for hand in shown]
    data = {"total": total, "hands": list(map(hand_json, shown, records))}
    wanted = asked.filter_text
    pages = ceil(total / PAGE)
    if total and not shown:
        raise PokerError(f"There is no page {asked.page}: those hands fill {count(pages, 'page')}")
    if not total and wanted:
        return Reply("No hand fits", f"I looked for {code(wanted)}.", data=data)
    if not total and shelf.shared:
        return Reply("The library is empty", f"After a review, `{prefix}share #bluff` puts the hand here.", data=data)
    if not total:
        how = f"After a review, press Keep. For a whole session, send its file with `{prefix}review keep`."
        return Reply("You have kept no hands yet", how, data=data)
    name = shelf.command
    buttons: list[Button] = [run_line.button(f"{hand.number}", f"{name} {hand.number}") for hand in shown]
    more = run_line.button("More", sentences(name, wanted, f"page {asked.page + 1}"), style="primary")
    return Reply(
        f"{count(total, 'shared hand' if shelf.shared else 'kept hand')}{wanted and f': {wanted}'}",
        "\n".join(line_of(hand, record, shelf.shared) for hand, record in zip(shown, records, strict=True)),
        footer=sentences(
            f"Page {asked.page} of {pages:,}." if pages > 1 else None,
            f"{prefix}{name} {shown[0].number} opens one. Filter by spot, street, cost, date or #tag.",
        ),
        data=data,
        buttons=[*buttons, more] if asked.page < pages and len(more.action) <= LONGEST_ACTION else buttons,
    )
