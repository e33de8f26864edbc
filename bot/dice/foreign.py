"""Other rollers' operators: telling them from words, and spelling them our way."""

from bot.dice.cursor import pattern

_COMPARED = r"(?:[<>]?=|[<>])?[0-9]+"
_OPERATOR = pattern(
    # Further into a label, a capital and a number is more likely a room or a token: `Goblin B2`.
    rf"(?:^[bcefkmprst]|\b(?-i:[efkrt])|\b(?:i[er]|r[aor]|[kdp][hlm]|m[ia]|min|max|c[sf]|xo|ds))"
    rf"{_COMPARED}\b"
    r"|^(?:i?e|ea|xo?|km?|r[or]|c[sf]|s[ad]|[lh]|!+p?|![<>=]*[0-9]+)$"
    r"|^(?:[tefkr]|ie|min|max|mi|ma|ro|rr) [0-9]+$|(?<!\S)--?(?:rr|b|d)\b"
    r"|\b(?:drop|keep|take|quita\w*|descarta\w*)(?: the| el| la| los)?(?: [0-9]+)?"
    r" (?:low(?:est)?|high(?:est)?|best|worst|menor|mayor|peor|mejor|m[aá]s \w+)\b"
    r"|\b(?:drop|keep|best|worst|reroll(?:ing)?|repeat) (?:[0-9]+s?|ones)\b|^explod(?:es?|ing)$"
)
_POOL = r"(d[0-9]+)"
_RESPELLINGS = [
    (pattern(theirs), ours)
    for theirs, ours in (
        (r"(d([0-9]+)) ?(?:i?e\2?|x|!\2?|explod(?:es?|ing))(?![\w!<>=])", r"\1!"),
        (r"(?<=[0-9!]) ?t ?([0-9]+)\b", r">=\1"),
        (r"(?<=[0-9!])(?<!d20) ?cs([<>]=?[0-9]+)", r"\1"),
        (rf"{_POOL} ?(?:d|pl|drop (?:the )?lowest |drop )([1-3])\b", r"\1dl\2"),
        (rf"{_POOL} ?(?:- ?l|drop (?:the )?low(?:est)?)\b", r"\1dl1"),
        (rf"{_POOL} ?(?:- ?h|drop (?:the )?high(?:est)?)\b", r"\1dh1"),
        (rf"{_POOL} ?ph([0-9]+)", r"\1dh\2"),
        (rf"{_POOL} (?:keep|take) (?:the )?(?:lowest|worst) ?([0-9]*)", r"\1kl\2"),
        (rf"{_POOL} (?:(?:keep|take) (?:the )?)?(?:highest|best|keep) ?([0-9]*)", r"\1kh\2"),
        (rf"{_POOL} ?(?:ir|reroll )([0-9]+)s?\b", r"\1r\2"),
        (r"//", "/"),
        (r"^([0-9]+) (?=[0-9]+d[0-9])", r"\1x "),
        (r"^(.+) ([0-9]+) (?:times|veces)$", r"\2x \1"),
        (r"^(?:!rr|repeat) ([0-9]+) ", r"\1x "),
    )
]


def operator_in(label: str) -> str:
    found = _OPERATOR.search(label)
    return found[0] if found else ""


def respelt(text: str) -> str:
    """A guess at what was meant, fit to be offered but not to be rolled."""
    for theirs, ours in _RESPELLINGS:
        text = theirs.sub(ours, text)
    return text
