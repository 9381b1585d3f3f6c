"""Checks one screen: axe in light and dark, small screens, and the size of touch targets."""

from axe_playwright_python.base import AXE_SCRIPT

# Two phones; a 1280 px window at 200% zoom; a phone held sideways.
VIEWPORTS = [(320, 568), (390, 844), (640, 400), (740, 340)]
RUN_AXE = """async (options) => {
  let results;
  axe.run({ preload: false, resultTypes: ["violations"], ...options }).then((r) => (results = r));
  for (let ms = 0; !results && ms < 60000; ms++) await __pwClock.controller.runFor(1);
  return results.violations.flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.html}`));
}"""
# The markbook alone may scroll in its card, for it has a column for each task.
SCROLLS_SIDEWAYS = """[...document.querySelectorAll("html, .scrolls:not(:has(.markbook))")]
  .some((each) => each.scrollWidth > Math.max(each.clientWidth, each.offsetWidth))"""
SMALL_TARGETS = """() => {
  const targets = "button, summary, nav a, .button, .choices label, select, .runs a";
  return [...document.querySelectorAll(targets)]
    .filter((each) => each.checkVisibility())
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => `too small: ${each.outerHTML}`);
}"""

# The widest common system fonts, whatever else this machine has.
WIDE_FONT = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`#site :not(code, pre) { font-family: "DejaVu Sans", Verdana !important }`);
  document.adoptedStyleSheets = [sheet];
}"""
# Codes are random, so each is checked at its widest.
WIDE_CODES = r"""() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const widen = (code) => code.replace(/\w/g, "W");
  for (let text; (text = texts.nextNode()); )
    text.data = text.data.replace(/\b[B-Z]{3,4}-[B-Z]{3,4}\b/g, widen);
}"""
HEADER_WRAPS = "document.querySelector('header')?.offsetHeight > 54"


def faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(WIDE_FONT)
        page.evaluate(AXE_SCRIPT)
    page.evaluate(WIDE_CODES)
    page.emulate_media(color_scheme="light")
    found = page.evaluate(RUN_AXE, {})
    page.emulate_media(color_scheme="dark")
    found += page.evaluate(RUN_AXE, {"runOnly": ["color-contrast", "link-in-text-block"]})
    for width, height in VIEWPORTS:
        page.set_viewport_size({"width": width, "height": height})
        if page.evaluate(SCROLLS_SIDEWAYS):
            found.append(f"scrolls sideways at {width} px")
        if page.evaluate(HEADER_WRAPS):
            found.append(f"the header wraps at {width} px")
    return found + page.evaluate(SMALL_TARGETS)
