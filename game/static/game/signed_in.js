// Empties a tab that shows classes, texts or a key when another tab signs out.
// Each notes a random stamp, which signing out deletes. A sleeping tab checks it when it wakes.

import { forget, store, stored } from "./storage.js";

const NAME = "signed-in";

if (document.querySelector("[data-signed-out]")) forget(NAME);
if (!document.querySelector("[data-nobody]") && !stored(NAME)) store(NAME, Math.random());
const stamp = stored(NAME);

function emptyIfSignedOut() {
  if (!stamp || stored(NAME) === stamp) return;
  document.body.replaceChildren();
  document.title = "";
  location.replace(location.pathname); // The server shows what this browser may still see.
}

for (const name of ["storage", "pageshow", "visibilitychange"]) {
  addEventListener(name, emptyIfSignedOut);
}
