// Keyboard shortcuts. A key clicks the visible control whose data-key lists it.

import { closeQuestion, toggleBoss } from "./dialogs.js";
import { DOUBLE_PRESS_MS, openQuestion, shown, site, stage } from "./stage.js";
import { forget, store, stored } from "./storage.js";

const BOX = "[data-phase] textarea, [data-gap]";
const letterKeys = document.getElementById("letters");
let submittedAt = -Infinity;

// The letter on the key, or on a layout without Latin letters, the letter at that place.
function keyName({ key = "", code = "" }) {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  if (key === " ") return "Space";
  return /^\P{ASCII}$/u.test(key) && code.startsWith("Key") ? code[3].toLowerCase() : key;
}

// Whether the focused control has its own use for the key.
function isTaken(key, target) {
  if (target.matches("[type=radio], [type=checkbox]")) return /^(Enter|Space|Arrow)/.test(key);
  if (target.matches(BOX)) return key !== "Enter" && key !== "F2";
  if (target.matches("textarea, select, input")) return true;
  return (key === "Enter" || key === "Space") && target.matches("a, button, summary");
}

// A second Enter just after Submit would skip the feedback.
function isSecondEnter() {
  const isFeedback = stage?.querySelector("[data-phase=feedback]") && !openQuestion();
  if (!isFeedback) submittedAt = performance.now();
  return isFeedback && performance.now() - submittedAt < DOUBLE_PRESS_MS;
}

// On a choice, the browser presses the form's first button, which may not be the one that was meant.
// A palette suits every mode, so there Enter presses the main one.
function enterOnChoice(event) {
  const { form, name } = event.target;
  if (shown("button[name]", form).length < 2) return;
  event.preventDefault();
  if (name === "palette") form.querySelector("#phase .primary[name]")?.click();
}

function pressShortcut(key, event) {
  const scope = openQuestion() ?? site;
  const [control] = shown(`[data-key~="${CSS.escape(key)}"]`, scope);
  if (control && (key.length > 1 || letterKeys.checked)) {
    event.preventDefault();
    if (!event.repeat) control.click();
  } else if (event.key?.length === 1) {
    // After a stray click, typing goes back to the box before it can hit a shortcut.
    shown(BOX, scope)[0]?.focus();
  }
}

addEventListener("keydown", (event) => {
  // Safari ends a composition with key code 229 and isComposing false.
  if (event.isComposing || event.keyCode === 229) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = keyName(event);
  if (key === "Escape") {
    if (event.repeat) return;
    return openQuestion() ? closeQuestion() : toggleBoss();
  }
  if (site.hidden) return;
  if (key === "Enter" && isSecondEnter()) return event.preventDefault();
  if (key === "Enter" && event.target.type === "radio") return enterOnChoice(event);
  if (key === "Enter" && event.shiftKey) return;
  const isHeldOnButton = event.repeat && event.target.matches("[data-phase] button");
  if (isHeldOnButton && (key === "Enter" || key === "Space")) return event.preventDefault();
  if (!isTaken(key, event.target)) pressShortcut(key, event);
});

function switchLetterKeys() {
  if (letterKeys.checked) forget("letters-off");
  else store("letters-off", true);
  site.classList.toggle("letters-off", !letterKeys.checked);
}
letterKeys.checked = !stored("letters-off");
letterKeys.addEventListener("change", switchLetterKeys);
switchLetterKeys();
