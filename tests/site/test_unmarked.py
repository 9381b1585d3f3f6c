"""No words for people are left unmarked, in a template, a script or the code."""

import ast
import re

import pytest
from bs4 import BeautifulSoup

from tests.support.server import ROOT

BLOCKS = r"{% block(?:translate| kind| card_class| width).*?{% endblock\w* %}"  # Or class names.
MARKED = re.compile(BLOCKS + r"|{%.*?%}|{{.*?}}|{#.*?#}", re.S)
WORD = re.compile(r"[A-Za-z]{2,}")
SPOKEN_ATTRIBUTES = ("aria-label", "title", "alt", "placeholder")
GIVEN_TO_A_TAG = re.compile(r"""{% (?:include|with) [^%]*?=["'][A-Z][a-z]+ """)
SENTENCE = re.compile(r"\W*[A-Z][a-z]{2,}(\.|)|[A-Z][a-z]* [a-z%“].*|[a-z]+( [a-z]+){2,5}\.?", re.S)
TRANSLATORS = {"_", "gettext", "gettext_lazy", "gettext_noop", "ngettext", "pgettext"}
# What only operators and programmers read, and what is data.
ENGLISH = ("management", "migrations", "serving", "checks.py", "database.py", "wordnet.py")
ENGLISH += ("apps.py", "models", "versions.py", "forgiving", "endings", "headings.py", "drawing.py")
NOT_WORDS = {"Origin", "Referer", "Prefer", "Lax", "Location"}
CANVAS_HEADINGS = {"Student", "Section"}
FOR_PROGRAMS = {"differs in punctuation only", "differs in accents or marks only"}  # On no page.


def unmarked_in_template(source):
    soup = BeautifulSoup(MARKED.sub(" ", source), "html.parser")
    for same_everywhere in soup.select("code, style, [translate=no], bdi"):
        same_everywhere.extract()
    texts = [tag.get(name, "") for tag in soup.find_all() for name in SPOKEN_ATTRIBUTES]
    return WORD.findall(" ".join([*texts, soup.get_text(" ")])) + GIVEN_TO_A_TAG.findall(source)


def unmarked_in_code(source):
    def strings(node):
        called = isinstance(node, ast.Call) and ast.unparse(node.func)
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        is_exports = isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "__all__"
        if (
            is_docstring
            or is_exports
            or isinstance(node, ast.arg)
            or called in (*TRANSLATORS, "TypeVar", "ParamSpec", "OperationalError")
            or str(called).startswith("logger.")
        ):
            return
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
        for child in ast.iter_child_nodes(node):
            yield from strings(child)

    written = set(strings(ast.parse(source))) - NOT_WORDS - CANVAS_HEADINGS - FOR_PROGRAMS
    return [each for each in written if SENTENCE.fullmatch(each)]


def found_in(pattern, look):
    files = (each for each in ROOT.glob(pattern) if not set(each.parts) & set(ENGLISH))
    found = {each.relative_to(ROOT): look(each.read_text(encoding="utf-8")) for each in files}
    assert found
    return {name: words for name, words in found.items() if words}


@pytest.mark.parametrize("pattern", ["templates/**/*.html", "templates/**/*.txt"])
def test_templates_have_no_unmarked_words(pattern):
    assert found_in(pattern, unmarked_in_template) == {}


def test_the_code_has_no_unmarked_sentences():
    assert found_in("game/**/*.py", unmarked_in_code) == {}


def test_scripts_take_their_words_from_the_page():
    written = re.compile(r"""(?:textContent|innerText|innerHTML|title) = ["'`]\w""")
    assert found_in("game/static/game/*.js", written.findall) == {}


@pytest.mark.parametrize(
    ("look", "source"),
    [
        (unmarked_in_template, '<p>{% translate "Fine" %} Oops</p>'),
        (unmarked_in_template, '<nav aria-label="Oops"></nav>'),
        (unmarked_in_template, '{% include "chart.html" with label="Oops again" %}'),
        (unmarked_in_code, 'raise Refused(f"That is {much} too long.")'),
        (unmarked_in_code, 'labels = [_("Fine"), "Oops"]'),
    ],
)
def test_the_checks_can_fail(look, source):
    assert len(look(source)) == 1
