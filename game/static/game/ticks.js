// Clears a long list of ticks at one press.

for (const button of document.querySelectorAll("[data-untick]")) {
  button.addEventListener("click", () => {
    for (const box of document.getElementsByName(button.dataset.untick)) box.checked = false;
  });
}
