// The Copy, Share and Print buttons. data-copy names the element whose text or link is copied, and
// data-sheet asks for the device's share sheet, if it has one.

const status = document.getElementById("status");

// The clipboard API needs HTTPS, which a classroom server lacks. Safari copies only a selection.
function copy(text, button) {
  const box = document.createElement("textarea");
  Object.assign(box, { value: text, className: "unseen", readOnly: true });
  button.after(box);
  box.select();
  box.setSelectionRange(0, box.value.length);
  const said = document.execCommand("copy") ? status.dataset.copied : status.dataset.notCopied;
  box.remove();
  button.focus();
  button.firstElementChild.textContent = said;
  status.textContent = said;
}

function copyOrShare(button) {
  const source = document.getElementById(button.dataset.copy);
  const text = source.href ?? source.textContent;
  if (!("sheet" in button.dataset && navigator.share)) return copy(text, button);
  navigator.share({ text }).catch((error) => {
    if (error.name !== "AbortError") copy(text, button);
  });
}

addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy]");
  if (button) copyOrShare(button);
  if (target.closest("[data-print]")) print();
});
