// The two things that cover a game, and pause it: the question before Restart, and the boss screen.

import {
  announcePhase,
  focusStage,
  interrupt,
  onHtmx,
  openQuestion,
  site,
  stage,
} from "./stage.js";

const boss = document.getElementById("boss"); // Null in a class.
let beforeBoss;

function askAboutRestart() {
  interrupt();
  document.getElementById("restart").classList.add("open");
  site.querySelector("[data-stay]").focus();
}

export function closeQuestion() {
  openQuestion().classList.remove("open");
  focusStage();
}

function showBoss() {
  beforeBoss = { title: document.title, focus: document.activeElement, top: scrollY };
  interrupt();
  site.hidden = true;
  boss.hidden = false;
  document.title = boss.dataset.title;
  boss.focus();
}

function hideBoss() {
  boss.hidden = true;
  site.hidden = false;
  document.title = beforeBoss.title;
  if (stage) announcePhase();
  else beforeBoss.focus.focus();
  scrollTo(0, beforeBoss.top);
}

export function toggleBoss() {
  if (boss?.hidden) showBoss();
  else if (boss) hideBoss();
}

// Change Detection's question stands outside the stage, so a swap does not remove it.
onHtmx("beforeSwap", () => openQuestion()?.classList.remove("open"));

addEventListener("click", ({ target }) => {
  const declines = target.closest("[data-stay]") || !target.closest(".question");
  if (target.closest("[data-ask]")) askAboutRestart();
  else if (openQuestion() && declines) closeQuestion();
  if (target.closest("[data-boss]")) toggleBoss();
});
