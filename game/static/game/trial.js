// Runs one trial: fixation, array, blank, probe. Displays change only inside animation frames.

import { interrupt, isAway, mustWait, onInterrupt, onPhase, showPanel, stage } from "./stage.js";

const [FIXATION, ARRAY, BLANK, PROBE] = [0, 1, 2, 3];
const find = (selector) => stage.querySelector(selector);
const flagged = document.getElementById("flagged");
let recentGaps = [];
let trial = null;

// The median of recent gaps gives the screen's frame length, despite a dropped frame or two.
function frameMs() {
  const sorted = [...recentGaps].sort((a, b) => a - b);
  return sorted[Math.floor(sorted.length / 2)] ?? 0;
}

function show(display) {
  find("[data-array]").toggleAttribute("hidden", display !== ARRAY);
  find("[data-probe]").toggleAttribute("hidden", display !== PROBE);
  trial.panel.dataset.display = ["fixation", "array", "blank", "probe"][display] ?? "";
  for (const button of trial.buttons) button.setAttribute("aria-disabled", display !== PROBE);
}

// `clock` is how long the current display has been on show. It stands still in a pause.
function onFrame(time) {
  if (trial.lastFrame !== null) {
    const gap = time - trial.lastFrame;
    recentGaps = [...recentGaps.slice(-14), gap];
    trial.clock += gap;
    if (trial.display !== FIXATION) trial.longestGap = Math.max(trial.longestGap, gap);
  }
  trial.lastFrame = time;
  if (trial.clock >= trial.durations[trial.display] - frameMs() / 2) {
    trial.measured[trial.display] = trial.clock;
    trial.clock = 0;
    trial.display += 1;
    show(trial.display);
  }
  if (trial.display !== PROBE) trial.frame = requestAnimationFrame(onFrame);
}

function play() {
  trial.isPaused = false;
  trial.frame = requestAnimationFrame(onFrame);
}

function pause() {
  if (!trial || trial.isPaused || trial.answer) return;
  cancelAnimationFrame(trial.frame);
  if (trial.lastFrame !== null) {
    trial.clock += Math.max(performance.now() - trial.lastFrame, frameMs());
  }
  Object.assign(trial, { isPaused: true, wasPaused: true, lastFrame: null });
  find("[data-run-state]")?.replaceChildren(flagged.content.cloneNode(true));
  showPanel("paused");
}

function resume() {
  if (isAway()) return;
  showPanel("trial");
  play();
}

// `press` is the key or pointer going down: a tap's click comes only when the finger lifts.
function answer(button, press) {
  const { display, lastFrame, clock, measured } = trial;
  if (trial.answer || display !== PROBE || lastFrame === null || press.timeStamp < lastFrame) {
    return;
  }
  trial.answer = button;
  const fields = {
    response_ms: clock + press.timeStamp - lastFrame,
    study_ms: measured[ARRAY],
    delay_ms: measured[BLANK],
    frame_gap_ms: trial.longestGap,
    input: press.type === "keydown" ? "key" : press.pointerType || "other",
    paused: trial.wasPaused,
  };
  for (const [name, value] of Object.entries(fields)) button.form.elements[name].value = value;
  show(null);
}

let keyDown, pointerDown;
addEventListener("keydown", (event) => (keyDown = event), true);
addEventListener("keyup", () => setTimeout(() => (keyDown = null)), true);
addEventListener("pointerdown", (event) => (pointerDown = event), true);

stage.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button?.matches("[data-pause]")) interrupt();
  if (button?.matches("[data-resume]")) resume();
  if (!trial?.buttons.includes(button)) return;
  const isByKey = event.detail === 0;
  answer(button, (isByKey ? keyDown : pointerDown) ?? event);
  if (trial.answer !== button) event.preventDefault();
}, true);

onInterrupt(pause);

stage.addEventListener("change", ({ target }) => {
  const forClass = stage.querySelector("[name=class_palette]");
  if (forClass && target.name === "palette") forClass.value = target.value;
});

onPhase(() => {
  cancelAnimationFrame(trial?.frame);
  trial = keyDown = null;
  const panel = find("[data-panel=trial]");
  if (!panel) return;
  trial = {
    panel,
    buttons: [...panel.querySelectorAll("[aria-disabled]")],
    durations: panel.dataset.durations.split(" ").map(Number),
    display: FIXATION,
    clock: 0,
    lastFrame: null,
    longestGap: 0,
    measured: [],
    wasPaused: false,
  };
  panel.closest(".card").scrollIntoView({ block: "nearest" });
  if (mustWait()) pause();
  else play();
});
