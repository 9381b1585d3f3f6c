"""A browser window, with the few verbs that the tests use."""

import re
import time

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


class Window:
    def __init__(self, context, path="/", is_scripted=True):
        self.context, self.is_scripted = context, is_scripted
        self.page = context.new_page()
        self.keys = self.page.keyboard
        self.sentence = self.page.locator("[data-sentence]")
        self.box = self.page.locator("textarea[name=attempt]")
        self.status = self.page.locator("[role=status]")
        self.page.goto(path)

    def button(self, name):
        return self.page.get_by_role("button", name=re.compile(f"^{name}"))

    def expect_phase(self, phase):
        expect(self.page.locator("#stage [data-phase]")).to_have_attribute("data-phase", phase)

    def click(self, name, then=None):
        # Without scripts a new page turns clicks away for half a second, but not keys.
        self.button(name).click() if self.is_scripted else self.button(name).press("Enter")
        if then:
            self.expect_phase(then)

    def press(self, key, then=None):
        self.keys.press(key)
        if then:
            self.expect_phase(then)

    def stat(self, name):
        return self.page.locator(f'[data-stat="{name}"]').inner_text()

    def tick(self, ms):
        self.page.clock.run_for(ms)

    def wait_until(self, is_so, seconds=30):
        deadline = time.monotonic() + seconds
        while not is_so():
            assert time.monotonic() < deadline, "It never happened."
            self.page.wait_for_timeout(20)

    def ms_until_gone(self, selector):
        """Runs the clock a frame at a time, and says how long `selector` stayed on show."""
        return self.page.evaluate(
            """async (selector) => {
              const from = performance.now();
              while (document.querySelector(selector)?.getClientRects().length) {
                if (performance.now() - from > 70000) return Infinity;
                await __pwClock.controller.runFor(4);
              }
              return performance.now() - from;
            }""",
            selector,
        )

    def set_hidden(self, hidden):
        self.page.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def intercept(self, event, handle, times=1):
        """Hands the next posts of `event` to `handle` in place of the network."""
        left = [times]

        def route(route):
            if left[0] and f"event={event}" in (route.request.post_data or "").split("&"):
                left[0] -= 1
                handle(route)
            else:
                route.fallback()

        self.context.route("**/*", route)

    def hold(self, event):
        """Keeps the next post of `event` in flight, and returns what lets it go."""
        held = []
        self.intercept(event, lambda route: held.append(route))

        def release():
            self.wait_until(lambda: held)
            with self.page.expect_response(lambda reply: reply.request == held[0].request):
                held[0].continue_()

        return release

    def lose_reply(self, event):
        self.intercept(event, lambda route: (route.fetch(), route.abort()))

    def watch_submits(self):
        """Returns a function that lists the values of the buttons that have submitted a form.

        The page notes each one as it happens, so "nothing was sent" needs no waiting.
        """
        self.page.evaluate(
            """() => {
              window.submits = [];
              addEventListener("submit", (event) => submits.push(event.submitter?.value), true);
            }"""
        )
        return lambda: self.page.evaluate("submits")

    def count_posts(self):
        posts = []
        self.page.on("request", lambda sent: sent.method == "POST" and posts.append(sent.post_data))
        return posts

    def type_first_pass(self, attempts):
        """Plays now-and-later as far as its shortest wait."""
        self.page.click("summary")
        self.page.get_by_label("Now and later").check()
        self.page.get_by_label("15 s").check()
        self.click("Start")
        for attempt in attempts:
            self.click("Hide")
            self.box.fill(attempt)
            self.click("Submit")
        self.expect_phase("wait")
