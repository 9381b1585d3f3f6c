"""Tiles, gaps and the library, for a visitor and for a class."""

LISTS = {
    "ar": "أنا أحب القطط الصغيرة.\tI like small cats.\nهو يقرأ كتابا جديدا.\tHe reads a new book.",
    "ja": "私は学校に行きます。\tI go to school.\n彼は本を読みます。\tHe reads a book.",
    "fr": "chien\tdog\nchat\tcat\nécureuil\tsquirrel\nlapin\trabbit",
}


def begin(window, pasted, language, step):
    window.page.goto("/routes/new/")
    window.page.fill("textarea", pasted)
    window.page.select_option("[name=language]", language)
    window.page.check(f"[name=cue][value={step}]")
    window.click("Make link")
    window.page.click("[data-share]")
    window.page.locator("[name=event][value=start]").press("Enter")
    window.expect_phase("recall")


def steps_alone(window):
    for language, pasted in LISTS.items():
        begin(window, pasted, language, "tiles")
        window.page.locator("[data-tile]").first.click()
        yield f"tiles in {language}"
    window.click("I don't", then="feedback")
    yield "not remembered"
    for language in ("ar", "ja"):
        begin(window, LISTS[language], language, "gaps")
        yield f"gaps in {language}"


def steps_in_a_class(window):
    page = window.page
    page.goto("/classes/")
    page.fill("[name=roster]", "Ana Ruiz")
    page.fill("[name=title]", "7B")
    window.click("New class")
    code = page.locator("[data-code]").inner_text()
    page.click("[data-pupil] a")
    page.get_by_text("Support…").click()
    page.check("[name=has_close_spellings]")
    yield "support"
    window.click("Save")
    page.goto(f"/classes/{code}/tasks/new/")
    page.get_by_role("link", name="The library").click()
    page.locator("[data-topic]").first.click()
    page.check("[name=cue][value=gaps]")
    window.click("Update the preview")
    page.wait_for_selector("[name=gap]")
    yield "a preview with gaps"
    window.click("Set task")
    page.wait_for_selector("[data-support]")
    yield "a markbook with steps and support"
    page.locator("[data-board]").last.click()
    page.wait_for_selector("[data-asked]")
    yield "a board of gaps"
