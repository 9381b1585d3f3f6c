// What every page shares: focus and status, interruptions, failed requests and the boss screen.

const byId = (id) => document.getElementById(id);
export const [site, stage] = ["site", "stage"].map(byId);
const [boss, status, trouble, letters] = ["boss", "status", "trouble", "letters"].map(byId);
const pageLoad = crypto.getRandomValues(new Uint32Array(2)).join("");
const onHtmx = (name, react) => stage?.addEventListener("htmx:" + name, react);
const shown = (selector, root) =>
  [...root.querySelectorAll(selector)].filter((each) => each.getClientRects().length);

// Storage, which a browser may deny. The privacy page lists what is put there.

function orNothing(action) {
  try {
    return action();
  } catch {}
}
const PREFIX = "memory-games:";
export const stored = (name) => orNothing(() => JSON.parse(localStorage[PREFIX + name]));
export const store = (name, value) =>
  orNothing(() =>
    value
      ? (localStorage[PREFIX + name] = JSON.stringify(value))
      : delete localStorage[PREFIX + name]
  );
export const onStored = (name, react) =>
  addEventListener("storage", ({ key, newValue }) => key === PREFIX + name && newValue && react());

// htmx notes each address, which may hold a list, for a history that is turned off here.
orNothing(() => sessionStorage.removeItem("htmx-current-path-for-history"));
if (byId("forgotten")) ["seen", "letters-off"].forEach((name) => store(name));

// Phases

const DOUBLE_PRESS_MS = 600;
let arrivedAt = -Infinity;

function focusStage() {
  if (stage) shown("[data-focus]", stage)[0]?.focus();
}

function arrive() {
  arrivedAt = performance.now();
  status.textContent = shown("[data-say]", stage).map((each) => each.innerText).join(" ");
  if (!openQuestion()) focusStage();
}

// Changes phase without the server, to a panel that the fragment already holds.
export function showPanel(name) {
  for (const panel of stage.querySelectorAll("[data-panel]")) {
    panel.hidden = panel.dataset.panel !== name;
  }
  stage.firstElementChild.dataset.phase = name;
  arrive();
}

export function onPhase(begin) {
  onHtmx("afterSwap", begin);
  begin();
}

const openQuestion = () => site.querySelector(".question.open");

function ask(isOpen) {
  if (isOpen) interrupt();
  byId("restart").classList.toggle("open", isOpen);
  if (isOpen) site.querySelector("[data-stay]").focus();
  else focusStage();
}

onHtmx("afterSwap", () => {
  history.replaceState(null, "", stage.firstElementChild.action);
  arrive();
});
if (stage && !stage.querySelector("[data-phase=ready]")) arrive();
// The reply to a post takes an address that Back and Reload can fetch.
if (site.dataset.wayBack) history.replaceState(null, "", site.dataset.wayBack);

// Interruptions. One that comes while a request travels also pauses the phase that it brings.

let interruptedInFlight = false;
export const isAway = () => document.hidden || site.hidden;
export const mustWait = () => isAway() || interruptedInFlight;
export const onInterrupt = (pause) => addEventListener("interrupt", pause);

export function interrupt() {
  interruptedInFlight = true;
  dispatchEvent(new Event("interrupt"));
}

document.addEventListener("visibilitychange", () => document.hidden && interrupt());
addEventListener("beforeunload", interrupt);
addEventListener("pagehide", interrupt);
addEventListener("pageshow", (event) => event.persisted && location.reload());

// Boss screen

let covered;

function toggleBoss() {
  if (boss.hidden) {
    covered = { title: document.title, focus: document.activeElement, top: scrollY };
    interrupt();
  }
  boss.hidden = !boss.hidden;
  site.hidden = !boss.hidden;
  document.title = boss.hidden ? covered.title : boss.dataset.title;
  if (site.hidden) return boss.focus();
  if (stage) arrive();
  else covered.focus.focus();
  scrollTo(0, covered.top);
}

// Requests

let pressed, retry;

function showTrouble({ detail: { xhr } }) {
  const isOurs = xhr.getResponseHeader("Content-Type") === "text/plain; charset=utf-8";
  const words = trouble.dataset;
  if (openQuestion()) ask(false);
  trouble.hidden = false;
  trouble.firstElementChild.textContent = isOurs
    ? xhr.responseText
    : words[xhr.status] ?? words.other;
  trouble.lastElementChild.focus(); // Also puts away a phone's keyboard, which would cover it.
}

