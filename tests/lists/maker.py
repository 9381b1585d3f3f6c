"""The maker's page, over HTTP."""

from tests.support.player import form_of

NEW = "/routes/new/"


def texts(page, selector):
    return [" ".join(each.text.split()) for each in page.all(selector)]


def played(page):
    return texts(page, "[data-line]")


def left_out(page):
    return texts(page, "[data-left-out]")


def ticks(page, off=(), on=()):
    """The values of `keep`, once the lines with these texts have been unticked or ticked."""
    return [
        box["value"]
        for box in page.all("[name=keep]")
        if (text := box.parent.text) in on or ("checked" in box.attrs and text not in off)
    ]


def box(page):
    return form_of(page, "Make link")[1]["sentences"][0]
