// When a move gets no reply from the game, this keeps the page as it is and offers Try again.

import { closeQuestion } from "./dialogs.js";
import { focusStage, hasAnswer, onHtmx, openQuestion } from "./stage.js";

const trouble = document.getElementById("trouble");
let pressed, retry;

function showTrouble({ detail: { xhr } }) {
  const isOurs = xhr.getResponseHeader("Content-Type") === "text/plain; charset=utf-8";
  const usualWords = trouble.dataset[xhr.status] ?? trouble.dataset.other;
  if (openQuestion()) closeQuestion();
  trouble.hidden = false;
  trouble.querySelector("p").textContent = isOurs ? xhr.responseText : usualWords;
  trouble.querySelector("[data-unsent]").hidden = !hasAnswer();
  trouble.querySelector("button").focus(); // This also puts away a phone's keyboard.
}

onHtmx("sendError", showTrouble);
onHtmx("timeout", showTrouble);
onHtmx("beforeOnLoad", (event) => {
  // Every phase has this header, and a proxy's error page does not.
  if (event.detail.xhr.getResponseHeader("HX-Retarget")) return;
  event.preventDefault();
  showTrouble(event);
});

onHtmx("beforeSend", ({ target }) => {
  const button = pressed;
  retry = () => (target.matches("form") ? button.click() : htmx.trigger(target, "retry"));
  if (trouble.contains(document.activeElement)) focusStage();
  trouble.hidden = true;
});

addEventListener("click", ({ target }) => {
  if (target.closest("[data-retry]")) retry();
  else pressed = target.closest("button");
});

// The server needs the time zone to know the player's date.
addEventListener("formdata", ({ target, formData }) => {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  if (target.method === "post") formData.set("zone", timeZone);
});
