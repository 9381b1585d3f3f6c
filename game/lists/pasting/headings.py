"""What teachers call their columns."""

import regex

WORDS = frozenset(
    """
    no nr n num number id sentence sentences translation hint hints meaning term definition front
    back question answer word words phrase phrases text example source target original notes note
    tags line level frase frases oración traducción pista traduction indice satz sätze übersetzung
    traduzione tradução предложение перевод 句子 翻译 文 例文 訳 意味 문장 번역 الجملة الترجمة
    english french spanish german italian portuguese dutch russian polish turkish greek latin arabic
    hebrew hindi chinese japanese korean thai vietnamese pinyin anglais français espagnol allemand
    inglés español francés alemán englisch deutsch französisch spanisch inglese italiano inglês
    português nederlands русский английский 中文 英文 日本語 英語 한국어 영어 العربية
    """.split()  # noqa: SIM905
)
WORD = regex.compile(r"[\p{L}\p{M}]+")


def is_heading(cells: list[str]) -> bool:
    """Whether two cells, or the only one, are names of columns, and none ends like a sentence."""
    filled = [cell for cell in cells if cell]
    words = [WORD.findall(cell.lower()) for cell in filled]
    named = sum(bool(each) and WORDS.issuperset(each) for each in words)
    checked = filled[1:] if len(filled) > 1 else filled  # "No." may head a column of numbers.
    ends_a_sentence = any(cell[-1] in ".?!" for cell in checked)
    return named >= min(2, len(filled)) and not ends_a_sentence


def heads_sentences(first: list[str], rows: list[list[str]]) -> bool:
    """Whether a row of short names has a known one over a column of longer texts."""
    if not rows or any(len(cell.split()) > 2 or cell[-1:] in tuple(".?!") for cell in first):
        return False
    return any(
        cell.lower() in WORDS
        and all(len("".join(row[place : place + 1]).split()) > 2 for row in rows)
        for place, cell in enumerate(first)
    )


def is_hint_first(heading: list[str]) -> bool:
    return next(filter(None, heading)).lower() in ("translation", "hint", "meaning", "definition")
