// Times a sentence on screen, covers it, and tells the server afterwards. docs/architecture.md
// explains the look. It also runs the accent keys, and the start page's description of the options.

import {
  DOUBLE_PRESS_MS,
  hasAnswer,
  interrupt,
  isAway,
  mustWait,
  onInterrupt,
  onPhase,
  shown,
  showPanel,
  stage,
} from "./stage.js";
import { forget, onStored, store, stored } from "./storage.js";

const FRAME_MS = 17;
const HALF_FRAME_MS = 8;
const find = (selector) => stage.querySelector(selector);
const moves = () => Number(stage.firstElementChild.dataset.moves);
const round = () => stage.firstElementChild.dataset.round;
let look = null; // Set while a sentence is on screen.
let countdown, idleWatch;

function storeSeen(how) {
  store("seen", { round: round(), moves: moves(), ...how });
}

// Each round counts its own moves, so another round's entry says nothing about this one.
function lastSeen() {
  const last = stored("seen");
  return last && (last.round ?? round()) === round() ? last : undefined;
}

// A painted frame stays on screen until the next one, so it is charged whole.
function seenBy(time) {
  const { seenBefore, firstFrameAt, lastFrameAt, frameMs } = look;
  if (firstFrameAt === undefined) return seenBefore;
  return seenBefore + Math.max(time, lastFrameAt + frameMs) - firstFrameAt;
}

function showTimeLeft(ms) {
  const seconds = String(Math.max(0, Math.ceil(ms / 1000)));
  for (const each of stage.querySelectorAll("[data-left]")) {
    if (each.textContent !== seconds) each.textContent = seconds;
  }
}

// Resume and Submit repeat the timing, and storage carries it to a reload or another window.
function showCovered(why, elapsed, limit) {
  const fields = stage.firstElementChild.elements;
  fields.notice.value = why;
  fields.elapsed.value = elapsed;
  storeSeen({ why, elapsed });
  showTimeLeft(limit - elapsed);
  clearInterval(countdown);
  if (why === "pause" && elapsed < limit) showPanel("paused");
  else holdThenOpenBox();
}

function holdThenOpenBox() {
  const hold = find("[data-hold]");
  if (hold) countDown(hold.dataset.hold, () => onTime(() => showPanel("recall")));
  showPanel(hold ? "hold" : "recall");
}

function cover(why, seen = look && seenBy(performance.now())) {
  if (!look) return;
  const { panel, limit, frame } = look;
  const form = stage.firstElementChild;
  cancelAnimationFrame(frame);
  look = null;
  panel.remove();
  showCovered(why, Math.min(Math.ceil(seen), limit), limit);

  // Nothing waits for this request, or minds its loss.
  const body = new URLSearchParams(new FormData(form));
  body.set("event", why);
  const headers = { "HX-Request": "true", Prefer: "return=minimal" };
  fetch(form.action, { method: "POST", body, headers, keepalive: true }).catch(() => {});
}

// After a reload the server can only guess at the time seen. This browser's storage may know it.
function correctGuess() {
  const guess = find("[data-guess]");
  const last = lastSeen();
  if (!guess || !last) return;
  const before = Number(guess.dataset.seen);
  const neverArrived = last.moves === moves() - 1;
  if (!neverArrived && !(last.moves === moves() && last.why)) return;
  const { why, elapsed } = neverArrived ? { why: "pause", elapsed: before } : last;
  guess.hidden = true;
  showCovered(why, Math.max(before, elapsed), Number(guess.dataset.limit));
}

function onFrame(time) {
  look.firstFrameAt ??= time;
  const sinceLastFrame = time - (look.lastFrameAt ?? time);
  look.frameMs = Math.min(sinceLastFrame || FRAME_MS, FRAME_MS);
  look.lastFrameAt = time;
  const seen = look.seenBefore + time - look.firstFrameAt;
  if (seen >= look.limit - HALF_FRAME_MS) return onTime(() => cover("timeout", seen));
  showTimeLeft(look.limit - seen);
  look.frame = requestAnimationFrame(onFrame);
}

// A phone's keyboard may still be up from the last answer, and hide part of the page.
function bringIntoView(sentence) {
  const { top, bottom } = sentence.getBoundingClientRect();
  const { offsetTop, height } = visualViewport;
  if (top < offsetTop || bottom > offsetTop + height) sentence.scrollIntoView();
}

