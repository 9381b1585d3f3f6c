// Once the list is edited, this hides the stale link, and keeps the text if the language is changed.

const list = document.getElementById("list");
const languages = document.querySelector(".languages");
let isEdited = false;

list.addEventListener("input", () => {
  isEdited = true;
  for (const each of document.querySelectorAll("[data-when]")) {
    each.hidden = each.dataset.when !== "edited";
  }
});

// Choose the language first, and then post the list, so that it comes back in the new language.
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
