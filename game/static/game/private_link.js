// A slip's or a key's address holds its secret. Once it is used, take it out of this tab's history,
// so that the next person at a shared computer cannot go Back to it.

const form = document.querySelector("form[data-leaves-behind]");

form.addEventListener("submit", () => history.replaceState(null, "", form.dataset.leavesBehind));
