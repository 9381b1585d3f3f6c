import io
from collections import Counter

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser import squares
from tests.browser.window import PHONE, Window
from tests.classes.school import LINES, PASTED, SHORT_RUN, Class, read_csv, type_lines
from tests.support.player import RemotePlayer

# Each pupil's tries at each line, as the places of the words that they leave out.
SLIPS = {
    "Zoé": [[{2}, set()], [set()], [{2, 3}, {3}, set()]],
    "Omar": [[{2, 5}, set()], [{4}, set()], [set()]],
    "Ann": [[set()], [{4}, {1}]],
}


def join(window, name, carry_on=""):
    window.page.locator("[name=name]").fill(name)
    if carry_on:
        window.page.get_by_text("Played in this class before?").click()
        window.page.get_by_label("Your carry-on code").fill(carry_on)
    window.click("Join")


def play(window, name, lines):
    for line in lines:
        for left_out in SLIPS[name][line]:
            window.click("Hide", then="recall")
            words = LINES[line].split()
            window.box.fill(" ".join(w for i, w in enumerate(words) if i not in left_out))
            window.click("Submit")
            if left_out:
                window.expect_phase("feedback")
                window.click("Continue")
            window.page.wait_for_selector("[data-phase=study], [data-phase=complete]")


@pytest.mark.slow
def test_a_lesson_from_a_pasted_list_to_the_results(open_window, server):
    teacher = open_window("/routes/new/", False, viewport={"width": 1280, "height": 720})
    teacher.page.fill("[name=sentences]", PASTED)
    teacher.click("Make link")
    teacher.click("Open for a class")
    code = teacher.page.inner_text("[data-code]")
    wall = Window(teacher.context, teacher.page.url + "wall/")
    [scanned] = zxingcpp.read_barcodes(Image.open(io.BytesIO(wall.page.screenshot())))
    assert scanned.text == f"{server.url}/join/{code}"
    assert wall.page.evaluate("document.documentElement.scrollHeight <= innerHeight")

    zoe, omar = open_window(scanned.text, **PHONE), open_window("/join", java_script_enabled=False)
    omar.page.get_by_label("Class code").fill(code.lower().replace("-", " "))
    ann = open_window(f"/join/{code}")
    for window, name in [(zoe, "Zoé"), (omar, "Omar"), (ann, "Ann")]:
        join(window, name)
        carry_on = window.page.inner_text("[data-carry-on]")
        window.page.get_by_text("Need more time").click()
        window.page.get_by_label("60 s").check()
        window.click("Start", then="study")
    assert ann.sentence.evaluate("line => getComputedStyle(line).userSelect") == "none"
    play(zoe, "Zoé", [0, 1, 2])
    play(omar, "Omar", [0, 1, 2])
    play(ann, "Ann", [0])
    ann.click("Hide", then="recall")
    ann.context.close()
    at_home = open_window(f"/join/{code}")
    join(at_home, "ann", carry_on)
    at_home.expect_phase("recall")
    at_home.box.fill("Nous allons à la demain")
    at_home.click("Submit", then="feedback")
    at_home.click("Continue", then="study")
    at_home.click("Hide")
    at_home.box.fill("Nous à la plage demain")
    at_home.click("Submit", then="feedback")

    board = teacher.page
    expect(board.locator("[data-stuck]")).to_have_text("Ann 2 tries at sentence 2")
    expect(wall.page.locator(".counts")).to_have_text("3 joined, 2 finished")
    assert (teacher.stat("joined"), teacher.stat("finished")) == ("3", "2")
    lengths = [len(line.split()) for line in LINES]
    missed = Counter(
        (i, at) for own in SLIPS.values() for i, tries in enumerate(own) for at in tries[0]
    )
    assert board.eval_on_selector_all(
        "[data-missed]", "all => all.map(w => +w.dataset.missed)"
    ) == [missed[line, at] for line, length in enumerate(lengths) for at in range(length)]
    assert board.locator("[data-tried]").all_inner_texts() == ["3", "3", "2"]
    assert board.locator("[data-hardest] bdi").all_inner_texts()[:2] == ["plage", "dort"]
    with board.expect_download() as download:
        board.click("a[data-csv=summary]")
    rows = read_csv(download.value.path().read_text(encoding="utf-8"))
    for row, name in zip(board.locator("[data-participant]").all(), sorted(SLIPS), strict=True):
        counts = [
            (n, n - len(own[0]), len(own)) for n, own in zip(lengths, SLIPS[name], strict=False)
        ]
        words, right, tries = map(sum, zip(*counts, strict=True))
        progress = "1 of 3" if name == "Ann" else "Finished"
        assert row.locator("td").all_inner_texts()[:3] == [
            progress,
            f"{right} of {words}",
            str(tries),
        ]
        tried = [each for each in rows if each["name"] == name and each["first_time"]]
        assert [(int(r["words"]), int(r["first_time"]), int(r["tries"])) for r in tried] == counts


