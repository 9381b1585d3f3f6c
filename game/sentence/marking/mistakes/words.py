"""How two words differ. Both are given as the letters that are compared."""

import unicodedata

import regex
from rapidfuzz.distance import OSA, Prefix

from game.sentence.marking.forgiving.spelling import with_umlauts_spelt_out

# Accents, the voicing marks of kana, Thai tones and the Indic nukta. Vowel signs are letters.
ACCENT = regex.compile(r"[\u0300-\u036f\u3099\u309a\u0e48-\u0e4b\p{ccc=Nukta}]")
STROKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "ß": "ss", "ς": "σ"})
SHORTEST_STEM = 2
# What may follow a stem, without accents. Each also takes nothing at all.
ENDINGS = {
    language: regex.compile(f"(?:{endings})?")
    for language, endings in {
        "en": "s|es|e|ed|d|ing|er|est|en|y|ies|ied|ly",
        "es": "(?:(?:[aei]r)?(?:[aeio]|ia)|[aei]r|aba|io|[ai]ste|(?:a|ie)(?:ron|ra|ndo)|[ai]d[oa])?"
        "(?:s|n|mos|is)?|y",
        "pt": "(?:(?:[aei]r)?(?:[aeio]|ia|ei|ao)|[aei]r|ava|[oei]u|[aei]ste|[aei](?:ram|ndo)"
        "|[ai]d[oa])?(?:s|m|mos|is)?|oes",
        "it": "h?(?:[aeio]|[aei](?:re|te|no|v[aio]|vano|r[aeo]|ranno|remo)|iamo|ono|[aiu]t[aeio]"
        "|[ae]ndo)",
        "fr": "(?:[ei]r|iss)?(?:e|es|ent|i?ons|i?ez|a|as|ai|ais|ait|aient|ont)|[eiu]e?s?|[sxt]"
        "|[ei]r|it|ant|re|ne|nes|le|les|se|ses|[au]l|aux",
        "de": "(?:e?t|er|e?st)?(?:e[mnrst]?|e?st)?|[mnrs]|in|innen",
    }.items()
}
KANA = regex.compile(r"\p{Hiragana}*")
KANA_ENDING = regex.compile(
    "ま(?:す|した|せん(?:でした)?|しょう)|です|でした|だった|く?な(?:い|かった)|かった|たい"
    "|[てで](?:いる|います|いた|いました)?|[たるだいうくぐすつぬぶむ]"
)
KATAKANA = regex.compile(r"[\p{Katakana}ー]*")


def differ_in_accents(wanted: str, given: str) -> bool:
    is_spelt_out = with_umlauts_spelt_out(wanted) == with_umlauts_spelt_out(given)
    return is_spelt_out or _bare(wanted) == _bare(given)


def differ_in_ending(wanted: str, given: str, language: str) -> bool:
    if any(map(str.isdecimal, wanted)):
        return False
    wanted, given = _bare(wanted), _bare(given)
    shared = Prefix.similarity(wanted, given)
    if endings := ENDINGS.get(language):
        stems = range(max(SHORTEST_STEM, shared - 4), shared + 1)
        return any(endings.fullmatch(wanted, at) and endings.fullmatch(given, at) for at in stems)
    # With no list for the language, any last letter or two may be an ending, unless just swapped.
    longest = max(len(wanted), len(given)) - shared
    return (
        shared > SHORTEST_STEM and longest <= min(3, shared - 1) and sorted(wanted) != sorted(given)
    )


def are_close(wanted: str, given: str) -> bool:
    """Fewer edits than half the longer word, a swap being one. A near number is just wrong."""
    return not wanted.isdecimal() and 2 * OSA.distance(wanted, given) < max(len(wanted), len(given))


def is_kana_ending(before: str, wanted: str, given: str, after: str) -> bool:
    """Whether both sides, with the characters around them, are endings of Japanese."""

    def is_ending(side: str) -> bool:
        # A verb's stem may change its last kana too, as in 行く and 行きます.
        found = KANA_ENDING.finditer(before + side + after, overlapped=True)
        return any(
            each.start() <= len(before) + bool(side[1:]) and each.end() >= len(before + side)
            for each in found
        )

    return (
        bool(before and KANA.fullmatch(wanted + given)) and is_ending(wanted) and is_ending(given)
    )


def is_katakana_mistake(before: str, wanted: str, given: str, after: str) -> bool:
    """A run of katakana is one word, so it can be close to another."""
    start = regex.search(rf"(?r){KATAKANA.pattern}$", before)
    end = KATAKANA.match(after)
    if not (start and end and KATAKANA.fullmatch(wanted + given)):
        return False
    return are_close(start[0] + wanted + end[0], start[0] + given + end[0])


def _bare(word: str) -> str:
    return ACCENT.sub("", unicodedata.normalize("NFD", word)).translate(STROKED)
