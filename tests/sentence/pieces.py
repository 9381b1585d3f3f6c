"""Tiles and gaps over HTTP, as a browser without scripts plays them."""

from tests.support.player import Player

PETS = {
    "J'ai un chien noir.": "I have a black dog.",
    "Elle a une tortue verte.": "She has a green tortoise.",
    "Mon frère voudrait un lapin blanc, à Paris.": "My brother wants a white rabbit, in Paris.",
}
PASTED = "\n".join(map("\t".join, PETS.items()))


def link(cue, sentences=PASTED, **fields):
    made = Player().submit("/routes/new/", sentences=sentences, cue=cue, **fields)
    return made.one("a[data-share]")["href"].removeprefix("http://testserver")


def begin(player, cue, sentences=PASTED, language="fr", **fields):
    player.open(link(cue, sentences, language=language, **fields))
    return player.send("start")


def offered(page):
    return [each.text for each in page.all("button[data-tile]")]


def built(page):
    return [each.text for each in page.all("[name=take_back]")]


def tap(player, *tiles, **fields):
    for each in [{"tile": text} for text in tiles] or [fields]:
        player.page = player.fetch(player.page.action, player.page.fields | each, player.headers)
    return player.page


def build(player, *tiles):
    for text in tiles:
        assert text in offered(player.page)
        tap(player, text)
    return player.send("submit")


def gapped(page):
    parts = page.one("[data-gapped]").children
    return "".join("_" if each.name else each for each in parts)


def fill(player, *words, **fields):
    names = [each["name"] for each in player.page.all("input[data-gap]")]
    return player.send("submit", **dict(zip(names, words, strict=True)), **fields)


def again(player):
    """From feedback, through the look, and back to the tiles or gaps."""
    player.send("continue")
    return player.send("hide", elapsed=100)
