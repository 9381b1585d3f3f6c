"""Tables pasted from the clipboard, whose plain text has lost their shape."""

import pytest
from playwright.sync_api import expect

COPY = """([html, text]) => navigator.clipboard.write([new ClipboardItem({
  "text/html": new Blob([html], { type: "text/html" }),
  "text/plain": new Blob([text], { type: "text/plain" }),
})])"""


@pytest.fixture
def paste(open_window):
    def paste(html, text, path="/routes/new/"):
        window = open_window(path, permissions=["clipboard-read", "clipboard-write"])
        # The site's own pages would refuse the styles as they were copied.
        window.context.route("**/document", lambda route: route.fulfill(content_type="text/html"))
        window.page.goto("/document")
        window.page.evaluate(COPY, [html, text])
        window.page.goto(path)
        box = window.page.locator("textarea[data-takes-tables]")
        box.press("ControlOrMeta+v")
        return window, box

    return paste


def table(*rows):
    cell = '<td style="padding: 0"><p>\n\t{}</p>\n</td>'.format
    body = "".join(f"<tr>{''.join(map(cell, row))}</tr>" for row in rows)
    return f"<style>td {{ color: red }}</style><table>{body}</table>"


def test_a_word_processors_builder_makes_sentences(paste):
    rows = [("J'ai (I have)", "un chat (a cat)"), ("", "un lapin (a rabbit)")]
    window, _ = paste(table(*rows), "\n".join(cell for row in rows for cell in row))
    window.click("Make link")
    expect(window.page.locator("[data-line]")).to_have_count(2)
    played = window.page.locator("[data-line]").all_inner_texts()
    assert sorted(played) == ["J'ai un chat", "J'ai un lapin"]


@pytest.mark.parametrize(
    ("html", "text", "pasted"),
    [
        (table(('un "A"<br>an "A"', "b")), 'un "A" an "A"\tb', '"un ""A""\nan ""A"""\tb\n'),
        (
            "<h1>Pets</h1><table><tr><td rowspan=2>a<td colspan=2>b<tr><td>c<td>d</table>",
            "Pets\na\nb\nc\nd",
            "Pets\n\na\tb\t\n\tc\td\n",
        ),
        (table(("Amy <span hidden>Select</span>", "7B")), "Amy\t7B", "Amy\t7B"),
        (table(("one<br>two",)), "one\ntwo", "one\ntwo"),
    ],
    ids=["two lines", "merged cells", "hidden words", "only a frame"],
)
def test_only_the_places_of_the_words_change(paste, html, text, pasted):
    window, box = paste(html, text)
    expect(box).to_have_value(pasted)
    window.press("ControlOrMeta+z")
    expect(box).to_have_value("")


def test_a_register_keeps_its_columns(paste):
    html = table(("Surname", "Forename"), ("Ash", "Amy"))
    _, box = paste(html, "Surname\nForename\nAsh\nAmy", "/classes/")
    expect(box).to_have_value("Surname\tForename\nAsh\tAmy\n")
