// Keeps the maker's preview from being used, and its box from being lost, once the list is edited.

const list = document.getElementById("list");
const languages = document.querySelector(".languages");
let isEdited = false;

list.addEventListener("input", () => {
  isEdited = true;
  for (const each of document.querySelectorAll("[data-when]")) {
    each.hidden = each.dataset.when !== "edited";
  }
});

// The list is sent after the choice, and so comes back in the new language.
languages?.addEventListener("click", async (event) => {
  const speak = event.target.closest("button")?.value;
  if (!speak || !isEdited) return;
  event.preventDefault();
  await fetch(languages.action, {
    method: "POST",
    body: new URLSearchParams({ speak }),
    redirect: "manual",
  });
  list.submit();
});
