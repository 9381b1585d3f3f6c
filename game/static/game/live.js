// Updates the board or the wall from a poll. It patches only what differs, whereas an htmx swap
// would lose the focus, the selection and the scroll position.

const live = document.getElementById("live");
const lostTouch = document.getElementById("lost-touch");

function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeName !== fresh.nodeName || old.nodeType !== Node.ELEMENT_NODE) {
    return old.replaceWith(fresh);
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (name === "open") continue; // Whether a fold is open is the teacher's choice.
    const value = fresh.getAttribute(name);
    if (value === null) old.removeAttribute(name);
    else if (value !== old.getAttribute(name)) old.setAttribute(name, value);
  }
  patchChildren(old, fresh);
}

// Elements with an id are paired by it, and all else by position.
function patchChildren(parent, freshParent) {
  const freshOnes = [...freshParent.childNodes];
  const ids = new Set(freshOnes.map((each) => each.id));
  for (const each of [...parent.children]) if (each.id && !ids.has(each.id)) each.remove();
  let next = parent.firstChild;
  for (const fresh of freshOnes) {
    const old = fresh.id ? parent.children.namedItem(fresh.id) : !next?.id && next;
    if (old && old === next) next = next.nextSibling;
    else parent.insertBefore(old || fresh, next);
    if (old) patch(old, fresh);
  }
  while (next) {
    const spare = next;
    next = next.nextSibling;
    spare.remove();
  }
}

live.addEventListener("htmx:beforeSwap", ({ detail }) => {
  detail.shouldSwap = false;
  const reply = document.createElement("template");
  reply.innerHTML = detail.xhr.responseText;
  const isOurs = reply.content.getElementById("stamp"); // A proxy's page has none.
  lostTouch.hidden = isOurs || detail.xhr.status === 204;
  if (isOurs) patchChildren(live, reply.content);
});
for (const name of ["htmx:sendError", "htmx:timeout"]) {
  live.addEventListener(name, () => (lostTouch.hidden = false));
}
