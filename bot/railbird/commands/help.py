from typing import Annotated

from railbird.framework.args import Arg
from railbird.framework.catalogue import Catalogue
from railbird.framework.command import Command, Subject, command
from railbird.framework.context import Context
from railbird.replies.reply import Reply, Section
from railbird.replies.wording import code, listed
from railbird_core.errors import PokerError
from railbird_grammar.elements import excerpt, token

# What people come for, each with an example that the tests run.
TOUR = {
    "Did I play it right?": "review BTN AsKs r2.5, BB r11 f",
    "Fold, call or 3-bet?": "chart A5s bb vs btn",
    "What does a solver do?": "solve bb vs btn on Ks8d3h6c2d",
    "Shove or fold?": "push J9s btn 10bb",
    "Who wins?": "equity AK vs QQ",
    "Can I practise?": "drill bb vs btn preflop",
}
NOTATION = {
    "Hands": {"AA": "", "AKs": "", "AKo": "", "AK": "both kinds", "AhKh": "one combo"},
    "Runs": {
        "TT+": "TT and up",
        "A9s+": "the kicker rises",
        "T9s+": "connectors climb",
        "AA-22": "",
        "J9s-53s": "",
        "66-": "",
    },
    "Shortcuts": {"Axs": "any suited ace", "15%": "the best 15%", "random": "", "simple>=52": "by score"},
    "Weights": {"AKs:0.5": "", "AA 50%": "", "AA@50": "", "[50]AQo,KQo[/50]": "", "40%(ATs+)": ""},
    "Seats": {"btn": "its open", "bb call facing btn": "", "sb 3bet facing co": "", "co 25bb bba": ""},
    "Leaving out": {"TT+!AA": "", "Ax except A2o-A5o": ""},
}
WORDS_OF_COMMANDS = {"keep": "review", "share": "library", "why": "review"}
TOPIC = Arg(
    token(r"[!/]?([a-z]{1,30})", "a command's name", lambda match: match[1].lower()),
    "COMMAND|ranges",
    'A command, or "ranges" for the notation',
)


@command(Subject.COMMUNITY, "help", "help push", "help ranges", aliases=("commands",))
def help_(context: Context, catalogue: Catalogue, topic: Annotated[str, TOPIC] = "") -> Reply:
    """A short tour, or how to use one command."""
    if topic in ("", "me"):
        return _tour(catalogue, context.asker.prefix)
    if topic in ("ranges", "notation"):
        return _notation(context.asker.prefix)
    topic = WORDS_OF_COMMANDS.get(topic, topic)
    declared = catalogue.find(topic) or catalogue.near_miss(topic)
    if not declared:
        raise PokerError(f'There is no command "{excerpt(topic)}"')
    return _manual(declared, context.asker.prefix)


def _tour(catalogue: Catalogue, prefix: str) -> Reply:
    shown = {example.split()[0] for example in TOUR.values()} | {"help"}
    others = []
    for subject in Subject:
        names = (one.name for one in catalogue.commands if one.subject is subject and one.name not in shown)
        if listing := ", ".join(names):
            others.append(f"**{subject.value}:** {listing}")
    return Reply(
        "Ask me about a Hold'em hand",
        "\n".join(f"**{question}**\n{code(prefix + example)}" for question, example in TOUR.items()),
        sections=[
            Section("Then change one thing", f"{code(prefix + 'vs TT+')}, {code(prefix + 'at 20bb')} or a button."),
            Section("Also", *others),
        ],
        footer=f"{prefix}help push explains one command, and {prefix}help ranges the range notation.",
        data={"commands": [declared.name for declared in catalogue.commands]},
    )


def _notation(prefix: str) -> Reply:
    sections = [
        Section(kind, " · ".join(f"{code(form)} {meaning}".strip() for form, meaning in forms.items()))
        for kind, forms in NOTATION.items()
    ]
    return Reply(
        "Writing a range",
        "Put commas or spaces between the parts. Text from PokerStove, Equilab, Flopzilla, "
        "Pio or GTO Wizard pastes as it is.",
        sections=[
            *sections,
            Section("On a board", " · ".join(map(code, ("sets", "top pair+", "flush draws from 15%", "missed draws")))),
            Section(
                "Long ranges",
                f"Attach a text file and write `$file` where it goes. {code(prefix + 'save btn 22+,A2s+')} keeps a "
                f"range as `$btn`, and {code(prefix + 'ranges')} lists yours.",
            ),
        ],
        footer=f"{prefix}range shows how any range is read.",
        data={"notation": {kind: list(forms) for kind, forms in NOTATION.items()}},
    )


def _manual(declared: Command, prefix: str) -> Reply:
    options = [f"{code(part.arg.usage)} {part.arg.help}" for part in declared.slash_parameters]
    return Reply(
        f"{prefix}{declared.name}",
        f"**{declared.summary}**\n{declared.details}".strip(),
        sections=[
            Section("Try", *(code(prefix + example) for example in declared.examples)),
            Section("Options, in any order" if len(options) > 1 else "It takes", *options),
        ],
        footer=f"Also answers to {listed(declared.aliases)}." if declared.aliases else "",
        data={"name": declared.name, "usage": declared.usage, "examples": list(declared.examples)},
    )
