// Moves tiles without asking the server, and leads the caret from gap to gap.

import { DOUBLE_PRESS_MS, onPhase, shown, stage } from "./stage.js";

const all = (selector) => [...stage.querySelectorAll(selector)];
const placed = () => all("[name=take_back]");
const isStill = matchMedia("(prefers-reduced-motion: reduce)");
let changedAt = 0;
const isSecondPress = () => performance.now() - changedAt < DOUBLE_PRESS_MS;
onPhase(() => (changedAt = performance.now()));

function setUsed(tile, isUsed) {
  tile.toggleAttribute("data-tile", !isUsed);
  if (isUsed) tile.setAttribute("aria-disabled", "true");
  else tile.removeAttribute("aria-disabled");
}

function glide(tile, from) {
  if (isStill.matches) return;
  const to = tile.getBoundingClientRect();
  const transform = [`translate(${from.left - to.left}px, ${from.top - to.top}px)`, "none"];
  // On its way it lies over other tiles, and must not catch a tap that is meant for them.
  tile.animate({ transform, pointerEvents: ["none", "none"] }, {
    duration: 130,
    easing: "ease-out",
  });
}

function add(tile) {
  if (tile.closest("[data-choice]")) placed().forEach(takeBack);
  const copy = tile.cloneNode(true);
  copy.name = "take_back";
  copy.removeAttribute("data-tile");
  copy.home = tile;
  const built = stage.querySelector("[data-built]");
  built.append(copy);
  built.scrollTop = built.scrollHeight;
  setUsed(tile, true);
  glide(copy, tile.getBoundingClientRect());
}

function takeBack(copy) {
  // A tile that the server placed goes back to any outline with its text.
  const taken = placed().map((each) => each.home);
  const isFree = (each) => each.value === copy.textContent && !taken.includes(each);
  const home = copy.home ?? all("[name=tile][aria-disabled]").find(isFree);
  const [from, hadFocus] = [copy.getBoundingClientRect(), copy === document.activeElement];
  copy.remove();
  if (!home) return;
  setUsed(home, false);
  glide(home, from);
  if (hadFocus) home.focus();
}

function noteAnswer() {
  changedAt = performance.now();
  const texts = placed().map((each) => each.textContent);
  stage.querySelector("[name=attempt]").value = texts.join("\t");
  document.getElementById("status").textContent = texts.join(" ");
}

stage.addEventListener("click", (event) => {
  const { target } = event;
  // A second tap on Submit lands on the next sentence's, where a refusal would move the tiles.
  const isEmpty = stage.querySelector("[data-built]") && !placed().length;
  if (isEmpty && isSecondPress() && target.closest("[value=submit]")) event.preventDefault();
  if (!target.matches("[name=tile], [name=take_back]")) return;
  event.preventDefault();
  if (target.name === "take_back") takeBack(target);
  else if (target.matches("[data-tile]")) add(target);
  noteAnswer();
}, true);

// Many tiles make a tall card, whose Submit must not be below the screen.
new MutationObserver(bringIntoView).observe(stage, {
  subtree: true,
  attributeFilter: ["data-phase"],
});
onPhase(bringIntoView);

function bringIntoView() {
  const card = shown(".building", stage)[0]?.closest(".card");
  if (card?.getBoundingClientRect().bottom > innerHeight) card.scrollIntoView();
}

// A pointer leaves the focus where it is, so that Enter still submits.
stage.addEventListener("mousedown", (event) => {
  if (event.target.matches("[name=tile], [name=take_back]")) event.preventDefault();
});

// An accent key types into the gap that had the caret last.
stage.addEventListener("focusin", ({ target }) => {
  if (!target.matches("[data-gap]")) return;
  for (const gap of all("[data-gap]")) gap.toggleAttribute("data-focus", gap === target);
});

stage.addEventListener("keydown", (event) => {
  if (event.isComposing || event.keyCode === 229) return;
  const gaps = all("[data-gap]");
  const next = gaps.slice(gaps.indexOf(event.target) + 1).find((gap) => !gap.value);
  if (event.key === "Enter" && gaps.includes(event.target) && next) {
    event.preventDefault();
    event.stopPropagation();
    next.focus();
  }
  // The focus stays on the last tile's outline, where Enter has nothing else to do.
  if (event.key === "Enter" && event.target.matches("[name=tile][aria-disabled]")) {
    event.preventDefault();
    if (!event.repeat && !isSecondPress()) stage.querySelector("[value=submit]").click();
  }
  if (event.key === "Backspace") shown("[name=take_back]", stage).at(-1)?.click();
});
