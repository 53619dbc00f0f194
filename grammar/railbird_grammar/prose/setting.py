"""What a told hand says of the game, wherever it says it: the blinds, the table, the stacks and the prizes."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal

from railbird_grammar import lexicon
from railbird_grammar.elements import FLAGS
from railbird_grammar.prose.sums import BIG_BLINDS, FIGURE, SUM, Sum, sum_of

TAKEN = "\x00"  # stands where a fact was, and parts the words on either side
LEAST_CHIPS = 1000  # "with so many left" counts chips from here, and players below
_BLIND = rf"(?:[$€£]|t)?(?:{FIGURE}[kmc]?[$€£]?|(?<=5/)T)"
_RAISED_TO = rf"(?:{lexicon.RAISE}|{lexicon.OPEN}|{lexicon.THREE_BET})(?: \S+){{0,2}} to "
_USUAL_STAKES = {(1, 1), (1, 2), (1, 3), (2, 3), (2, 4), (2, 5), (3, 5), (5, 5), (5, 10), (10, 20), (10, 25), (25, 50)}
_FIRST_BET = re.compile(rf"\b(?:flop|(?:{lexicon.OPEN}|{lexicon.RAISE}|{lexicon.LIMP}) (?:to|for|it|[$\d]))", FLAGS)


@dataclass
class Setting:
    small_blind: Decimal | None = None
    big_blind: Decimal | None = None
    currency: str = ""
    is_named_by_buy_in: bool = False  # such as NL50, whose players often count in big blinds
    ante: Sum | None = None
    big_blind_ante: Sum | None = None
    straddles: list[tuple[str, Sum | None]] = field(default_factory=list)  # each is a seat's name or "", and a size
    hero_straddles: bool = False
    players: int | None = None
    effective: Sum | None = None
    average: Sum | None = None
    is_tournament: bool = False
    pool: str = ""  # live or online
    says_online: bool = False  # in that word, which names its pool of players
    left: int | None = None
    paid: int | None = None
    is_satellite: bool = False
    prizes: tuple[Decimal, ...] = ()
    bounty: Sum | None = None
    rake: tuple[Decimal, Sum | None] | None = None  # a percentage and its cap
    raises: int | None = None  # before the flop, where the pot is named by them
    flush_draw: bool = False  # the hero's, on the flop


Fact = Callable[[Setting, re.Match[str]], bool]  # it says whether it took the words


def _before(match: re.Match[str], pattern: str, reach: int = 30) -> bool:
    return bool(re.search(rf"(?:{pattern})$", match.string[max(match.start() - reach, 0) : match.start()], FLAGS))


def _after(match: re.Match[str], pattern: str) -> bool:
    return bool(re.match(pattern, match.string[match.end() : match.end() + 40], FLAGS))


def _is_in_preface(match: re.Match[str]) -> bool:
    return not _FIRST_BET.search(match.string, max(match.start() - 1500, 0), match.start())


def _look_like_blinds(match: re.Match[str], small: Decimal, big: Decimal) -> bool:
    """Other pairs of numbers are ages, statistics, cards and shares of the pot."""
    is_named = _before(match, r"(?:blinds?|level(?: \d+)?|stakes?)\b[a-z :(]{0,28}", 40) or _after(
        match, r" ?(?:blinds?|level)"
    )
    if (
        not 0 < small <= big <= 4 * small
        or _after(match, r" ?(?:psb|of the|rd|year|suited|off|[so]\b|in chips|hours?)")
        or (_after(match, " ?pot") and not re.search("[$€£]", match[0]))
    ):
        return False
    if is_named or re.search("[$€£kc.]", match[0], FLAGS) or _after(match, r" ?(?:nl|no[ -]limit|cash|game|live)"):
        return big <= 3 * small and (
            is_named or _after(match, " ?n[lo]") or not _before(match, rf"bets? |{_RAISED_TO}|for |about ")
        )
    is_usual = (float(small), float(big)) in _USUAL_STAKES or (
        small >= 10 and not big % 10 and (big == 2 * small or small >= 75)
    )
    if is_usual and _before(match, r"\b(?:bought|buy|sat|got|back) (?:down )?into (?:an? |the )?"):
        return True
    return is_usual and not _before(
        match, rf"(?:{lexicon.BET}|\bb|with|hold\w*|have|flop\w*|comes?|came|about) |{_RAISED_TO}"
    )


def _blinds(setting: Setting, match: re.Match[str]) -> bool:
    texts = [text for text in match.groups() if text]
    small, big, *third = (sum_of("10" if text.upper() == "T" else text) for text in texts)
    if texts[1][-1] in "kK" and small.value * 1000 <= big.value:  # 1/2k
        small = Sum(small.value * 1000)
    if _before(match, "from ") and _after(match, r" (?:up |down )?to \S*\d[/-]"):
        return True  # the stakes that they have left
    if setting.big_blind and not setting.is_named_by_buy_in and not _before(match, r"blinds\b[a-z :]{0,22}"):
        return False
    if (setting.big_blind and not _is_in_preface(match)) or not _look_like_blinds(match, small.value, big.value):
        return False
    setting.small_blind = small.value
    setting.big_blind = big.value
    setting.currency = small.unit or big.unit
    for extra in third:
        if extra.value > big.value:
            setting.straddles.append(("", extra))
        elif extra.value == big.value:
            setting.big_blind_ante = extra
        else:
            setting.ante = extra
    return True


def _big_blind(setting: Setting, match: re.Match[str]) -> bool:
    if setting.big_blind:
        return False
    big = sum_of(match[1] or match[2])
    setting.small_blind = big.value / 2
    setting.big_blind = big.value
    setting.currency = big.unit
    return True


def _buy_in(setting: Setting, match: re.Match[str]) -> bool:
    buy_in = Decimal(match[1] or match[2])
    if not setting.big_blind and buy_in:
        setting.small_blind = Decimal("0.1") if buy_in == 25 else buy_in / 200
        setting.big_blind = buy_in / 100
        setting.currency = "$"
        setting.is_named_by_buy_in = True
    setting.pool = "online"
    return True


def _ante(setting: Setting, match: re.Match[str]) -> bool:
    if _before(match, r"\bno |\bwithout (?:an )?"):
        return True
    text = match["before"] or match["after"] or match["short"]
    size = sum_of(text) if text else None
    one_blind = Sum(Decimal(1), BIG_BLINDS)
    if (
        size
        and match["after"]
        and (size.value > (setting.big_blind or 1) or _after(match, " ?(?:eff|deep|left|hand|play)"))
    ):
        setting.big_blind_ante = setting.big_blind_ante or one_blind
        return False  # that sum is something else
    if match["big"] or not size or size in (one_blind, Sum(setting.big_blind or Decimal(0), size.unit)):
        if not (setting.ante and not match["big"]):
            setting.big_blind_ante = size or setting.big_blind_ante or one_blind
    else:
        setting.ante = size
    return True


def _players(setting: Setting, match: re.Match[str]) -> bool:
    """Once the hand is under way, "heads up" and "3 handed" are about the pot."""
    count = next((int(group) for group in match.groups() if group), 2 if match[0][0] in "hH" else 9)
    has_begun = _before(match, r"\b(?:open|rais|limp|call|flat|3-?bet)(?!er\b)\w*\b.*", 200) or not _is_in_preface(
        match
    )
    is_of_table = bool(re.search("max|table|ring|dealt", match[0], FLAGS)) or count > 5
    if not 2 <= count <= 10 or not (is_of_table or not has_begun) or _after(match, r" (?:pot|to the|on the)"):
        return False
    if not setting.players or not re.search("max|man|of us$", match[0], FLAGS):
        setting.players = count
    if _after(match, r" at (?:the|a|my) final table| for (?:the |a )?(?:trophy|title|bracelet|ring|win)") or _before(
        match, r"final table,? (?:\w+ ){0,4}"
    ):
        setting.left = setting.left or (None if "max" in match[0] else count)
    return True


def _left(setting: Setting, match: re.Match[str]) -> bool:
    """A stack can be left too."""
    count = int(next(filter(None, match.groups())).replace(",", ""))
    is_stack = _before(match, r"(?:[$€£.]|\b(?:ha[sd]|have|with|got|only|about|himself|me) )")
    if not re.search("players|people|us|runners|final|down", match[0], FLAGS) and (
        (not _is_in_preface(match) and (is_stack or not setting.is_tournament))
        or (is_stack and count >= max(LEAST_CHIPS, setting.big_blind or 0))
    ):
        return False
    if count < 2 or _before(match, r"[$€£.]|\b(?:i|he|she) (?:ha[sd]|have) (?:only |about )?"):
        return False
    setting.left = count
    setting.players = min(setting.players, count) if setting.players else None
    setting.is_tournament = True
    return True


def _paid(setting: Setting, match: re.Match[str]) -> bool:
    setting.paid = int(next(filter(None, match.groups())).replace(",", ""))
    setting.is_satellite |= bool(re.search("seat|ticket|package", match[0], FLAGS))
    return True


def _prizes(setting: Setting, match: re.Match[str]) -> bool:
    listed = re.sub(r"\b\d+(?:st|nd|rd|th)\b", "", match[0], flags=FLAGS)
    prizes: list[Decimal] = []
    for prize, copies in re.findall(rf"({SUM})(?:x(\d{{1,4}}))?", listed, FLAGS):
        prizes += [sum_of(prize).value] * int(copies or 1)
    if len(prizes) < 2:
        return False
    setting.prizes = tuple(sorted(prizes, reverse=True))
    setting.is_tournament = True
    return True


def _falling_prizes(setting: Setting, match: re.Match[str]) -> bool:
    """After "3 paid", 50/30/20 is the prizes, and 500/1000/1000 the blinds."""
    sums = [sum_of(text).value for text in re.findall(SUM, match[0], FLAGS)]
    return sums == sorted(sums, reverse=True) and _prizes(setting, match)


def _amount(name: str) -> Fact:
    def take(setting: Setting, match: re.Match[str]) -> bool:
        is_of_others = (match[0].lower().endswith("stacks") and bool(re.match(r"\d ", match[0]))) or (
            _before(match, r"\b(?:\d+|short|other|few|big) ") and match[0].lower().startswith("stacks")
        )
        is_what_is_left = _after(match, r" (?:behind|left)") or _before(
            match, r"(?:shov|jam|all[ -]in|move[sd] in)\w*,? (?:for )?"
        )
        is_a_prize = re.search("[$€£]", match[0]) and (setting.big_blind or 0) >= 20 and not setting.currency
        if name == "effective" and (is_of_others or is_a_prize or (is_what_is_left and not _is_in_preface(match))):
            return False
        if not getattr(setting, name):
            setattr(setting, name, sum_of(next(filter(None, match.groups()))))
        return True

    return take


def _rake(setting: Setting, match: re.Match[str]) -> bool:
    setting.rake = (Decimal(match[1] or match[2]), sum_of(match[3]) if match[3] else None)
    return True


def _pot(setting: Setting, match: re.Match[str]) -> bool:
    setting.raises = {"l": 0, "s": 1, "3": 2, "4": 3}[match[0][0].lower()]
    return True


def _flush_draw(setting: Setting, match: re.Match[str]) -> bool:
    setting.flush_draw = not _before(match, r"\b(?:turn|river)\b.*", 80)
    return False


_STACK = rf"((?<![\w/-]){SUM})"
_PRIZE = rf"{SUM}%?(?:x\d{{1,4}})?(?![\d,.]*(?:[ -]?(?:left|handed|max|players|bb|paid)|\w))"
_PLACE = r"\d\d?(?:st|nd|rd|th)(?: place)?"
_ABOUT = r"(?:(?:about|around|roughly|only|just|over|approx\.?) )?"
_FACTS: tuple[tuple[str, Fact], ...] = (
    (
        r"\b(?:pay(?:outs?|ing|s)?|prizes?)(?: (?:are|were|is|left|remaining))*:? ?"
        rf"(?:{_PRIZE}(?:[ /,-]|and)*){{2,200}}",
        _prizes,
    ),
    (rf"(?<=\bpaid)[ :(]+(?:{SUM}%?/){{2,9}}{SUM}%?\)?", _falling_prizes),
    (
        rf"(?:(?:{_PLACE}(?: (?:is|was|gets|pays|paid))?:? {SUM}|{SUM} (?:for|to) {_PLACE})(?:[ ,;\n]|and)*){{2,10}}",
        _prizes,
    ),
    (rf"(?:\brake(?: is| of)?:? (\d\d?)%|\b(\d\d?)% rake)(?:,? (?:up to|capped at|cap|max) ({SUM}))?", _rake),
    (
        r"(?<![\d/.-])\bnl ?(\d{1,5})z?\b(?![/-])"
        r"|(?<![/$.,-])\$?\b(\d{1,5}) ?(?:nl|z)(?:h?e?)\b(?<![/-]\d nl)(?<![/-]\d\d nl)",
        _buy_in,
    ),
    (rf"(?<![\w./,$-])({_BLIND}) ?(?:/|-) ?({_BLIND})(?:[/-]({_BLIND}))?(?![\d/%]|-\d|,\d|bb)", _blinds),
    (rf"\bblinds:? (?:[a-z]+ ){{0,4}}({_BLIND}) and ({_BLIND})", _blinds),
    (rf"([$€£]{FIGURE}) bb\b|\b(?:big blind|bb) (?:is|was|of|=) ({FIGURE}k?)(?= ?[,.;]| and| with)", _big_blind),
    (
        rf"(?:(?<![\w.,])(?P<before>(?:[$€£]|t)?{FIGURE}k?|1bb)(?: chip)? )?"
        r"(?:(?P<big>\bbba\b|\b(?:bb|big[ -]blind|button)[ -]ante)|\bantes?\b)"
        rf"(?(before)|(?:(?: of| is|:)? (?P<after>{SUM}))?)|(?<={TAKEN}  )a(?P<short>\d{{1,6}})\b",
        _ante,
    ),
    (
        r"\b(\d{1,2})[ -]?(?:max|handed|man\b|p\b|ppl)"
        r"|\b(\d{1,2}) (?:players |people |of us )?(?:are |were )?(?:at (?:(?:the|my|our|your) )?table|dealt in)"
        r"|\bplayers at (?:the )?table: (\d{1,2})\b|\b(\d{1,2})-seat table"
        r"|\b(\d{1,2})[ -]players?\b(?= ?(?:[.,)\n]|table|game|$))|\btable of (\d{1,2})\b"
        r"|\b(\d) at (?:mine|my table|our table|ours)\b|\b(\d) of us(?=[,.]| with \S+ each)|\btables of (\d)\b"
        r"|\b(?:hu|heads[ -]?up)\b|\bfull[ -]?(?:ring|table)\b",
        _players,
    ),
    (
        r"\b(\d[\d,]{0,5}) (?:(?:players|people|runners|of us) )?(?:(?:are|were|still) )?(?:left"
        r"|remain\w*)\b(?! (?:to act|behind))"
        r"|\bdown to (?:the (?:final|last) )?(\d[\d,]{0,5}) (?:players|people)"
        r"|(?:\bwe(?:'re| are| were) |^)down to (\d\d?)(?=,? [a-z])(?! ?(?:bb|big|tables))"
        r"|\bfinal (\d{1,2})\b(?! tables)",
        _left,
    ),
    (
        r"\b(\d[\d,]{0,5}) (?:(?:places|spots|players) )?(?:(?:get|got|are|were|being|getting) )?paid\b"
        r"|\b(\d{1,4}) (?:seats|tickets|packages|cash\b(?! game)|make the money"
        r"|(?:get|win) (?:an?|the) (?:\S+ )?(?:seat|ticket|package))"
        r"|\b(?:top|pays(?: the top)?|paying) (\d{1,4})(?: (?:get |are )?paid| places| spots|(?=[.,]))",
        _paid,
    ),
    (rf"\b(?:average|avg)(?: stack)?(?: is| was| of|:)? {_ABOUT}{_STACK}", _amount("average")),
    (rf"{_STACK} bounty|\bbounty(?: is| of|:)? {_STACK}", _amount("bounty")),
    (
        rf"{_STACK}(?: chips| stacks?)?[ -]?(?:eff(?:ecti(?:ve|vely|f))?\b(?: stacks?)?|stacks\b|each\b(?! of| time))"
        rf"|\b(?:eff(?:ective)?(?: stacks?)?(?: sizes?)?|stacks)(?: are| is| were| was| of)?:? {_ABOUT}{_STACK}"
        r"|\b(?:we|both|all|each|everyone|everybody)(?:'re| are| were| is| have| had| has| started with"
        r"| start with| sitting| still| on)+ "
        rf"(?:the )?(?:starting )?{_ABOUT}{_STACK}(?: deep)?(?<![ ]\d\d)(?<![ ]\d)(?![\d,]* (?:hands|minutes|players))"
        rf"|\b(?:both|everyone|everybody) (?:at|on) {_STACK}",
        _amount("effective"),
    ),
    (r"\b(?:srp|single[ -]raised(?: pot)?|limped pot|[34][ -]?(?:b(?:et)? pot|bp))\b", _pot),
    (
        r"(?:\b(?:i|we|you) (?:have|had|flop|flopped)|\bgiv(?:es|ing) (?:me|us|you)"
        r"|\bgave me)[^.,]{0,25}(?:flush ?draw|\bn?fd)\b"
        r"|\b2 of my suit",
        _flush_draw,
    ),
)
_TOURNAMENT = (
    r"\b(?:mtt|tourn\w+|sng|sit[ -](?:and|n)[ -]go|spin|satellite|sat\b|pko|bounty|knockout|final table|ft\b"
    r"|bubble|freezeout"
    r"|event|wsop|wpt|ept|turbo|deepstack|re-?entry|day \d|level \d|icm|chip leader|in the money)"
)
_POOLS = {
    "online": r"\b(?:online|zoom|hud|micros?|pokerstars|ggpoker|ignition|acr|app)\b",
    "live": (
        r"\b(?:(?<!i )(?<!we )(?<!are )(?<!is )(?<!were )(?<!still )live(?! cards| outs)|casino|home game"
        r"|card ?room|poker room|pub|wsop)\b"
    ),
}
_STRADDLE = (
    r"(?<!no )(?<!n't )\b(?:straddl(?:es?|ed|ing)|mississippi"
    r"|(?:(?<=i was the )|(?<=i'm the )|(?<=i am the ))straddler)\b"
)


def _straddles(text: str) -> Iterator[tuple[re.Match[str], str]]:
    """Each mention of a straddle, with the words of its clause."""
    for match in re.finditer(_STRADDLE, text, FLAGS):
        ends = rf"[,.;]\s|[\n()]|\b(?:and|so|but)\b(?! i have the)|{TAKEN}"
        before = re.split(ends, text[max(match.start() - 60, 0) : match.start()], flags=FLAGS)[-1]
        after = re.split(ends.replace("|so", "|so(?! i have the)"), text[match.end() : match.end() + 60], flags=FLAGS)[
            0
        ]
        after = re.split(
            rf"\b(?:{lexicon.CALL}|{lexicon.FOLD}|{lexicon.CHECK}|{lexicon.RAISE}|{lexicon.LIMP})\b", after, flags=FLAGS
        )[0]
        before = re.split(
            rf"\b(?:{lexicon.CALL}|{lexicon.RAISE}|{lexicon.OPEN}|{lexicon.LIMP})\b", before, flags=FLAGS
        )[-1]
        yield match, f"{before}{match[0]}{after}"


def _note_straddles(setting: Setting, text: str) -> None:
    for match, clause in _straddles(text):
        seats = [name for name, spellings in lexicon.SEATS.items() if re.search(rf"\b(?:{spellings})\b", clause, FLAGS)]
        seat = "BTN" if "BTN" in seats or match[0].lower() == "mississippi" else ""
        seat = seat or next((name for name in seats if name in ("CO", "HJ", "LJ")), "")
        sums = re.findall(rf"(?<![\w+]){SUM}", clause, FLAGS)
        size = sum_of(sums[0]) if sums and sum_of(sums[0]).value <= 6 * (setting.big_blind or 1) else None
        is_another = size and re.search(r"double|re-?straddl", clause, FLAGS)
        if not setting.straddles or (is_another and all(size != other for _, other in setting.straddles)):
            setting.straddles.append((seat, size))
        elif _is_in_preface(match) and len(setting.straddles) == 1:
            setting.straddles[0] = (setting.straddles[0][0] or seat, setting.straddles[0][1] or size)
        if re.search(r"\b(?:i|hero|we|you|my|i'm)(?: \w+){0,3} straddl|straddl\w+ so i have", clause, FLAGS):
            setting.hero_straddles |= (
                not re.search(r"we(?:'re| are| were)|playing", clause, FLAGS) or "so i" in clause.lower()
            )


def setting_in(text: str) -> tuple[Setting, str]:
    """The setting, and the text without the words that gave it."""
    setting = Setting()
    setting.is_tournament = bool(re.search(_TOURNAMENT, text, FLAGS)) and not re.search(r"\bcash game\b", text, FLAGS)
    setting.is_satellite = bool(re.search(r"\b(?:satellite|sat|satty)\b", text, FLAGS))
    setting.pool = next((pool for pool, words in _POOLS.items() if re.search(words, text, FLAGS)), "")
    setting.says_online = bool(re.search(r"\bonline\b", text, FLAGS))
    for pattern, take in _FACTS:

        def without(match: re.Match[str], take: Fact = take) -> str:
            return f" {TAKEN} " if take(setting, match) else match[0]

        text = re.sub(pattern, without, text, flags=FLAGS)
    _note_straddles(setting, text)
    has_antes = bool(setting.ante or setting.big_blind_ante)
    setting.is_tournament |= (setting.big_blind or 0) >= 100 or (has_antes and not setting.currency)
    if setting.is_tournament and setting.players == 2:
        setting.left = setting.left or 2
    return setting, text
