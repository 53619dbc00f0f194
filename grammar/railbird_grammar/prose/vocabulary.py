"""The words of a story, beyond those that commands share in the lexicon."""

from typing import NamedTuple

from railbird_grammar import lexicon
from railbird_grammar.prose.claims import Verb


class Doing(NamedTuple):
    """What a verb or its phrase means."""

    verb: Verb
    after: Verb | None = None  # the player's own earlier action, as in check-raise
    raises_before: int | None = None
    size: str = ""  # that the verb itself gives
    is_sure: bool = False  # the phrase can only be an event, whatever stands before it


_PUT = (
    r"(?:put(?:s|ting)?|st(?:uck|icks?)|g[eo]ts?|slides?|slid|toss(?:es|ed)?|thr(?:ew|ows?)|flick(?:s|ed)?"
    r"|piles?|piled)"
)
_CHIPS = (
    r"(?:it(?: all)?|the rest|the lot|everything"
    r"|(?:all )?(?:of )?(?:my|his|her|your|the) (?:\w+ ){0,2}(?:stack|chips|money))"
)
_HIM = r"(?:him|her|me|you|us|them|hero|villain|v)"
_RAISES = rf"(?:{lexicon.RAISE}|{lexicon.THREE_BET})"
_AROUND = r"(?:(?:all the way |right )?(?:back )?(?:a?round|through|thru|down|over)|back(?= to))"
_CHECKS = r"(?:check(?:s|ed)?|x)"
_THEN = r"[ /-]?"
_TAKES = r"(?:takes?|took|sees?|saw)"

