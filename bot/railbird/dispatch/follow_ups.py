"""A line that is no command changes the asker's last question."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache

from railbird.dispatch.catalogue import CATALOGUE
from railbird.dispatch.command_finder import FOLLOW_UP, GLANCE, HAND, command_in, first_word
from railbird.dispatch.requests import Options, Typed, read_each
from railbird.dispatch.saved_question import EarlierAnswer, SavedQuestion, without_vs
from railbird.framework.args import Role
from railbird.framework.command import Command
from railbird.framework.document import Document
from railbird.replies.wording import code, listed, plain, shortened
from railbird_core.cards import Cards, card_names, require_distinct
from railbird_core.errors import PokerError
from railbird_grammar.boards import RIVER, TURN
from railbird_grammar.cleaning import clean
from railbird_grammar.elements import FLAGS, mark
from railbird_grammar.opponents import RANGES, VS
from railbird_grammar.prose.marks import ASKED
from railbird_grammar.ranges import RANGE
from railbird_grammar.reading import Filled, Slot, read
from railbird_grammar.review_words import VIEW_WORDS

_FILLER = r"(?:what|how) about|(?:what )?if|same|but|instead|only|makes? it|were|try"
_OTHER_COMMAND = re.compile(r"(?:as |(?=turns|flops))([a-z]+)[ ?.]*", FLAGS)
# "bet" and "call" are commands too, but not with a size alone.
_NEW_SIZE = re.compile(r"(?:bet|call) (?:[$€£]?[\d.,/]+(?:k|x|%| ?bb)?|half|full)?(?: ?pot)?[ ?.]*(?<![a-z] )", FLAGS)
# On Discord, other bots share the prefix: these starts are ours, and the clear ones even if the rest can't be read.
_CLEAR = re.compile(rf"{FOLLOW_UP.pattern}|(?:turn|river) (?:10|[2-9tjqka])[cdhs]?\b|vs {HAND}|at [\d.]+ ?bb", FLAGS)
_LIKELY = re.compile(
    r"(?:and |now |the )?(?:(?:vs|turn|river|flop|preflop|deep|on|at|with|as|he|she|they|villain|pot|bet|stack|ante"
    r"|after|raise|then|lock|i|my|it was|blinds|actually|his|her|their|ip|oop|he's|she's) "
    r"|(?:check|no|go on|why|deep|whole|exact|live|online|keep|share)\b"
    rf"|(?![a-z]{{2}}\b){HAND}|[\d.]+ ?(?:bb|p)\b)",
    FLAGS,
)
_CORRECTS = re.compile(r"(?:no|actually|i|my|he|she)\b", FLAGS)
_VIEW = re.compile(rf"(?:{VIEW_WORDS})[ ?.]*", FLAGS)
_HAND_NUMBER = re.compile(r"hand #?\d+", FLAGS)  # which `score` would take for a hand
_FIRST = (Role.STACK, Role.HERO, Role.EVERYONE, Role.BET)  # to get a word that several options could read


@dataclass(frozen=True)
class FollowUp:
    """With no line, it is the same question again."""

    earlier: EarlierAnswer
    line: Typed = Typed("")  # noqa: RUF009

    @property
    def text(self) -> str:
        return self.line.text

    @property
    def file(self) -> Document | None:
        return self.line.file

    @property
    def size(self) -> int:
        return self.line.size + sum(map(len, self.earlier.asked.words.values()))

    def command(self) -> Command:
        other = None if self.is_view else _OTHER_COMMAND.fullmatch(_glance(self.line))
        return (other and CATALOGUE.find(other[1].lower())) or self.earlier.asked.command

    @property
    def is_view(self) -> bool:
        """Whether it only asks to see another side of the answer, as "my range" does."""
        return bool(self.earlier.asked.command.playing(Role.VIEW) and _VIEW.fullmatch(_glance(self.line)))

    def reworded(self, command: Command) -> str:
        return ""

    def options(self, command: Command) -> Filled:
        """The earlier question's options, with the change made."""
        asked = self.earlier.asked
        if command is asked.command:
            asked = self.changed()
        elif command.playing(Role.LINE) and asked.command.playing(Role.LINE):  # they name their options alike
            asked = SavedQuestion(command, asked.words)
        else:
            asked = SavedQuestion(command, {}).with_roles(asked.roles)
        if missing := [
            part.chat_slot.wanted for part in command.parameters if part.required and part.name not in asked.words
        ]:
            raise PokerError(f"{command.name} also needs {listed(missing)}")
        return read_each(command, asked.words)

    def changed(self) -> SavedQuestion:
        """The earlier question as the follow-up's line leaves it."""
        asked = self.earlier.asked
        if self.is_view:
            return asked.with_roles({Role.VIEW: _glance(self.line).rstrip(" ?.")})
        if not self.text or _OTHER_COMMAND.fullmatch(_glance(self.line)):
            return asked
        if further := _walked(asked, _glance(self.line)):
            return further
        start = first_word(self.text, self.line.start)
        filler = "|".join(filter(None, (_FILLER, asked.command.filler)))
        if (_is_open(asked) or _CORRECTS.match(self.text, start)) and (answered := _amended(asked, self.text[start:])):
            return answered
        try:
            values, words = read(_slots(asked.command), self.text, start, filler)
        except PokerError:
            if corrected := _amended(asked, self.text[start:]):
                return corrected
            raise
        if not words:
            raise PokerError("Say what changes, as in: what about AJo, vs TT+, turn 5c or at 15bb")
        if "reads" in words and "reads" in asked.words:
            words["reads"] = f"{asked.words['reads']}, {words['reads']}"
        roles = {role: without_vs(words.pop(role.name)) for role in (Role.HERO, Role.VILLAIN) if role.name in words}
        if words.keys() - {"focus"}:
            asked = asked.with_words({"show": ""})  # the new verdict is wanted, and not the last view of it
        asked = replace(asked, words={**asked.words, **words})
        if dealt := {street: card for street, card in values.items() if street in ("turn", "river")}:
            roles[Role.BOARD] = card_names(self._with_cards(asked, dealt), "")
        if "stack" in words and "stack" not in self.earlier.asked.words and Role.VILLAIN in asked.roles:
            # The size of an all-in stood for everyone's stack.
            roles.setdefault(
                Role.VILLAIN,
                re.sub(r" *\b[\d.]+ ?(?:bbs?|big blinds?|bigs)\b", "", asked.roles[Role.VILLAIN], flags=FLAGS),
            )
        known = {part.name for part in asked.command.parameters}
        return replace(asked, words={name: text for name, text in asked.words.items() if name in known}).with_roles(
            roles
        )

    def _with_cards(self, asked: SavedQuestion, dealt: Mapping[str, int]) -> Cards:
        part = asked.command.playing(Role.BOARD)
        if not part or part.name not in asked.words:
            raise PokerError("Your last question has no flop yet. Give the whole board, as in on Kh9h4c5c")
        typed = part.read(asked.words[part.name])
        spot = self.earlier.spot
        same = spot and asked.words[part.name] == self.earlier.asked.words.get(part.name)
        board: Cards = typed.cards or (spot.board if spot and same else typed.around(tuple(dealt.values())).cards)
        if "turn" in dealt:
            board = (*board[:3], dealt["turn"])
        if "river" in dealt:
            if len(board) < 4:
                raise PokerError("The turn comes first, as in turn 5c river 2d")
            board = (*board[:4], dealt["river"])
        require_distinct(("the board", board))
        return board

    def what_moved(self, words: Mapping[str, str]) -> str:
        """A line that says what was changed, and what the answer was before."""
        before = self.earlier.asked
        # A solve and a review tell their own line.
        if self.command() is not before.command or before.command.playing(Role.LINE) or before.command.takes_document:
            return ""
        moved = []
        was = before.roles
        now = replace(before, words=words).roles
        pairs = [(was.get(role, ""), text) for role, text in now.items()]
        pairs += [
            (before.words.get(part.name, ""), words.get(part.name, ""))
            for part in before.command.parameters
            if not part.arg.role
        ]
        for old, new in ((_bare(old), _bare(new)) for old, new in pairs):
            if old != new:
                moved.append(f"{code(old)} → {code(new)}" if old else code(new))
        earlier = f" Before: {plain(self.earlier.title)}." if self.earlier.title else ""
        return f"Changed: {', '.join(moved)}.{earlier}" if moved else ""


