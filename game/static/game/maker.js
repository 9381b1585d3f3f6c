// Once the list is edited, this hides the stale link.

const list = document.getElementById("list");

function showEdited() {
  for (const each of document.querySelectorAll("[data-when]")) {
    each.hidden = each.dataset.when !== "edited";
  }
}

list.addEventListener("input", showEdited);

// After Back, the browser refills the form with what was last typed, and sends no input event.
function noticeRefill() {
  const asSent = list.cloneNode(true);
  asSent.reset();
  const values = (form) =>
    [...form.querySelectorAll("[name]")].map((each) => [each.value, each.checked]);
  if (String(values(list)) !== String(values(asSent))) showEdited();
}
addEventListener("pageshow", () => setTimeout(noticeRefill));