# The first that matches counts.
DOINGS = {
    r"(?:(?:it|action|the action|play|table|the table) )?(?:(?:is|was|gets|got|'s) )?(?:fold(?:s|ed)"
    rf"|pass(?:es|ed))(?: {_AROUND})? to"
    r"(?! (?:go|get|see|keep|avoid|save)\b)"
    r"(?! (?:an?|his|her|my|the|that|this) (?:\S+ )?(?:c-?bet|bet|raise|[345][ -]?bet|shove|jam|all)|\s*[$\d])"
    rf"|(?:(?:it|action) (?:is |was )?(?:gets?|got|comes?|came|goes|went) {_AROUND}|(?:action(?:'s| is)? )back) to"
    rf"|fold(?:s|ed) {_AROUND}": Doing(Verb.FOLDS_TO, is_sure=True),
    rf"(?:(?:it|action|the action) )?(?:(?:is|was|gets|got|goes|went|'s) )?{_CHECKS}(?: (?:it|over))?"
    rf"(?:(?: {_AROUND})? to(?! (?:the )?(?:induce|keep|see|let|give|control|pot|trap|raise|call|check))"
    rf"|(?! over) {_AROUND}\b(?! to))"
    r"|(?:is|was|gets|got) checked(?: by both)?|xx|no (?:betting|bets|action)": Doing(Verb.CHECKS_TO, is_sure=True),
    rf"(?:{_CHECKS}|ch?k){_THEN}(?:min{_THEN})?{_RAISES}(?<!\d)|x/?r(?![a-z])|c/r|ch?r\b": Doing(
        Verb.RAISE, Verb.CHECK
    ),
    rf"(?:{_CHECKS}|ch?k){_THEN}{lexicon.SHOVES}|x/?j\b|crai|xrai": Doing(Verb.ALL_IN, Verb.CHECK),
    rf"(?:check(?:ed)?|x|ch?k){_THEN}call(?:ing|ed|s)?|x/?c(?![a-z])|c/c": Doing(Verb.CALL, Verb.CHECK),
    rf"(?:check(?:ed)?|x|ch?k){_THEN}{lexicon.FOLD}|x/?f\b|c/f": Doing(Verb.FOLD, Verb.CHECK),
    rf"limp{_THEN}(?:{_RAISES}|rr)|l/?rr": Doing(Verb.RAISE, Verb.LIMP),
    rf"limp{_THEN}{lexicon.SHOVES}": Doing(Verb.ALL_IN, Verb.LIMP),
    rf"limp{_THEN}call(?:ing|ed|s)?|l/c": Doing(Verb.CALL, Verb.LIMP),
    r"(?:bet|raise)[/-]call(?:ed|s)?|b/c(?= ?\d)": Doing(Verb.CALL, Verb.BET),
    r"(?:bet|raise)[/-]fold(?:ed|s)?|b/f": Doing(Verb.FOLD, Verb.BET),
    rf"(?:{lexicon.CALL})(?: it)? (?:off|(?:for )?all[ -]?in|down)"
    rf"|(?:snap(?:s|ped)?|tank[ -]call(?:ed|s)?)(?: (?:it|{_HIM}) off)?(?![ -](?:call|fold|check|shov|jam|bet|rais))"
    r"|(?:hero|sigh|crying|insta)[ -]call(?:ed|s)?(?<!hero call)(?<!hero calls)(?<!hero called)"
    rf"|{lexicon.CALL}|{lexicon.DEFEND}"
    r"|(?:comes?|came|tag(?:s|ged)?|goes|went) along|(?:comes?|came) in(?! for| with a| (?-i:[A-Z][a-z])| an? )"
    r"|peel(?:s|ed)?(?: 1(?: off)?)?(?! back| off| up| (?:the )?(?-i:(?:10|[2-9TJQKA])[cdhs]))|float(?:s|ed)?"
    rf"|(?:pays?|paid)(?: (?:it|{_HIM}))?(?: off|(?= ?[.,]| by| with| the way| to see))|look(?:s|ed)? {_HIM} up"
    r"|st(?:icks?|uck|ays?|ayed) (?:around|in(?! (?:my|his|her|the) ))|continue[sd](?= ?[.,])"
    rf"|{_PUT} in (?:an? |the |1 )(?:(?:single |calling )?chips?|call)|beats? {_HIM} (?:in)?to the pot"
    r"|follow(?:s|ed)? suit|join(?:s|ed) (?:us|in|the \w+)"
    rf"|match(?:es|ed) (?:it|the \w+)|{_TAKES} (?:an?|the) flop(?= with| in| from| on)"
    r"|flick(?:s|ed)? it in|clos(?:e|es|ed) the action(?! with an? (?:fold|check))|stay(?:s|ed)? with (?:me|us|you)"
    r"|(?:comes?|came) (?:too|as well)|obliges?(?= ?[.,])|obliged(?= ?[.,])|g[eo]ts? looked up"
    rf"|{_PUT} in the (?:extra|other) \S*\w|calld|cc|c(?![a-z/-])": Doing(Verb.CALL),
    rf"{lexicon.LIMP}(?: in| along)?|(?:makes?|made) up the (?:blind|difference)|tops up(?= and|,)|l(?![a-z'])": Doing(
        Verb.LIMP
    ),
    rf"(?:(?:open|cold|re|over ?bet|snap|[345][ -]?b(?:et)?)[ -]?)?{lexicon.SHOVES}(?: it)?(?: all[ -]?in"
    r"| in\b(?! the| from))?"
    rf"|(?:(?:{_RAISES}|{lexicon.BET}|{lexicon.OPEN}|[345][ -]?bets?|says|said|announce[sd]|declare[sd]|was"
    rf"|'m|'s|are) (?:to )?)?{lexicon.GOES_ALL_IN}"
    rf"|(?:{_PUT}|sets?|moves?|moved) (?:{_HIM}|{_CHIPS}) (?:all[ -]?in|in\b(?! the muck))|{_PUT} in {_CHIPS}"
    rf"|{_PUT} in all\b|mov(?:es?|ed) in|(?:sends?|sent) it|ai\b"
    r"|in (?:went|goes|go)(?= (?:my|his|her|the) (?:last|rest))|in (?:it|they) (?:all )?(?:goes|go|went)"
    rf"|{_PUT} in what(?:ever)? (?:i|he|she|was)"
    rf"|{_PUT}(?: in| out)?(?= (?:my|his|her|the|your|our) (?:last|remaining))": Doing(Verb.ALL_IN),
    rf"(?:open )?(?:{lexicon.MIN_RAISE}|minr|mr|mins(?= ?,))|click(?:s|ed)? it(?: back)?": Doing(
        Verb.RAISE, size="min"
    ),
    r"min[ -]?(?:bets?|donks?|leads?)": Doing(Verb.BET, size="min"),
    rf"{lexicon.THREE_BET}|3!": Doing(Verb.RAISE, raises_before=1),
    rf"{lexicon.FOUR_BET}|4!": Doing(Verb.RAISE, raises_before=2),
    rf"{lexicon.FIVE_BET}|5!": Doing(Verb.RAISE, raises_before=3),
    (
        rf"(?:{lexicon.OPEN})(?![ -]?end)(?: it)?(?: up)?|isolated|iso'?d|(?:brings?|brought) it in"
        r"|(?:comes?|came) in(?= for)|steals?|attack(?:s|ed)?"
    ): Doing(Verb.RAISE, raises_before=0),
    rf"{lexicon.RAISE}(?: it)?(?: up)?|(?:re-?)?(?:pop(?:s|ped)?|bump(?:s|ed)?|kick(?:s|ed)?|jack(?:s|ed)?"
    rf"|ups|upped)(?: (?:it|{_HIM}|things))?(?: up)?(?= to| ?[$\d])"
    r"|re-?pop(?:s|ped)?|(?:comes?|came|goes|went)(?: right)?(?: back)? over the top"
    r"|(?:comes?|came) back(?= with| for| (?:to )?\S*\d)|rr?(?![a-z':])": Doing(Verb.RAISE),
    r"(?<!an )over[ -]?bets?|overbet(?= of| to)": Doing(Verb.BET, size="overbet"),
    r"potted|pots? it|(?<=he )pots|(?<=villain )pots|(?<=hero )pots": Doing(Verb.BET, size="pot"),
    r"(?:(?:continuation|value|range|block(?:er|ing)?|donk|down|delayed c|probe|c)[ -]?)bet(?:s|ting)?"
    rf"|(?:(?:double|triple)[ -])?{lexicon.BET}(?: out| off)?"
    r"|stab(?:s|bed)?|bomb(?:s|ed)?|blast(?:s|ed)?|probe[sd]?|donked"
    r"|(?:semi[ -]?)?bluff(?:s|ed)?(?= (?:for |it for )?[$\d])|wager(?:s|ed)"
    r"|(?:continue[sd]?|follow(?:s|ed)? (?:up|through)|comes? out"
    r"|came out)(?= (?:for|with) (?:an? )?[$€£]?\d)|(?:blocks?|blocked|go|goes|went|tr(?:y|ies|ied))(?= [$€£]?\d)"
    r"|(?:chucks?|chucked|lobs?|loads?|loaded|slams?|slammed) (?:in|up|down)(?= [$€£]?\d)"
    r"|siz(?:es?|ed) (?:up|down)(?= to)"
    r"|(?:keeps?|kept) (?:going|firing)(?= for)"
    rf"|(?:{_PUT}|counts?|counted|cuts?|drops?|dropped|plops?|splash\w+)(?: out"
    rf"| in)(?= (?:an? stack[a-z ,]{{0,20}}|another )?[$€£]?\d)|cb|b(?![a-z'/])": Doing(Verb.BET),
    r"turn(?:s|ed)? (?:my|his|her) (?:hand|cards) over without betting|"
    rf"{lexicon.CHECK}(?: it(?: back| over)?| (?:my|his|her|the|your) option)?"
    r"|(?:raps?|rapped|taps?|tapped|knock(?:s|ed)?|knuckle[sd]?)(?: the (?:table|felt)| back| behind)?"
    rf"|{_TAKES} (?:the|an?|my|his) free (?:card|1|flop|look|showdown)|ch?k|xb|x(?![a-z])": Doing(Verb.CHECK),
    rf"(?:(?:snap|tank|insta|hero|sigh|open)-)?{lexicon.FOLD}|muck(?:s|ed)?"
    r"|(?:gets?|got|steps?|stepped) (?:out(?: of the way)?|aside)|(?:goes|go|went) away"
    r"|(?:lets?|lay|lays|laid) (?:it|them|(?:my|his|her|your|the) \w+) (?:go|down)|(?:lays?|laid) down"
    r"|lets? go(?= ?[.,])"
    r"|(?:gives?|gave) (?:it )?up|surrender(?:s|ed)?|bin(?:s|ned)? it|releases?|released"
    r"|(?:drops?|dropped|bows?|bowed) out|(?:throws?|threw) (?:(?:it|them|(?:my|his|her|your) \w+) )?away"
    r"|(?:puts?|sends?|sent) (?:them|it|(?:my|his|her) (?:hand|cards)) in(?:to)? the muck|into the muck"
    r"|(?:is|are|am) (?:out(?! of| for)|done)"
    r"|(?:toss(?:es|ed)?) (?:it|them|(?:my|his|her) (?:hand|cards))(?! in)|pitch(?:es|ed)?|bail(?:s|ed)"
    r"|drop(?:s|ped)(?= ?[,.])|is gone"
    r"|f(?![a-z':])": Doing(Verb.FOLD),
    r"pass(?:es|ed)?": Doing(Verb.PASS),
}

