"""Which command a line asks for: by its name, after a question's first words, or by what it says of a hand."""

import re
from typing import NamedTuple

from railbird.dispatch.catalogue import CATALOGUE
from railbird.framework.command import Command, Subject
from railbird_grammar import lexicon
from railbird_grammar.cleaning import clean
from railbird_grammar.elements import FLAGS, excerpt
from railbird_grammar.errors import GrammarError
from railbird_grammar.opponents import VS_WORDS
from railbird_grammar.review_words import VIEW_WORDS

GLANCE = 300  # how many characters of a line are looked at to tell what it is
_PHRASES = {
    "odds": r"(?:pot|implied) odds",
    "bet": r"c-bet|(?:value|continuation)[ -]?bet|semi[ -]?bluff",
    "setmine": r"set[ -]min(?:e|ing)",
    "reshove": rf"re-(?:{lexicon.SHOVES}|steal)|{lexicon.THREE_BET}[ -]{lexicon.ALL_IN}",
    "bubble": r"bubble factors?|risk premiums?",
    "chart": r"[345][ -]?bet|defend|squeeze",
    "push": rf"push ?/ ?fold|open[ -]{lexicon.SHOVES}|(?:go )?all[ -]in",
}
_OPENER = (
    r"(?:(?:hey|so|ok),? )?(?:(?P<advice>(?:should|shall|can|could|do|would) (?:i|we|you))|is (?:it|this) an?"
    r"|wh(?:at|ich)(?: hands| range)? (?:do|should|can) (?:i|we|you)"
    r"|(?:what(?:['’]?s| is| are)?|how many|calc(?:ulate)?|show(?: me)?|give me)(?: the| my)?|my) +"
)
_NAMED = "|".join(f"(?P<{name}>{phrases})" for name, phrases in _PHRASES.items())
_NAME = re.compile(
    rf"[\s\ufeff\u200b]*[!/]?\s*(?P<opener>{_OPENER})?(?P<word>(?:{_NAMED})\b|[a-z]*)(?::(?=\s))?", re.IGNORECASE
)
_RANK = "(?:10|[2-9tjqka])"
HAND = (
    rf"(?:{_RANK}[cdhs] ?{_RANK}[cdhs]|{_RANK}[ ]?{_RANK}(?:[so]|[cdhs]{{2}})?|[\d.]+%|(?:pocket )?(?:ace|king"
    r"|queen|jack|ten)s?)(?!\w)"
)
_ABOUT_A_HAND = re.compile(rf"(?:(?:i have|i hold|i got|holding|with|is|is it) )?['(]?{HAND}", FLAGS)
# Tried in order on a line that starts with a hand.
_SAYS = {
    "call": r"\bcall\b",
    "push": rf"^(?!.*\b(?:vs|v|versus|against)\b).*\b{lexicon.SHOVES}\b(?<![sd])",
    "equity": rf"\b(?:{VS_WORDS})(?![a-z])",
}
_TELLS_THE_ACTION = re.compile(
    rf"(?:(?:it )?fold(?:s|ed)(?: a?round)? to|(?!bb){lexicon.ANY_SEAT}\S* {lexicon.SHOVES}(?<=s)).* {HAND}",
    FLAGS,
)
_ACTION = (
    rf"\b(?:{lexicon.OPEN}|{lexicon.RAISE}|{lexicon.CALL}|{lexicon.BET}|{lexicon.CHECK}|{lexicon.FOLD}"
    rf"|{lexicon.THREE_BET}|{lexicon.LIMP}|{lexicon.SHOVES}|[rb]\d+|x)\b"
)
_TELLS_A_HAND = re.compile(
    (
        rf"(?s)(?>.*?{_ACTION})(?>.*?\b(?:flop|(?-i:F))\b\W*(?:(?:is|comes"
        rf"|came) )?(?:\(.{{1,20}}?\)\W*)?{_RANK})(?>.*?{_ACTION})"
    ),
    FLAGS,
)
_TELLS_OWN_PLAY = re.compile(
    rf"(?=.*\b{HAND})(?=(?>.*?{_ACTION})(?>.*?{_ACTION})).*(?<!should )(?<!if )(?<!do )\b(?:i|hero) {_ACTION}", FLAGS
)
FOLLOW_UP = re.compile(r"(?:(?:and|but|ok),? )?(?:(?:what|how) about|what if|same (?:but|spot|thing))\b", FLAGS)
_ONES_OWN = ("hands", "leaks", "stats")  # commands that can follow "my"
_OF_A_VERDICT = re.compile(rf"(?:{VIEW_WORDS})[ ?.]*", FLAGS)
# Questions whose command is named in the middle, or not at all. The command passes over the words that ask.
_ASKED_IN_PASSING = {
    "score": re.compile(rf"how (?:good|strong) is {HAND}", FLAGS),
    "open": re.compile(rf"is {HAND} (?:an? (?:open|raise)|good enough to open)\b", FLAGS),
    "odds": re.compile(r"(?:the )?pot\b.*\d.*\b(?:odds|equity do i need)\b", FLAGS),
    "icm": re.compile(r"stacks\b.*\bprizes\b.*\b(?:chop|deal|icm)\b", FLAGS),
}