addEventListener("formdata", ({ target, formData }) => {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  if (target.method === "post") formData.set("zone", timeZone);
});
onHtmx("configRequest", ({ detail }) => {
  // Lets the server tell a retry, whose reply was lost, from a second look.
  detail.headers["X-Page-Load"] = pageLoad;
});
onHtmx("beforeSend", ({ target }) => {
  const button = pressed;
  retry = () => (target.matches("form") ? button.click() : htmx.trigger(target, "retry"));
  interruptedInFlight = false;
  if (trouble.contains(document.activeElement)) focusStage();
  trouble.hidden = true;
});
onHtmx("beforeOnLoad", (event) => {
  if (event.detail.xhr.getResponseHeader("HX-Retarget")) return;
  event.preventDefault();
  showTrouble(event);
});
onHtmx("beforeSwap", ({ detail }) => {
  // A refusal is a phase like any other.
  Object.assign(detail, { shouldSwap: true, isError: false });
});
onHtmx("sendError", showTrouble);
onHtmx("timeout", showTrouble);

// Keys

let submittedAt = -Infinity;

// The letter on the key, or on a layout without Latin letters, the key's place.
function keyName({ key = "", code = "" }) {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  if (key === " ") return "Space";
  return /^\P{ASCII}$/u.test(key) && code.startsWith("Key") ? code[3].toLowerCase() : key;
}

// Whether the focused control has its own use for the key.
function isTaken(key, target) {
  if (target.matches("[type=radio], [type=checkbox]")) return /^(Enter|Space|Arrow)/.test(key);
  if (target.matches("[data-phase] textarea")) return key !== "Enter" && key !== "F2";
  if (target.matches("textarea, select, input")) return true;
  return (key === "Enter" || key === "Space") && target.matches("a, button, summary");
}

addEventListener("keydown", (event) => {
  const { target } = event;
  const key = keyName(event);
  // Safari ends a composition with key code 229 and isComposing false.
  if (event.isComposing || event.keyCode === 229) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Escape") return event.repeat || (openQuestion() ? ask(false) : boss && toggleBoss());
  if (site.hidden) return;
  if (key === "Enter") {
    const isFeedback = stage?.querySelector("[data-phase=feedback]") && !openQuestion();
    if (!isFeedback) submittedAt = performance.now();
    else if (performance.now() - submittedAt < DOUBLE_PRESS_MS) return event.preventDefault();
    // On a choice, Enter presses the form's first button, which may not be the one that was meant.
    const hasSeveral = target.type === "radio" && shown("button[name]", target.form).length > 1;
    if (hasSeveral) return event.preventDefault();
    if (event.shiftKey) return;
  }
  const isHeldOnButton = event.repeat && target.matches("[data-phase] button");
  if (isHeldOnButton && (key === "Enter" || key === "Space")) return event.preventDefault();
  if (isTaken(key, target)) return;
  const scope = openQuestion() ?? site;
  const [button] = shown(`[data-key~="${CSS.escape(key)}"]`, scope);
  if (!button || (key.length === 1 && !letters.checked)) {
    // Typing goes on in the box after a stray click, before it can spell a shortcut.
    if (event.key?.length === 1) shown("[data-phase] textarea", scope)[0]?.focus();
    return;
  }
  event.preventDefault();
  if (!event.repeat) button.click();
});

function switchLetterKeys() {
  store("letters-off", !letters.checked);
  site.classList.toggle("letters-off", !letters.checked);
}
letters.checked = !stored("letters-off");
letters.addEventListener("change", switchLetterKeys);
switchLetterKeys();

// Pointer

// The second half of a double click must not land on the next phase.
function ignoreEcho(event) {
  if (event.detail < 2 || performance.now() - arrivedAt > DOUBLE_PRESS_MS) return;
  event.preventDefault();
  event.stopPropagation();
}
addEventListener("mousedown", ignoreEcho, true);
addEventListener("click", ignoreEcho, true);
addEventListener("input", () => (arrivedAt = -Infinity));

// Fetched well before the results, for Safari lets a click copy or share only at once.
let copying;
const MAY_COPY = "[data-copy], [data-phase]:not([data-phase=ready])";
const loadCopying = () => site.querySelector(MAY_COPY) && (copying ??= import("./copying.js"));
onHtmx("afterSwap", loadCopying);
loadCopying();

addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  const is = (hook) => button?.hasAttribute(`data-${hook}`);
  if (is("ask")) ask(true);
  else if (is("stay") || (openQuestion() && !target.closest(".question"))) ask(false);
  if (is("boss")) toggleBoss();
  if (is("copy")) copying.then(({ passOn }) => passOn(button));
  if (is("print")) print();
  if (is("retry")) retry();
  else pressed = button;
});
