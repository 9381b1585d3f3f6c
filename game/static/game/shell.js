// What every page shares: focus and status, keys, failed requests and the boss screen.

const byId = (id) => document.getElementById(id);
const [site, boss, status, trouble] = ["site", "boss", "status", "trouble"].map(byId);
export const stage = byId("stage");
const pageLoad = crypto.getRandomValues(new Uint32Array(2)).join("");
const shown = (selector, root) =>
  [...root.querySelectorAll(selector)].filter((each) => each.getClientRects().length);

// Phases

const DOUBLE_CLICK_MS = 600;
let arrivedAt = -Infinity;

function focusStage() {
  if (stage) shown("[data-focus]", stage)[0]?.focus();
}

function arrive() {
  arrivedAt = performance.now();
  status.textContent = shown("[data-say]", stage).map((each) => each.textContent).join(" ");
  focusStage();
}

// Changes phase without the server, to a panel that the fragment already holds.
export function showPanel(name, phase = name) {
  for (const panel of stage.querySelectorAll("[data-panel]")) {
    panel.hidden = panel.dataset.panel !== name;
  }
  stage.firstElementChild.dataset.phase = phase;
  arrive();
}

export function onPhase(begin) {
  stage.addEventListener("htmx:afterSwap", begin);
  begin();
}

stage?.addEventListener("htmx:afterSwap", () => {
  history.replaceState(null, "", stage.firstElementChild.action);
  arrive();
});
if (stage && !stage.querySelector("[data-phase=ready]")) arrive();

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
addEventListener("beforetoggle", (event) => event.newState === "open" && interrupt(), true);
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

const PROBLEMS = {
  0: "The server could not be reached.",
  413: "That is too large to send.",
  429: "The site is busy with too many requests. Wait a moment.",
};
let retry;

function showTrouble({ detail: { xhr, elt, requestConfig } }) {
  const isOurs = xhr.getResponseHeader("Content-Type") === "text/plain; charset=utf-8";
  const problem = PROBLEMS[xhr.status] ?? "The server could not answer.";
  const button = requestConfig.triggeringEvent?.submitter;
  retry = () => (button ? elt.requestSubmit(button) : htmx.trigger(elt, "retry"));
  trouble.hidden = false;
  trouble.firstElementChild.textContent = isOurs ? xhr.responseText : `${problem} Your move is kept here.`;
  trouble.lastElementChild.focus(); // Also puts away a phone's keyboard, which would cover it.
}

trouble?.lastElementChild.addEventListener("click", () => retry());

addEventListener("formdata", ({ target, formData }) => {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  if (target.method === "post") formData.set("zone", timeZone);
});
addEventListener("htmx:configRequest", ({ detail }) => {
  // Lets the server tell a retry, whose reply was lost, from a second look.
  detail.headers["X-Page-Load"] = pageLoad;
  // htmx names the button only when it was clicked, and a retry is not a click.
  const button = detail.triggeringEvent?.submitter;
  if (button) detail.parameters.event = button.value;
});
addEventListener("htmx:beforeSend", () => {
  interruptedInFlight = false;
  if (trouble.contains(document.activeElement)) focusStage();
  trouble.hidden = true;
});
addEventListener("htmx:beforeOnLoad", (event) => {
  if (event.detail.xhr.getResponseHeader("HX-Retarget")) return;
  event.preventDefault();
  showTrouble(event);
});
addEventListener("htmx:beforeSwap", ({ detail }) => {
  // A refusal is a phase like any other.
  Object.assign(detail, { shouldSwap: true, isError: false });
});
addEventListener("htmx:sendError", showTrouble);
addEventListener("htmx:timeout", showTrouble);

// Keys

// The letter on the key, or on a layout without Latin letters, the key's place.
function keyName({ key = "", code = "" }) {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  if (key === " ") return "Space";
  return /^\P{ASCII}$/u.test(key) && code.startsWith("Key") ? code[3].toLowerCase() : key;
}

addEventListener("keydown", (event) => {
  const { target } = event;
  const key = keyName(event);
  // Safari ends a composition with key code 229 and isComposing false.
  if (event.isComposing || event.keyCode === 229) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Escape") return event.repeat || toggleBoss();
  if (site.hidden) return;

  const isField = target.matches("textarea, select, input");
  const isInPhase = target.closest("[data-phase]");
  if (isField && !(isInPhase && (key === "Enter" || key === "F2"))) return;
  if (key === "Enter" || key === "Space") {
    if (event.repeat && isInPhase) return event.preventDefault();
    if (event.shiftKey || target.matches("a, button, summary")) return;
  }
  // On arrival nothing has focus, and only Enter acts.
  const isArrival = key === "Enter" && target === document.body;
  const scope = isArrival ? site : target.closest("[popover], main");
  const [button] = scope ? shown(`[data-key~="${CSS.escape(key)}"]`, scope) : [];
  if (!button) return;
  event.preventDefault();
  if (!event.repeat) button.click();
});

// Pointer

// The second half of a double click must not land on the next phase.
function ignoreEcho(event) {
  if (event.detail < 2 || performance.now() - arrivedAt > DOUBLE_CLICK_MS) return;
  event.preventDefault();
  event.stopPropagation();
}
addEventListener("mousedown", ignoreEcho, true);
addEventListener("click", ignoreEcho, true);
addEventListener("input", () => (arrivedAt = -Infinity));

function copy(button) {
  const source = byId(button.dataset.copy);
  // The clipboard API needs HTTPS, which a classroom server does not have.
  const fill = (event) => {
    event.clipboardData.setData("text/plain", source.href ?? source.textContent);
    event.preventDefault();
  };
  addEventListener("copy", fill);
  const said = document.execCommand("copy") ? "Copied" : "Could not copy";
  removeEventListener("copy", fill);
  button.firstElementChild.textContent = status.textContent = said;
}

addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.matches("[data-boss]")) toggleBoss();
  if (button?.matches("[data-copy]")) copy(button);
  if (button?.matches("[data-print]")) print();
});
