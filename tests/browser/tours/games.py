"""The two games, and the plain pages."""

import re

from tests.browser.squares import play, watch
from tests.detection.test_backup import VERSION_1
from tests.sentence.classic import SENTENCES
from tests.site.pages import PAGES


def plain_pages(window):
    for path in [*PAGES, "/nowhere/"]:
        window.page.goto(path)
        window.page.evaluate("document.querySelector('form details')?.toggleAttribute('open')")
        yield path
    window.press("Escape")
    window.button("Close").hover()
    yield "boss screen"


def sentence_phases(window):
    window.page.goto("/routes/new/")
    window.click("Make link")
    window.page.wait_for_selector(".errorlist")
    yield "refused list"
    window.page.fill("textarea", f"{SENTENCES[0]}\n{'W' * 90} 猫 مرحبا")
    window.click("Make link")
    window.page.wait_for_selector("[data-share]")
    yield "preview"
    window.page.click("[data-share]")
    window.expect_phase("ready")
    yield "linked route"
    window.click("Start", then="study")
    yield "study"
    window.set_hidden(True)
    window.set_hidden(False)
    yield "paused"
    window.lose_reply("resume")
    window.click("Resume")
    window.page.wait_for_selector("#trouble")
    window.page.evaluate("localStorage.clear()")
    window.page.reload()
    yield "a guess at the time seen"
    window.click("Show it again", then="study")
    window.click("Hide")
    window.click("Submit")
    window.page.wait_for_selector("#refusal")
    window.box.fill("the hiker followed gui\u200bde down narrow forest path today")
    window.intercept("submit", lambda route: route.abort())
    window.click("Submit")
    window.page.wait_for_selector("#trouble")
    yield "recall, with a refusal and a failed request"
    window.click("Try again", then="feedback")
    yield "feedback"
    window.click("Restart")
    yield "restart question"
    window.click("Keep playing")
    window.click("Continue", then="study")
    window.click("Hide")
    window.box.fill(SENTENCES[0])
    for name, phase in [("Submit", "study"), ("Continue", "study")]:
        window.click(name, then=phase)
        window.click("Hide")
        window.click("I don't", then="feedback")
    yield "feedback with Skip"
    window.click("Skip", then="complete")
    yield "summary"


def maker_phases(window):
    verse = "طلع الصباح على الديار\tوغنت الطير في الشجر"
    builder = "J'ai (I have)\tun chien (m) (a dog)\nTu as (you have)\tun chat (a cat)"
    for name, pasted, shown in [
        (
            "a question",
            f"I.\n{verse}\n{verse}\nwww.example.org",
            "[data-left-out]",
        ),
        ("a list in parts", "\n".join(f"Line {n} of many." for n in range(51)), "[data-part]"),
        ("a sentence builder", builder, "[name=count]"),
    ]:
        window.page.goto("/routes/new/")
        window.page.fill("textarea", pasted)
        window.click("Make link")
        window.page.wait_for_selector(shown)
        yield name
    window.page.click("[data-share]")
    window.click("Start", then="study")
    window.page.goto("/routes/new/")
    window.page.wait_for_selector("[data-under-way]")
    yield "lists under way"


def list_phases(window):
    window.page.goto("/routes/new/")
    window.page.fill(
        "textarea", "Où est l’élève ?\tWhere?\tx\nهذه مدرسة كبيرة\tSchool\n猫[ねこ]です\t"
    )
    window.page.fill("[name=title]", "Week 3")
    window.page.click("#more-options summary")
    for label in ("Accents are shown", "First letters", "5 s"):
        window.page.get_by_label(re.compile(rf"^\s*{label}")).check()
    window.click("Make link")
    window.page.wait_for_selector("[data-warning]")
    yield "preview with warnings"
    window.page.click("[data-share]")
    window.click("Start", then="recall")
    yield "cue, hint and accent keys"
    window.box.fill("ou est l'eleve")
    window.click("Submit")
    window.page.wait_for_selector("[data-forgiven]")
    yield "forgiven accents"
    window.box.fill("هذه مدرسه اليوم كبيرة")
    window.click("Submit", then="feedback")
    yield "marked letters"
    window.click("Continue", then="study")
    window.click("Hide", then="hold")
    yield "hold"


def later_phases_and_plain_pages(window):
    window.type_first_pass(each.replace("narrow", "").replace("old", "") for each in SENTENCES[:4])
    yield "wait"
    yield from plain_pages(window)  # The wait is real, so it is put to use.
    window.wait_until(lambda: window.page.goto("/") and window.page.locator("[data-cue]").count())
    yield "cued recall"
    for sentence in SENTENCES[:4]:
        window.page.wait_for_selector(f"[data-cue]:has-text('{sentence[:6]}')")
        window.box.fill(sentence.replace("forest", "").replace("old", ""))
        window.click("Submit")
    window.expect_phase("complete")
    yield "now and later"


def detection_phases(window):
    page = window.page
    page.goto("/change-detection/lab/run/?mode=custom&sizes=13")
    yield "refused custom run"
    file = {"name": "a.json", "mimeType": "application/json", "buffer": VERSION_1.encode()}
    page.set_input_files("[type=file]", file)
    window.click("Restore")
    page.wait_for_selector(".done")
    yield "restored, with repeatability"
    page.goto("/change-detection/history/")
    yield "history"
    page.click("[data-run] a:has-text('Adaptive')")
    page.wait_for_selector("[data-stat=settled-size]")
    yield "stored results"
    page.goto("/change-detection/")
    window.click("Sprint", then="trial")
    play(window, 1)
    page.wait_for_selector("[data-display=fixation]")
    yield "fixation"
    watch(window)
    yield "probe"
    window.press("p", then="paused")
    yield "paused"
    page.reload()
    yield "reloaded"
    window.click("Resume", then="trial")
    play(window, 11, lambda *_: True)
    window.expect_phase("complete")
    yield "results"
    window.press("v")
    page.wait_for_selector(".review")
    yield "review"