class Named(NamedTuple):
    command: Command
    options_start: int


class UnknownCommand(GrammarError):
    def __init__(self, text: str, position: int) -> None:
        typed = (text[position:].split() or [""])[0]
        self.meant = CATALOGUE.near_miss(re.split("[^a-z]", typed.lower())[0])
        message = f'There is no command "{excerpt(typed)}"' if typed else "Expected a command"
        if _OF_A_VERDICT.fullmatch(text[position : position + GLANCE].strip()):
            self.meant = None
            message = "That follows a review or a solve. Other answers have their working behind a button"
        elif self.meant:
            message += f". Did you mean {self.meant.name}?"
        elif FOLLOW_UP.match(text, position) or re.match(r"(?:vs|turn|river|at) ", text[position:], FLAGS):
            message = "That changes an earlier question, and I have none of yours here. Ask the whole question"
        elif _ABOUT_A_HAND.fullmatch(clean(typed)):
            message += f". For one hand, try score {typed}"
        elif " " in text[position:].strip():
            message += ". Start with one that help lists, such as odds, equity, push or review"
        super().__init__(message, text, position)


def command_in(text: str, start: int) -> Named | None:
    """The command that a line names or implies, and where its options start."""
    name = _NAME.match(text, start)
    assert name  # every part of the pattern is optional
    word = next((phrase for phrase in _PHRASES if name[phrase]), name["word"].lower())
    if name["advice"] and word == "fold":  # `fold` itself is about the others folding
        word = "call"
    line = clean(text[(first := first_word(text, start)) : first + GLANCE])
    if (word != "review" and _is_a_played_hand(text, first, bool(CATALOGUE.find(word)))) and (
        found := CATALOGUE.find("review")
    ):
        return Named(found, first)
    told = _TELLS_THE_ACTION.match(line)
    found = None if told or text[name.end() : name.end() + 1].isdigit() else CATALOGUE.find(word)
    is_own = (name["opener"] or "").lower().rstrip().endswith("my") and word in _ONES_OWN
    if found and (is_own or not (name["opener"] and found.subject is Subject.COMMUNITY)):
        # "3bet" and "defend" name the command and also say what the player does.
        return Named(found, name.start("word") if name["chart"] else name.end())
    asked = next((name for name, pattern in _ASKED_IN_PASSING.items() if pattern.match(line)), "")
    if found := CATALOGUE.find(asked):
        return Named(found, first)
    if told or _ABOUT_A_HAND.match(line):
        for said, words in _SAYS.items():
            if re.search(words, line, FLAGS) and (found := CATALOGUE.find(said)):
                return Named(found, first)
    if _TELLS_OWN_PLAY.match(line) and not FOLLOW_UP.match(line) and (found := CATALOGUE.find("review")):
        return Named(found, first)
    return None


def _is_a_played_hand(text: str, start: int, named: bool) -> bool:
    """A history, or with no command's name, a story with a flop and several actions."""
    if "\n" in text[start : start + 2000].strip():
        from railbird_grammar.histories.reading import starts_a_history  # most lines have no need of it

        if starts_a_history(text[start:]) and not named:
            return True
    return not named and bool(_TELLS_A_HAND.match(clean(text[start : start + 1000])))


def first_word(text: str, start: int) -> int:
    """Where the line begins, after any ! or /."""
    before = re.compile(r"[\s\ufeff\u200b]*[!/]?\s*").match(text, start)
    return before.end() if before else start
