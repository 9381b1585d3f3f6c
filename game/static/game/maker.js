// Once the list is edited, this hides the stale link. It also keeps the fields of Set task.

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

// Set task is another form, whose classes and date would not reach the next preview by themselves.
list.addEventListener("formdata", ({ formData }) => {
  const task = document.querySelector("[type=date]")?.form;
  if (!task) return;
  for (const name of ["classes", "due"]) {
    for (const value of new FormData(task).getAll(name)) formData.append(name, value);
  }
});
