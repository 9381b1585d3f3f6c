"""Every catalogue is whole, fits its English, and is what the site has compiled."""

import re
import shutil
import subprocess
import sys

import polib
import pytest
from django.conf import settings

from tests.support.server import ROOT, environment

CODES = [code for code, _name in settings.LANGUAGES if code != "en"]
EACH = pytest.mark.parametrize("code", CODES)
PLACES = re.compile(r"%(?:\(\w+\))?[sd]|{\w+}")
MARKUP = re.compile(r'</?\w[^>]*>|"')


def catalogue(code, root=ROOT):
    return polib.pofile(root / "game" / "locale" / code / "LC_MESSAGES" / "django.po")


def as_table(entries):
    return {(e.msgctxt, e.msgid, e.msgid_plural): e.msgstr or e.msgstr_plural for e in entries}


@EACH
def test_nothing_is_untranslated_or_stale_and_the_compiled_file_is_current(code):
    written = catalogue(code)
    assert [entry.msgid for entry in written if not entry.translated()] == []
    assert as_table(polib.mofile(str(written.fpath).removesuffix("po") + "mo")) == as_table(written)


@EACH
def test_a_translation_has_the_markup_and_placeholders_of_its_english(code):
    written = catalogue(code)
    forms = int(re.search(r"nplurals=(\d)", written.metadata["Plural-Forms"])[1])
    for entry in written:
        english, texts = entry.msgid_plural or entry.msgid, entry.msgstr_plural or {0: entry.msgstr}
        assert len(texts) == (forms if entry.msgid_plural else 1), english
        wanted = sorted(PLACES.findall(english))
        for text in texts.values():
            assert sorted(MARKUP.findall(text)) == sorted(MARKUP.findall(english)), text
            found = sorted(PLACES.findall(text))
            # A form such as the Arabic dual may say its number in words.
            is_spelt_out = (
                entry.msgid_plural and set(found) < set(wanted) and len(found) + 1 == len(wanted)
            )
            assert found == wanted or is_spelt_out, text
            if "%" in english:
                assert "%" not in PLACES.sub("", text.replace("%%", "")), text


@pytest.mark.slow
def test_the_catalogues_hold_exactly_the_words_that_are_in_use(tmp_path):
    """Needs GNU gettext."""
    for name in ("game", "sentencegame", "templates"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "manage.py", tmp_path)
    command = [sys.executable, "manage.py", "makemessages", "--all", "--no-obsolete"]
    subprocess.run(command, cwd=tmp_path, env=environment(tmp_path / ".data"), check=True)
    for code in CODES:
        assert set(as_table(catalogue(code, tmp_path))) == set(as_table(catalogue(code)))
