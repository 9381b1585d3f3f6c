"""A text's first step can be tiles."""

from tests.sentence.pieces import build, offered


def test_a_new_line_is_read_and_then_built_and_an_edit_keeps_that(player, clock):
    fields = {"sentences": "The kettle hums,\nThe window pales.", "for": "learn"}
    player.press(player.submit("/routes/new/", **fields), "Learn by heart", cue="tiles")
    for words in (["the", "kettle", "hums"], ["the", "window", "pales"]):
        assert (player.send("start") if player.page.phase == "ready" else player.page).sentence
        assert len(offered(player.send("hide", elapsed=100))) == 5
        build(player, *words)
    assert player.page.text_of("[data-cue]") == "T k h,"
    page = player.click(player.fetch("/texts/"), "The")
    edit = player.click(page, "Edit")
    player.press(edit, "Save", title="Morning")
    assert player.fetch(edit.address).one("[name=cue][value=tiles][checked]")
