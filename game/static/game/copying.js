// Passes text on: to the device's share sheet where that is wanted and there is one, or else by copying.

const status = document.getElementById("status");

// The clipboard API needs HTTPS, which a classroom server lacks; and Safari copies only a selection.
function copy(text, button) {
  const box = Object.assign(document.createElement("textarea"), {
    value: text,
    className: "unseen",
    readOnly: true,
  });
  button.after(box);
  box.select();
  box.setSelectionRange(0, box.value.length);
  const said = status.dataset[document.execCommand("copy") ? "copied" : "notCopied"];
  box.remove();
  button.focus();
  button.firstElementChild.textContent = status.textContent = said;
}

export function passOn(button) {
  const source = document.getElementById(button.dataset.copy);
  const text = source.href ?? source.textContent;
  if (!("sheet" in button.dataset && navigator.share)) return copy(text, button);
  navigator.share({ text }).catch(({ name }) => name === "AbortError" || copy(text, button));
}
