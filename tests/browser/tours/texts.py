"""Learning a text by heart."""

from tests.browser.test_texts import learn
from tests.classes.school import LINES


def text_screens(window):
    page = window.page
    learn(window, f"{LINES[0]}\n{'W' * 60} again", "W" * 60)
    yield "a text, ready"
    window.click("Start", then="study")
    yield "a look"
    window.click("Hide", then="recall")
    window.box.fill("Le chat dort sur le canapè")
    window.click("Submit", then="study")
    yield "a small slip"
    window.click("Hide", then="recall")
    window.click("I don't", then="feedback")
    yield "a failed line"
    window.click("Continue", then="study")
    while page.locator("[data-phase=complete]").count() == 0:
        if page.locator("[data-phase=study]").count():
            window.click("Hide", then="recall")
        yield f"asking {page.locator('[name=token]').input_value()}"
        window.click("Show me", then="feedback")
        yield "shown"
        window.click("Yes")
        window.button("Yes").wait_for(state="detached")
    yield "done for today"
    page.goto("/texts/")
    text = page.get_attribute("[data-text] a", "href")
    for address in ("/texts/", text, f"{text}edit/", "/forget/", "/texts/0/"):
        page.goto(address)
        page.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
        yield address
