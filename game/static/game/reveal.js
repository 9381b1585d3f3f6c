// Keeps the sentence's time, covers it, and tells the server afterwards.

import { interrupt, isAway, mustWait, onInterrupt, onPhase, showPanel, stage } from "./shell.js";

const HALF_FRAME_MS = 8;
const otherWindows = new BroadcastChannel("sentence");
let reveal = null;

// A painted frame stays on screen until the next one, so it is charged whole.
function seenBy(time) {
  const { before, first, last, frameMs } = reveal;
  return first === undefined ? before : before + Math.max(time, last + frameMs) - first;
}

function showTimeLeft(seen) {
  const seconds = String(Math.ceil((reveal.limit - seen) / 1000));
  for (const each of stage.querySelectorAll("[data-left]")) {
    if (each.textContent !== seconds) each.textContent = seconds;
  }
}

function cover(why, seen = reveal && seenBy(performance.now())) {
  if (!reveal) return;
  const { panel, limit, frame } = reveal;
  const form = panel.closest("form");
  const elapsed = Math.min(Math.ceil(seen), limit);
  cancelAnimationFrame(frame);
  showTimeLeft(elapsed);
  reveal = null;
  panel.remove();
  showPanel(why === "pause" && elapsed < limit ? "paused" : "recall");

  // Resume and Submit repeat the notice, so nothing waits for this request or minds its loss.
  form.elements.notice.value = why;
  form.elements.elapsed.value = elapsed;
  const body = new URLSearchParams(new FormData(form));
  body.set("event", why);
  const headers = { "HX-Request": "true" };
  fetch(form.action, { method: "POST", body, headers, keepalive: true }).catch(() => {});
  otherWindows.postMessage(elapsed);
}

function onFrame(time) {
  reveal.first ??= time;
  reveal.frameMs = Math.min(time - reveal.last || Infinity, 2 * HALF_FRAME_MS + 1);
  reveal.last = time;
  const seen = reveal.before + time - reveal.first;
  if (seen >= reveal.limit - HALF_FRAME_MS) return cover("timeout", seen);
  showTimeLeft(seen);
  reveal.frame = requestAnimationFrame(onFrame);
}

// A phone's keyboard may still be up from the last attempt.
function bringIntoView(sentence) {
  const { top, bottom } = sentence.getBoundingClientRect();
  const { offsetTop, height } = visualViewport;
  if (top < offsetTop || bottom > offsetTop + height) sentence.scrollIntoView();
}

onPhase(() => {
  cancelAnimationFrame(reveal?.frame);
  reveal = null;
  otherWindows.postMessage("here");
  const panel = stage.querySelector("[data-panel=study]");
  if (!panel) return;
  reveal = { panel, before: Number(panel.dataset.seen), limit: Number(panel.dataset.limit) || Infinity };
  // A whole page, sent because Start came before the scripts, was on show before this one ran.
  const [painted] = performance.getEntriesByType("paint");
  if (panel.querySelector("#unscripted") && painted) {
    reveal.before += performance.now() - painted.startTime;
  }
  if (mustWait()) return cover("pause");
  bringIntoView(panel.querySelector("[data-sentence]"));
  reveal.frame = requestAnimationFrame(onFrame);
});

onInterrupt(() => cover("pause"));

// Another window has taken over, or reports how long it went on showing the sentence.
otherWindows.onmessage = ({ data }) => {
  const elapsed = stage.querySelector("[data-phase=paused] [name=elapsed]");
  if (data === "here") interrupt();
  else if (elapsed) elapsed.value = Math.max(elapsed.value, data);
};

stage.addEventListener("submit", (event) => {
  const action = event.submitter?.value;
  if (action !== "hide" && !isAway()) return;
  event.preventDefault();
  event.stopPropagation();
  if (action === "hide") cover("hide");
}, true);

// The line above Start says what the options now are.
stage.addEventListener("change", ({ target }) => {
  const echo = stage.querySelector(`[data-echo=${target.name}]`);
  if (echo) echo.textContent = target.dataset.says;
});
