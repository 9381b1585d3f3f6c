"""Plays over HTTP by reading pages and posting their forms, as a browser would."""

import re
import urllib.error
import urllib.request
from copy import copy, deepcopy
from functools import cached_property
from html import unescape
from http.cookiejar import CookieJar
from urllib.parse import urlencode, urljoin

from bs4 import BeautifulSoup
from django.test import Client

ATTRIBUTE = re.compile(r'([\w-]+)(?:="([^"]*)")?')
MOST_REDIRECTS = 5
PHASE = r"<form\s[^>]*data-phase.*?</form>"


class Page:
    def __init__(self, status, headers, html, address=""):
        self.status, self.headers, self.html, self.address = status, headers, html, address

    def __deepcopy__(self, _copies):
        return Page(self.status, self.headers, self.html, self.address)

    @cached_property
    def soup(self):
        return BeautifulSoup(self.html, "html.parser")

    def tags(self, name, within=""):
        """Start tags' attributes. Playing needs no more, and a parse costs more than a turn."""
        part = re.search(within, self.html, re.DOTALL)[0] if within else self.html
        return [
            {key: unescape(value) for key, value in ATTRIBUTE.findall(attributes)}
            for attributes in re.findall(rf"<{name}\s([^>]*)>", part)
        ]

    def one(self, selector):
        return self.soup.select_one(selector)

    def all(self, selector):
        return self.soup.select(selector)

    def text_of(self, selector):
        found = self.one(selector)
        return " ".join(found.get_text().split()) if found else None

    def shown(self, selector):
        """The text, without what is hidden."""
        strings = self.one(selector).find_all(string=True)
        return " ".join("".join(s for s in strings if not s.find_parent(hidden=True)).split())

    def stat(self, name):
        return self.text_of(f'[data-stat="{name}"]')

    @property
    def text(self):
        return " ".join(self.soup.get_text().split())

    @property
    def phase(self):
        return self.tags("form", PHASE)[0]["data-phase"]

    @property
    def sentence(self):
        return self.text_of("[data-sentence]")

    @property
    def refusal(self):
        return self.text_of("#refusal")

    @property
    def action(self):
        return self.tags("form", PHASE)[0]["action"]

    @property
    def csv(self):
        return self.one("form:has([data-csv])")["action"]

    @property
    def fields(self):
        inputs = self.tags("input", PHASE)
        sent = [each for each in inputs if each.get("type") == "hidden" or "checked" in each]
        return {field["name"]: field.get("value", "") for field in sent}


class Player:
    """Through Django's test client, with CSRF checks on."""

    def __init__(self, htmx=True, **headers):
        self.client = Client(enforce_csrf_checks=True)
        self.headers = ({"HX-Request": "true"} if htmx else {}) | headers
        self.page = None

    def __deepcopy__(self, copies):
        twin = copies[id(self)] = copy(self)
        twin.client = Client(enforce_csrf_checks=True)
        twin.client.cookies = deepcopy(self.client.cookies)
        vars(twin).update(deepcopy({k: v for k, v in vars(self).items() if k != "client"}, copies))
        return twin

    def fetch(self, path, data=None, headers=None):
        if data is None:
            reply = self.client.get(path, headers=headers)
        else:
            reply = self.client.post(path, data, headers=headers)
        return Page(reply.status_code, reply.headers, reply.getvalue().decode(), path)

    def open(self, path="/"):
        self.page = self.fetch(path)
        return self.page

    def reload(self):
        return self.open(self.page.action)

    def send(self, event, page=None, **fields):
        """Press a button of the current page, or of an earlier `page`."""
        page = page or self.page
        reply = self.fetch(page.action, page.fields | {"event": event} | fields, self.headers)
        self.page = self.follow(reply, self.headers)
        return self.page

    def follow(self, page, headers=None):
        for _ in range(MOST_REDIRECTS):
            if page.status != 302:
                return page
            page = self.fetch(page.headers["Location"], None, headers)
        raise AssertionError(f"{page.address} redirects for ever.")

    def press(self, page, label, **fields):
        """Send the form of the first button with this label, and go where that leads."""
        address, sent = form_of(page, label)
        self.page = self.follow(self.fetch(address, sent | fields))
        return self.page

    def click(self, page, label):
        """Follow the first link with this label."""
        links = page.all("main a") or page.all("a")  # A fragment has no <main>.
        link = next(each for each in links if each.text.strip().startswith(label))
        self.page = self.follow(self.fetch(urljoin(page.address, link["href"])))
        return self.page

    def submit(self, path, **fields):
        """Post one of the ordinary forms."""
        token = self.fetch("/forget/").tags("input", "<form.*")[0]["value"]
        return self.fetch(path, {"csrfmiddlewaretoken": token} | fields)


def form_of(page, label):
    """Where the first button with this label posts, and what it sends."""
    button = next(each for each in page.all("button") if each.text.strip().startswith(label))
    form, sent = button.find_parent("form"), {}
    for field in [*form.select("input[name], textarea[name]"), button]:
        is_unticked = field.get("type") in ("checkbox", "radio") and "checked" not in field.attrs
        if field.get("name") and not is_unticked:
            sent.setdefault(field["name"], []).append(value_of(field))
    for option in form.select("select[name] option[selected]"):
        sent[option.find_parent("select")["name"]] = [option["value"]]
    return button.get("formaction") or form.get("action") or page.address, sent


def value_of(field):
    if field.name == "textarea":
        return field.text.removeprefix("\n")
    return field.get("value", "on" if field.get("type") == "checkbox" else "")


class NoRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *_):
        return None


class RemotePlayer(Player):
    """Against a running server."""

    def __init__(self, url, handlers=(), **options):
        super().__init__(**options)
        self.url = url
        self.opener = urllib.request.build_opener(
            NoRedirects,
            *handlers,
            urllib.request.ProxyHandler({}),
            urllib.request.HTTPCookieProcessor(CookieJar()),
        )

    def fetch(self, path, data=None, headers=None, url=None):
        body = None if data is None else urlencode(data, doseq=True).encode()
        request = urllib.request.Request((url or self.url) + path, body, headers or {})
        try:
            reply = self.opener.open(request, timeout=30)
        except urllib.error.HTTPError as error:
            reply = error
        with reply:
            return Page(reply.status, reply.headers, reply.read().decode(errors="replace"), path)