def _is_open(asked: SavedQuestion) -> bool:
    """Whether its answer asked a question back."""
    return any(ASKED in asked.words.get(part.name, "") for part in asked.command.parameters if part.arg.amend)


def _amended(asked: SavedQuestion, line: str) -> SavedQuestion | None:
    """The question with a correction or an answer added to its text, if the line is one."""
    for part in asked.command.parameters:
        if part.arg.amend and (text := part.arg.amend(asked.words.get(part.name, ""), line)):
            return asked.with_words({part.name: text, "show": "", "focus": ""})
    return None


def _bare(words: str) -> str:
    return shortened(re.sub(r"^(?:on|board|flop) +", "", words, flags=FLAGS), 24)


def _glance(line: Typed) -> str:
    start = first_word(line.text, line.start)
    return clean(line.text[start : start + GLANCE]).strip()


@cache
def _slots(command: Command) -> tuple[Slot, ...]:
    def slots() -> Iterator[Slot]:
        for part in sorted(
            (one for one in command.parameters if not one.arg.raw),
            key=lambda part: (*_FIRST, part.arg.role).index(part.arg.role),
        ):
            role = part.arg.role
            grammar = part.arg.grammar
            if role in (Role.HERO, Role.EVERYONE):
                yield Slot(Role.HERO.name, ~mark(r"(?-i:at) +\d") + (grammar if role is Role.HERO else RANGE))
            if role in (Role.VILLAIN, Role.EVERYONE):
                yield Slot(
                    Role.VILLAIN.name, VS - (grammar if role is Role.VILLAIN else RANGES), wanted='"vs" and a range'
                )
            if role not in (Role.HERO, Role.VILLAIN, Role.EVERYONE):
                yield replace(part.chat_slot, required=False)

    streets = (Slot("turn", TURN, wanted="turn 5c"), Slot("river", RIVER, wanted="river 2d"))
    return (*streets, *slots()) if command.playing(Role.BOARD) else tuple(slots())


