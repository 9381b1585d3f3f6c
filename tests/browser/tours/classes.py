"""Classes, as their teachers and pupils see them."""

from django.utils import timezone

from tests.browser.test_classes import join
from tests.browser.test_front_door import play_daily
from tests.classes.school import LINES, PASTED, SHORT_RUN, Class, judge_trials, type_lines
from tests.classes.term import ROSTER, Term
from tests.classes.test_gradebooks import CANVAS
from tests.support.player import RemotePlayer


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


def register_screens(window):
    page = window.page
    page.goto("/classes/")
    page.fill("[name=title]", "W" * 60)
    rows = [
        "Year 9\nLegal Surname\tLegal Forename\tKnown as\tUPN\tDOB\tForm\t" + "W" * 70,
        f"Hale\tRobert\tRobin\t{'9' * 60}\t12/03/2014\t9A\t{'W' * 70}",
        "علي\tسارة\t\t102\nLee\tSam\t\t103\nLee\tSam\t\t104\n\t\t\t105\nTotal",
        "\nName\tID\nBo Chen\t106",
    ]
    page.fill("[name=roster]", "\n".join(rows))
    window.click("New class")
    page.wait_for_selector("#register")
    page.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
    yield "the preview of a register"
    page.locator("[data-left-out]", has_text="105").locator("input").check()
    window.click("Yes")
    page.wait_for_selector(".errorlist")
    yield "a register that is refused"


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


def type_three_ways(pupil):
    name = pupil.page.text_of("[data-name]")
    type_lines(pupil, "le chat", *(["no"] if len(name) == 40 else LINES))


def year_screens(window):
    page = window.page
    term = Term(RemotePlayer(page.url.rstrip("/")), roster=CANVAS + '\n"Dunn, Cy",,,,9A')
    other, ana = (
        Term(term.teacher, "9B French"),
        term.join("Ana Ruiz", RemotePlayer(term.teacher.url)),
    )
    firsts = [
        "Le chat dort sur le canape.",
        "Le chats dort sur canapé.",
        "La chat dort sur le canape.",
    ]
    for number, first in enumerate([*firsts, LINES[0]], 1):
        term.set_task(also=[other], title=f"Week {number}", cue="memory", language="fr")
        term.do(ana, number, *dict.fromkeys([first, *LINES]))
    term.set_task(title="Next year", opens="2099-01-01", cue="memory")
    term.teacher.press(term.at("tasks/1/lines/3/edit/"), "Save", answers="Il fait beau.", also=[])
    page.goto(term.link)
    report = f"{term.pupil_address('Ruiz, Ana')}report/".removeprefix(term.address)
    paths = (
        "markbook/",
        "tasks/",
        "tasks/dates/",
        "tasks/2/lines/1/edit/",
        "unit/set/",
        "next-year/",
    )
    for path in (*paths, report, "unit/"):
        page.goto(term.address + path)
        page.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
        yield path
    window.click("Download")
    page.wait_for_selector("[data-wording]")
    yield "a unit's wordings"
    with page.expect_download() as download:
        window.click("Yes, download")
    page.goto(f"{term.address}unit/set/")
    page.set_input_files("[name=unit]", download.value.path())
    window.click("Set the unit")
    page.get_by_role("link", name="Edit").first.click()
    page.fill("[name=opens]", "")
    page.fill("[name=due]", "2020-01-01")
    page.press("[name=due]", "Enter")
    page.wait_for_selector("[name=past]")
    yield "a date that has passed"
    window.click("Yes, that is")
    page.get_by_text("Due 1 Jan 2020").wait_for()
    term.change("archive")
    for address in (f"{term.address}markbook/", "/classes/", f"/join/{term.code}"):
        page.goto(address)
        yield f"archived: {address}"
