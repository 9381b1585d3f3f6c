// An accent key types at the caret, and leaves a phone's keyboard up.

addEventListener("mousedown", (event) => {
  if (event.target.matches("[data-letter]")) event.preventDefault();
});

addEventListener("click", ({ target }) => {
  if (!target.matches("[data-letter]")) return;
  const box = document.querySelector("[data-panel=recall] [data-focus]");
  box.setRangeText(target.textContent, box.selectionStart, box.selectionEnd, "end");
  box.focus();
  box.dispatchEvent(new Event("input", { bubbles: true }));
});
