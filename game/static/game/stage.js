// The stage, where each phase of a game is shown. When a phase arrives, this moves the focus to
// [data-focus] and announces [data-say]. It also tells the games when to pause.

export const site = document.getElementById("site");
export const stage = document.getElementById("stage"); // Null on a page without a game.
export const DOUBLE_PRESS_MS = 600;

export const onHtmx = (name, react) => stage?.addEventListener("htmx:" + name, react);
export const openQuestion = () => site.querySelector(".question.open");
export const hasAnswer = () => [...stage.querySelectorAll("[name^=attempt]")].some((e) => e.value);

export function shown(selector, root) {
  return [...root.querySelectorAll(selector)].filter((each) => each.getClientRects().length);
}

export function focusStage() {
  if (stage) shown("[data-focus]", stage)[0]?.focus();
}

let arrivedAt = -Infinity;

export function announcePhase() {
  arrivedAt = performance.now();
  const words = shown("[data-say]", stage).map((each) => each.innerText);
  document.getElementById("status").textContent = words.join(" ");
  if (!openQuestion()) focusStage();
}

// Changes phase without the server, to a panel that the fragment already holds.
export function showPanel(name) {
  for (const panel of stage.querySelectorAll("[data-panel]")) {
    panel.hidden = panel.dataset.panel !== name;
  }
  stage.firstElementChild.dataset.phase = name;
  announcePhase();
}

// Runs now, and again after each swap.
export function onPhase(begin) {
  onHtmx("afterSwap", begin);
  begin();
}

onHtmx("afterSwap", () => {
  // hx-replace-url would need htmx's history, which saves pages in the browser's storage.
  history.replaceState(null, "", stage.firstElementChild.action);
  announcePhase();
});
if (stage && !stage.querySelector("[data-phase=ready]")) announcePhase();

// What was typed or chosen survives a change of language.
const carried = history.state;
if (carried) {
  history.replaceState(null, "");
  import("./languages.js").then(({ refill }) => refill(carried));
}
addEventListener("click", (event) => {
  const button = event.target.closest("[name=speak]");
  if (!button) return;
  event.preventDefault();
  import("./languages.js").then(({ changeLanguage }) => changeLanguage(button));
});

// After a post, put an ordinary address in the history, so Back and Reload do not resend it.
if (site.dataset.wayBack) history.replaceState(null, "", site.dataset.wayBack);

// The second half of a double click must not land on the next phase.
function ignoreSecondClick(event) {
  if (event.detail < 2 || performance.now() - arrivedAt > DOUBLE_PRESS_MS) return;
  event.preventDefault();
  event.stopPropagation();
}
addEventListener("mousedown", ignoreSecondClick, true);
addEventListener("click", ignoreSecondClick, true);
addEventListener("input", () => (arrivedAt = -Infinity));

// An interruption pauses the game. One during a request also pauses the phase that the reply brings.
let interruptedInFlight = false;

export const isAway = () => document.hidden || site.hidden;
export const mustWait = () => isAway() || interruptedInFlight;
export const onInterrupt = (pause) => addEventListener("interrupt", pause);

export function interrupt() {
  interruptedInFlight = true;
  dispatchEvent(new Event("interrupt"));
}

onHtmx("beforeSend", () => (interruptedInFlight = false));
document.addEventListener("visibilitychange", () => {
  if (document.hidden) interrupt();
});
addEventListener("beforeunload", interrupt);
addEventListener("pagehide", interrupt);
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload(); // Back would show a phase that may be out of date.
});
