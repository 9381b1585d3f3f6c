// Changing language loads the page again. This carries what was typed or chosen across, in the
// page's own history entry, which is emptied at once. stage.js fetches it only when it is needed.

const FIELDS = "main :is(textarea, select, input:not([type=hidden], [type=file]))";
const fields = () => [...document.querySelectorAll(FIELDS)];
const isChoice = (field) => /radio|checkbox/.test(field.type);
const key = (field) => (isChoice(field) ? `${field.name}=${field.value}` : field.name);
const property = (field) => (isChoice(field) ? "checked" : "value");

export async function changeLanguage({ form, value }) {
  const body = new URLSearchParams({ speak: value });
  await fetch(form.action, { method: "POST", body, redirect: "manual" });
  // The maker posts its list again, which also brings its preview back.
  const list = document.getElementById("list");
  if (list?.elements.sentences.value) return list.submit();
  const values = fields().map((field) => [key(field), field[property(field)]]);
  history.replaceState(Object.fromEntries(values), "");
  location.reload();
}

export function refill(values) {
  for (const field of fields().filter((each) => key(each) in values)) {
    if (field[property(field)] === values[key(field)]) continue;
    field[property(field)] = values[key(field)];
    field.dispatchEvent(new Event("change", { bubbles: true }));
    const options = field.closest("details");
    if (options) options.open = true;
  }
}
