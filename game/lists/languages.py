"""The languages that a list can be said to be in."""

from typing import Any

from django.conf.locale import LANG_INFO
from django.utils.translation import gettext_lazy as _

# Django's own catalogues name the rest. These it lacks, or has wrong in one of our languages.
NAMED_HERE = {
    "af": _("Afrikaans"),
    "am": _("Amharic"),
    "az": _("Azerbaijani"),
    "ckb": _("Central Kurdish (Sorani)"),
    "cy": _("Welsh"),
    "dsb": _("Lower Sorbian"),
    "fa": _("Persian"),
    "fi": _("Finnish"),
    "gu": _("Gujarati"),
    "hsb": _("Upper Sorbian"),
    "kab": _("Kabyle"),
    "km": _("Khmer"),
    "ky": _("Kyrgyz"),
    "la": _("Latin"),
    "lb": _("Luxembourgish"),
    "lo": _("Lao"),
    "mn": _("Mongolian"),
    "ms": _("Malay"),
    "nb": _("Norwegian Bokmål"),
    "no": _("Norwegian"),
    "ps": _("Pashto"),
    "si": _("Sinhala"),
    "tg": _("Tajik"),
    "tk": _("Turkmen"),
    "tl": _("Tagalog"),
    "ug": _("Uyghur"),
    "uk": _("Ukrainian"),
    "yi": _("Yiddish"),
    "zh": _("Chinese"),
}
LANGUAGES = {
    code: _(str(info["name"]))
    for code, info in LANG_INFO.items()
    if "-" not in code and "name" in info
} | NAMED_HERE


def choices() -> list[tuple[str, Any]]:
    return [("", _("Not named")), *sorted(LANGUAGES.items(), key=lambda each: str(each[1]))]