@pytest.fixture
def watched(open_window, server):
    """A class, and a window on its board whose clock the test moves."""
    room = Class(RemotePlayer(server.url))
    room.pupil = lambda name: room.join(name, RemotePlayer(server.url))
    return room, open_window(room.link, viewport={"width": 390, "height": 300})


def poll(window):
    with window.page.expect_request("**/*seen=*"):
        window.tick(3000)


def test_the_board_keeps_focus_folds_and_scroll_as_it_follows_the_class(watched):
    room, teacher = watched
    pupils = {name: room.pupil(name) for name in ("Bea", "Dan", "Fay")}
    poll(teacher)
    teacher.page.get_by_text("Teacher’s link, for").click()
    dan = teacher.page.get_by_role("link", name="Dan")
    dan.focus()
    held, in_view = dan.element_handle(), teacher.page.locator("#roll h2")
    in_view.evaluate("heading => heading.scrollIntoView()")
    top = in_view.bounding_box()["y"]
    type_lines(pupils["Dan"], "no", "no")
    room.pupil("Abe")
    room.pupil("Eve")
    room.manage("Bea", "remove")
    poll(teacher)
    names = teacher.page.locator("[data-participant] bdi")
    expect(names).to_have_text(["Abe", "Dan", "Eve", "Fay"])
    assert held.evaluate("link => link === document.activeElement")
    assert in_view.bounding_box()["y"] == pytest.approx(top, abs=1)
    expect(teacher.button("Show the teacher’s link")).to_be_visible()
    patched = teacher.page.inner_text("#live")
    teacher.page.reload()
    assert teacher.page.inner_text("#live") == patched


def test_the_board_says_when_it_has_lost_touch_and_closes_when_its_link_is_replaced(watched):
    room, teacher = watched
    notice = teacher.page.locator("#lost-touch")
    for fail in (lambda route: route.abort(), lambda route: route.fulfill(body="<p>Sign in</p>")):
        teacher.context.route("**/*seen=*", fail, times=1)
        poll(teacher)
        expect(notice).to_be_visible()
        expect(teacher.page.locator("[data-stat=joined]")).to_have_text("0")
        poll(teacher)
        expect(notice).to_be_hidden()
    room.change("replace-link")
    poll(teacher)
    expect(teacher.page.locator("h1")).to_have_text("This class is not open here")


def test_a_student_warms_up_plays_and_is_told_of_a_removal(open_window, server):
    room = Class(RemotePlayer(server.url), setup=SHORT_RUN)
    student = open_window(f"/join/{room.code}", **PHONE)
    join(student, "Ann")
    student.click("Start", then="trial")
    student.press("Escape")
    student.press("p", then="paused")
    student.press("p", then="trial")
    squares.play(student, 8)
    student.expect_phase("complete")
    assert [student.stat(name) for name in ("accuracy", "scored", "run")] == ["100%", "4", "Clean"]
    assert room.board().stat("k-8") == "8.00"
    room.manage("Ann", "remove")
    student.click("Play again", then="stopped")
    expect(student.status).to_contain_text("Your teacher has removed your name")
