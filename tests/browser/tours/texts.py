"""Learning a text by heart."""

from tests.browser.test_texts import learn
from tests.classes.by_heart import PARAGRAPH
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
    yield from recital_screens(window, text)


def recital_screens(window, text):
    page = window.page
    page.goto(f"{text}recite/")
    yield "a recital"
    window.box.fill("Le chien dort sur le canapè")
    window.click("Submit")
    page.wait_for_selector("[data-recited]")
    yield "its result"
    page.goto(f"{text}recite/")
    window.click("Show me")
    page.wait_for_selector("[name=missed]")
    yield "a recital that was said aloud"


def by_heart_in_a_class(window):
    page = window.page
    page.goto("/classes/")
    page.fill("[name=title]", "11A")
    window.click("New class")
    code = page.inner_text("[data-code]")
    page.goto(f"/classes/{code}/tasks/new/")
    page.click("text=Each pupil writes their own")
    yield "a task of own texts"
    window.button("Set task").first.click()
    page.goto(f"/routes/new/?class={code}&text")
    page.fill("[name=sentences]", PARAGRAPH)
    window.button("Check the list").first.click()
    page.fill("[name=due]", "2099-01-01")
    yield "a paragraph, split"
    window.click("Set task")
    page.goto(f"/join/{code}/tasks/1/")
    page.fill("[name=name]", "Ana")
    window.click("Join")
    page.fill("[name=sentences]", PARAGRAPH)
    yield "writing a text"
    window.click("Save")
    page.wait_for_selector("[data-line]")
    yield "their text"
    yield from recital_screens(window, page.url)
    page.click("[data-my-tasks]")
    page.wait_for_selector("a[data-review]")
    yield "one daily thing"
    page.click("a[data-task]")
    window.expect_phase("ready")
    yield "a by-heart task"
    for address in ("tasks/1/", "tasks/2/", "tasks/2/text/", "markbook/"):
        page.goto(f"/classes/{code}/{address}")
        yield address
    page.goto(f"/classes/{code}/tasks/1/")
    page.click("[data-participant] a")
    page.wait_for_selector("[data-line]")
    yield "a pupil's own text"