HERO = r"i'm|i've|i'd|i'll|im|ive|i|me|my(?:self)?|we're|we've|we|us|our|you're|you've|you|your|hero(?:'s)?|op|(?-i:H)"
PRONOUN = r"he's|she's|he'd|he'll|he|she|him|his|her|they|them|their"
PERSON = (
    r"v\d?|vill(?:ain|ian)s?(?: ?#?\d\b)?|opponents?|opp|guys?|lady|woman|man|gentleman|gent|kid|dude|fellow"
    r"|girl|players?|people|someone|somebody"
    r"|reg(?:ular)?s?|pro|rec|amateur|fish|whale|nit|rock|omc|lag|tag|maniac|station|donkey|tourist|grinder|grandpa"
    r"|grandma|drunk"
    r"|student|pupil|client|reader|listener|subscriber|heroine|chap|bloke|lad|buddy|friend|neighbou?r|businessman"
    r"|youngster|unknown|(?:chip[ -]?)?leader"
    r"|(?:short|big|mid)[ -]?stack(?:er)?|shorty|seat \d\d?"
)
ROLES = {
    "raiser": r"(?:(?:original|initial|pre-?flop|pf) )?(?:raiser|aggressor)|opener|pfr(?! ?:? ?\d)|(?-i:OR)",
    "reraiser": r"[34][ -]?bett[eo]r|squeezer|bettor|(?<=the )better(?= \w+(?:s|ed)\b)",
    "limper": r"limpers?",
    "caller": r"(?:cold[ -])?callers?|takers?|customers?",
    "straddler": r"(?:double )?straddler?",
    "blinds": r"blinds|(?<=the )blind(?= (?:check|call|fold|bet|went|le))",
    "other": r"others?|rest|field",
}
SEAT_PHRASES = {
    **lexicon.SEATS,
    "CO": rf"{lexicon.SEATS['CO']}|(?<=in the )cut",
    "UTG+1": rf"(?:{lexicon.UTG}) ?(?:\+|plus)? ?1(?![\d,.]\d|\d)|(?<= )\+1|2nd position|second (?:position|to act)"
    r"|plus[ -]1(?= (?:limp|rais|open|call))",
    "UTG+2": rf"(?:{lexicon.UTG}) ?(?:\+|plus) ?2|utg2|(?<= )\+2|3rd position|third position",
    "UTG+3": rf"(?:{lexicon.UTG}) ?\+ ?3",
    "UTG": rf"{lexicon.UTG}|(?:1st|first) position",
    **lexicon.POSITIONS,
    "EP": rf"{lexicon.POSITIONS['EP']}|up front",
}
STREETS = (
    r"pre(?:[ -]?flop)?|pf|before the flop",
    r"flop",
    r"turn|4th street|fourth street|trn",
    r"river|riv|rvr|5th street|fifth street|on the end|(?:last|final) card",
)
SHOWS = (
    r"show(?:s|ed)?(?: down| up with)?|(?:turn|roll|flip)(?:s|ed|ped)? (?:over|up)|table[sd]|reveal(?:s|ed)|produce[sd]"
    r"|results?|spoiler"
    r"|wins?|won|loses|lost|scoops?|scooped|(?:takes?|took) (?:it|down|the pot)|collect(?:s|ed)"
)
SIZES = {
    "min": r"(?:the )?min(?:imum)?",
    "pot": r"(?:full |the (?:size of the )?)?pot(?:[ -]sized?)?|psb",
    "small": r"small(?:ish)?|tiny",
    "big": r"big(?:gish)?|large|huge",
    "overbet": r"an overbet(?! of| to)",
}
SHARES = {"pot": 100, "small": 33, "big": 75, "overbet": 150}  # in % of the pot
FRACTIONS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4}
TEXTURES = {
    "rainbow": r"rainbow|rbw|(?:of )?(?:3|all) different suits|no flush draw",
    "2": r"(?:2|both)[ -]?(?:toned?|(?:of them )?(?:club|diamond|heart|spade)s|of (?:a|my|1) suit)"
    r"|(?:(?:club|diamond|heart|spade) )?(?:flush draw|fd)"
    r"|(?:club|diamond|heart|spade) draw",
    "3": (
        r"mono(?:tone|chrome)?(?: (?:club|diamond|heart|spade)s)?"
        r"|(?:all|3) (?:(?:club|diamond|heart|spade)s|(?:of )?(?:1|the same) suit)"
    ),
}
# What a number is counting, if it is no sum.
COUNTED = (
    r"seconds?|secs?|minutes?|mins?|hours?|hrs?|days?|weeks?|months?|years?|yo|y/o|hands|orbits?|times?|outs|pairs?"
    r"|streets?|overs|overcards?"
    r"|beers|buy[ -]?ins?|bullets?|entr(?:ies|ants)|levels?|tables?|cards?|high|am|pm|combos?|bricks?"
    r"|different|of a kind|to 1|barrels|ish|something"
)
READS = (
    r"(?:calling )?station|nit(?:ty)?|rock|omc|maniac|lag(?:gy)?|tag|whale|fish(?:y)?|drunk|tilt(?:ed|ing)"
    r"|spewy|splashy|sticky|bluffy|wild|crazy"
    r"|(?:(?:very|super|really|pretty|extremely|ultra|hyper)[ -])?(?:tight(?:est)?|loose|passive|aggressive"
    r"|aggro|weak)(?:[ /-](?:passive|aggressive|aggro|tight))?"
    r"|(?:never|rarely|doesn't|does not|won't|can't|hates to|hardly ever|not capable of) (?:bluff"
    r"|fold)\w*(?: (?:a|top|any) pair)?"
    r"|(?:hasn't|has not|never) shown a bluff"
    r"|(?:folds|calls|bluffs|raises) (?:way )?(?:too (?:much|often|wide|light)|a lot|everything|anything|light)"
    r"|(?:loves|likes) to (?:bluff|call|trap|gamble)|plays (?:any 2|every hand)|over[ -]?(?:folds|bluffs)|can fold"
    r"|(?<![\d/$.-])(?![1-4]/[2-5]\b)\d\d?/\d\d?(?:/\d\d?)?(?![\d/]| ?pot)"
    r"|(?:vpip|pfr|fold(?:s)? to (?:c-?|3-?)bets?|3-?bet)(?: of| is"
    r"|:)? \d\d?(?:\.\d+)?%?(?! ?bb)(?<=[\d%])(?<!bet \d)(?<!bet \d\d)"
)
