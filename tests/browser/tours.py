"""Walks through every page and phase. A tour yields each screen's name while it is on show."""

import re

from django.utils import timezone

from tests.browser.squares import play, watch
from tests.browser.test_classes import join
from tests.browser.test_experiments import WORDS, recall_all
from tests.browser.test_front_door import play_daily
from tests.browser.test_texts import learn
from tests.classes.school import LINES, PASTED, SHORT_RUN, Class, judge_trials, type_lines
from tests.classes.term import ROSTER, Term
from tests.detection.test_backup import VERSION_1
from tests.experiments.students import Hall, own_list, own_setups, sit
from tests.experiments.test_report import wrong_in
from tests.sentence.classic import SENTENCES
from tests.site.pages import PAGES
from tests.support.player import RemotePlayer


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


def class_screens(window):
    page, url = window.page, window.page.url.rstrip("/")
    for fields, finish in [({}, type_three_ways), ({"setup": SHORT_RUN}, judge_trials)]:
        room = Class(RemotePlayer(url), **fields)
        for name in ("Ann", "W" * 40, "سارة", "Di", "Eve", "Fay"):
            finish(room.join(name, RemotePlayer(url)))
        for path in (room.link, room.page_of("Ann"), f"{room.first_task}wall/?results"):
            page.goto(path)
            page.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
            yield path
        page.goto(f"/join/{room.code}")
        join(window, "Ann")
        if not fields:
            yield "a name that is taken"
        join(window, "M" * 40)
        window.expect_phase("ready")
        yield f"ready in {room.code}"
    game = page.url
    page.goto(f"{room.first_task}wall/")
    yield "the wall"
    room.change("delete")
    page.goto(game)
    yield "stopped"
    page.goto("/daily/")
    play_daily(window)
    yield "a Daily to share"


def term_screens(window):
    page, url = window.page, window.page.url.rstrip("/")
    term = Term(RemotePlayer(url), "W" * 60, f"{ROSTER}\n{'W' * 40}\t{'9' * 40}\nسارة علي\t8")
    for title in ("W" * 60, "Week 2", "Week 3"):
        term.set_task(title=title, due=timezone.localdate().isoformat())
    term.do(term.join("Ana Ruiz", RemotePlayer(url)), 1, "le chat", *LINES)
    term.do(term.join("Bo Chen", RemotePlayer(url)), 1, "W" * 60).send("claim")
    page.goto(term.key)
    yield "a key"
    window.click("Yes")
    page.wait_for_selector("a[data-class-link]")
    paths = "markbook/ tasks/ tasks/new/ tasks/1/ tasks/1/edit/ tasks/1/copy/ tasks/1/delete/"
    paths += " pupils/ slips/ teach-again/ settings/ code/"
    paths += " tasks/1/lines/ tasks/1/lines/1/edit/ tasks/1/lines/1/leave-out/"
    addresses = [term.address + path for path in paths.split()]
    for address in ["/classes/", term.pupil_address("Ana Ruiz"), *addresses]:
        page.goto(address)
        page.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
        yield address
    page.goto("/routes/new/")
    page.fill("[name=sentences]", f"{PASTED}\n(Oui,) merci.\tYes, thanks.\tVolontiers.")
    window.click("Make link")
    page.wait_for_selector("[name=classes]", state="attached")
    yield "a preview with Set task"
    page.goto(term.slips()["Ana Ruiz"][1])
    yield "a slip, in the teacher's browser"
    window.click("Yes")
    page.wait_for_selector("[data-name]")
    yield "after a slip"
    page.get_by_role("link", name="Week 2").click()
    window.click("Start", then="study")
    window.click("Hide", then="recall")
    window.box.fill("Le chats dort surle canape")
    window.click("Submit", then="feedback")
    yield "feedback with Mine is right too"
    for path in ("", "/leave/"):
        page.goto(f"/join/{term.code}{path}")
        yield f"who is there{path}"


def key_screens(window):
    page, url = window.page, window.page.url.rstrip("/")
    term = Term(RemotePlayer(url))
    term.set_task(title="W" * 60)
    term.do(term.join("Ana Ruiz", RemotePlayer(url)), 1, "le chat", *LINES)
    page.goto(term.key)
    window.click("Yes")
    window.click("Show my key")
    page.wait_for_selector("a[data-key-link]")
    yield "the key"
    page.goto(term.address + "settings/")
    page.get_by_text("Teacher’s link, for").click()
    window.click("Show the teacher’s link")
    page.wait_for_selector("a[data-teacher-link]")
    yield "the teacher's link"
    page.goto(term.pupil_address("Ana Ruiz"))
    page.get_by_text("Merge with another name").click()
    page.select_option("[name=kept]", label="Bo Chen")
    window.click("Merge")
    page.wait_for_selector("[data-merged]")
    yield "what a merge keeps"
    page.goto("/classes/")
    page.fill("[name=title]", "8B")
    window.click("New class")
    page.wait_for_selector("[name=on_key]")
    yield "whose key"
    page.goto("/key/sign-out/")
    yield "signing out"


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


def experiment_screens(window):
    page, url = window.page, window.page.url.rstrip("/")
    teacher = RemotePlayer(url)
    for start_page in (own_list(teacher), own_setups(teacher, b={"probe": "whole"})):
        page.goto(start_page.address)
        page.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
        yield start_page.address
    hall = Hall(teacher=teacher, start_page=start_page)
    page.goto(hall.link)
    yield "an empty board"
    for number in range(5):
        sit(hall.join(f"{'W' * 39}{number}", RemotePlayer(url)), wrong_in(0, number))
    results_link = hall.publish()
    for path in (
        hall.link,
        hall.page_of("W" * 39 + "0"),
        f"{hall.first_task}wall/?results",
        results_link,
    ):
        page.goto(path)
        yield path
    page.goto(WORDS)
    window.click("Start", then="study")
    yield "an item"
    for items in (2, 8):
        recall_all(window, items)
        yield f"the stop after {items}"
        window.click("Continue", then="study")
    recall_all(window, 8)
    yield "two scores"


def type_three_ways(pupil):
    name = pupil.page.text_of("[data-name]")
    type_lines(pupil, "le chat", *(["no"] if len(name) == 40 else LINES))


TOURS = [
    sentence_phases,
    list_phases,
    later_phases_and_plain_pages,
    detection_phases,
    class_screens,
    term_screens,
    key_screens,
    text_screens,
    experiment_screens,
]
