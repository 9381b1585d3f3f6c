// This site's entries in localStorage. The privacy page lists them. A browser may deny storage, so
// nothing here throws.

const PREFIX = "memory-games:";

function orNothing(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function stored(name) {
  return orNothing(() => JSON.parse(localStorage.getItem(PREFIX + name)));
}

export function store(name, value) {
  orNothing(() => localStorage.setItem(PREFIX + name, JSON.stringify(value)));
}

export function forget(name) {
  orNothing(() => localStorage.removeItem(PREFIX + name));
}

// Reacts when another window stores a value.
export function onStored(name, react) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key === PREFIX + name && newValue) react();
  });
}

// As it loads, htmx stores the page's address, which may hold a list. So this must run after it.
orNothing(() => sessionStorage.removeItem("htmx-current-path-for-history"));

if (document.getElementById("forgotten")) {
  ["seen", "letters-off", "signed-in"].forEach(forget);
}
