from railbird.framework.command import Subject, command
from railbird.framework.context import Context
from railbird.framework.cost import Cost
from railbird.replies.reply import Reply, Section
from railbird.replies.wording import code, count, shortened
from railbird.storage import saved


@command(Subject.COMMUNITY, "ranges", cost=Cost.READ)
def ranges(context: Context) -> Reply:
    """List your saved ranges, and this server's.

    Yours comes first where both have the same name.
    """
    asker = context.asker
    own, shared = (saved.texts(asker, shared) for shared in (False, True))
    sections = [
        Section(owner, *(f"{code('$' + name)} {shortened(text, 24)}" for name, text in texts.items()))
        for owner, texts in (("Yours", own), ("This server's", shared))
        if texts
    ]
    example = f"range ${next(iter(own | shared))}" if sections else "save btn 22+,A2s+,KTs+"
    return Reply(
        count(len(own) + len(shared), "saved range") if sections else "No saved ranges",
        f"{'To see one' if sections else 'To save one'}: {code(asker.prefix + example)}",
        sections=sections,
        footer=f"You use {len(own)} of your {saved.MOST_RANGES} places.",
        data={"ranges": own, "server_ranges": shared},
    )
