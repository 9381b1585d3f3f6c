"""Scripted Change Detection players, on a clock that they move themselves."""

READ_TRIAL = """async () => {
  const shown = (name) => document.querySelector(`[data-${name}]`).getClientRects().length > 0;
  const read = async (name) => {
    for (let tries = 0; !shown(name); tries++) {
      if (tries > 500) throw Error(`No ${name} came.`);
      await __pwClock.controller.runFor(48);
    }
    const squares = document.querySelectorAll(`[data-${name}] rect[data-square]`);
    return [...squares].map((each) => ["x", "y", "fill"].map((a) => each.getAttribute(a)).join());
  };
  const seen = [await read("array"), await read("probe")];
  await __pwClock.controller.runFor(400);
  return seen;
}"""


def watch(window):
    """Runs the clock to the probe, and says what was shown."""
    window.page.wait_for_selector("[data-display=fixation]")
    return window.page.evaluate(READ_TRIAL)


def has_changed(array, probe):
    return not set(probe) <= set(array)


def play(window, trials, says_different=has_changed, answer=None):
    seen = []
    for _ in range(trials):
        seen.append(watch(window))
        name = "Different" if says_different(*seen[-1]) else "Same"
        answer(name) if answer else window.press(name[0].lower())
    return seen