def may_follow_up(line: Typed) -> bool:
    """For a line after a prefix that other bots may share."""
    return bool(_CLEAR.match(text := _glance(line)) or _LIKELY.match(text))


def interpreted(line: Typed, earlier: EarlierAnswer | None) -> "Typed | FollowUp":
    """The line as a follow-up, if it is one."""
    text = _glance(line)
    if not earlier:
        return line
    is_report = text.lower() in ("turns", "flops") and earlier.asked.command.playing(Role.LINE)
    if is_report or FollowUp(earlier, line).is_view:
        return FollowUp(earlier, line)
    if _walked(earlier.asked, text) or (earlier.asked.command.takes_document and _HAND_NUMBER.fullmatch(text)):
        return FollowUp(earlier, line)
    named = command_in(line.text, line.start)
    if named and named.command is earlier.asked.command and _is_open(earlier.asked) and not text.startswith("review"):
        named = None  # an answer can look like a hand
    if named and not (_NEW_SIZE.fullmatch(text) and _has_bet(earlier.asked)):
        return line
    following = FollowUp(earlier, line)
    if _CLEAR.match(text) or following.command() is not earlier.asked.command:
        return following
    if len(line.text) > GLANCE and not _is_open(earlier.asked):  # too long to try here and now
        return following if _LIKELY.match(text) else line
    try:
        following.changed()
    except PokerError:
        return line
    return following


def _walked(asked: SavedQuestion, text: str) -> SavedQuestion | None:
    """With its line of play made longer, if that is what the text is. Before any action, a card changes the board."""
    if not (part := asked.command.playing(Role.LINE)) or text.lower().startswith("after"):
        return None
    try:
        steps = part.read(text)
    except PokerError:
        return None
    if not steps or (part.name not in asked.words and isinstance(steps[0], int)):
        return None
    return replace(
        asked, words={**asked.words, part.name: f"{asked.words.get(part.name, 'after')} {text.removeprefix('then ')}"}
    )


def _has_bet(asked: SavedQuestion) -> bool:
    return Role.BET in asked.roles


Request = Typed | Options | FollowUp