function show(panel) {
  storeSeen();
  look = {
    panel,
    seenBefore: Number(panel.dataset.seen),
    limit: Number(panel.dataset.limit) || Infinity,
  };
  // If Start was pressed before the scripts loaded, the sentence came in a whole page, and has been
  // on screen since that page was painted.
  const [painted] = performance.getEntriesByType("paint");
  if (panel.querySelector("#unscripted") && painted) {
    look.seenBefore += performance.now() - painted.startTime;
  }
  if (mustWait()) return cover("pause");
  bringIntoView(panel.querySelector("[data-sentence]"));
  look.frame = requestAnimationFrame(onFrame);
}

// A finger may be on its way to a button when the clock changes the screen. For a moment, a tap
// where a button stood does nothing. Submit is let through, for a blank answer costs nothing.
let gone = null;

function onTime(change) {
  const boxes = shown("button", stage).map((each) => each.getBoundingClientRect());
  gone = { boxes, at: performance.now() };
  change?.();
}

function isMeantForGoneButton({ detail, x, y, target }) {
  if (!gone || !detail || performance.now() - gone.at > DOUBLE_PRESS_MS) return false;
  const isUnder = (box) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  const harmless = "[value=submit], [value=yes], [value=no]";
  return gone.boxes.some(isUnder) && !target.closest(harmless);
}

// A phone that was put down runs no timers, so this goes by the date.
function watchForIdleness(marker) {
  const staleAt = Date.now() + Number(marker.dataset.staleIn);
  idleWatch = setInterval(() => {
    if (Date.now() < staleAt || look || isAway() || hasAnswer()) return;
    clearInterval(idleWatch);
    htmx.trigger(marker, "retry");
  }, 1000);
}

function countDown(ms, atEnd) {
  const end = performance.now() + Number(ms);
  showTimeLeft(ms);
  countdown = setInterval(() => {
    showTimeLeft(end - performance.now());
    if (performance.now() < end) return;
    clearInterval(countdown);
    atEnd?.();
  }, 50);
}

onPhase(() => {
  cancelAnimationFrame(look?.frame);
  clearInterval(countdown);
  clearInterval(idleWatch);
  look = null;
  store("here", true); // Other windows see it come and go, and pause.
  forget("here");
  if (find("[data-phase=ready], [data-phase=complete]")) forget("seen");
  if (find("[data-wait]")) countDown(find("[data-wait]").dataset.wait);
  if (find("[data-phase=hold]")) holdThenOpenBox();
  if (find("[data-panel=study]")) show(find("[data-panel=study]"));
  if (find("[data-stale-in]")) watchForIdleness(find("[data-stale-in]"));
  const lead = find(
    "[data-phase=ready] h2, [data-phase=recall] [data-cue], [data-phase=feedback] .scene > .marked",
  );
  if (lead) bringIntoView(lead);
  correctGuess();
});

stage.addEventListener("htmx:afterSwap", () => import("./copying.js"), { once: true });
onInterrupt(() => cover("pause"));
onStored("here", interrupt);
onStored("seen", correctGuess);

// Store this count, unless it or the next is already there. If the reply is lost, a reload then
// knows that the next sentence never appeared.
stage.addEventListener("htmx:beforeSend", () => {
  if (![moves(), moves() + 1].includes(lastSeen()?.moves)) storeSeen();
});

stage.addEventListener("htmx:beforeSwap", () => {
  gone = null;
  if (find("[data-wait]")) onTime();
});

stage.addEventListener("click", (event) => {
  if (isMeantForGoneButton(event)) {
    event.preventDefault();
    return event.stopPropagation();
  }
  // With one try, a refusal's notice would push "I don't remember" under a finger that taps again.
  if (event.target.closest("[data-needs-answer]") && !find("textarea").value.trim()) {
    event.preventDefault();
    return find("textarea").focus();
  }
  const why = event.target.closest("[value=hide], [value=pause]")?.value;
  if (why || isAway()) event.preventDefault();
  if (why) cover(why);
}, true);

// Above Start, a line with data-if="name=value …" shows while all those options are chosen.
stage.addEventListener("change", ({ target }) => {
  const chosen = [...new FormData(target.form)].map((field) => field.join("="));
  for (const each of stage.querySelectorAll(`[data-if*="${target.name}="]`)) {
    each.hidden = !each.dataset.if.split(" ").every((option) => chosen.includes(option));
  }
});
