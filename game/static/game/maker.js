// Once the list is edited, this hides what the old preview offers. A tick outdates only the links,
// since the buttons send the ticks with them.

const list = document.getElementById("list");

function outdate(selector) {
  list.querySelector("[data-stale]")?.removeAttribute("hidden");
  list.querySelector(selector)?.setAttribute("hidden", "");
}

function noteChange(field) {
  // A teacher sees the gaps, or the lines to learn, before she sets them.
  const needsALook = field.matches("[name=cue]:checked:is([value=gaps], [value=heart])");
  if (field.closest("#paste") || needsALook) outdate("[data-actions]");
  if (field.matches("[name=keep], [name=gap], [name=cue]") && list.querySelector("[data-links]")) {
    outdate("[data-links]");
  }
}

list.addEventListener("input", ({ target }) => noteChange(target));

// After Back, the browser refills the form with what was last typed, and sends no input event.
function noticeRefill() {
  const asSent = list.cloneNode(true);
  asSent.reset();
  const before = asSent.querySelectorAll("[name]");
  list.querySelectorAll("[name]").forEach((field, place) => {
    if (field.value !== before[place].value || field.checked !== before[place].checked) {
      noteChange(field);
    }
  });
}
addEventListener("pageshow", () => setTimeout(noticeRefill));
