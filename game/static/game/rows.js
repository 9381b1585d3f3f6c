// htmx swaps one row of a list for its form, and back. If the reply is not such a row, this keeps
// the form as it is, with what was typed, and says so.

const lostTouch = document.getElementById("lost-touch");

addEventListener("htmx:beforeSwap", ({ detail }) => {
  // Every row has this header, and a proxy's error page does not.
  detail.shouldSwap = Boolean(detail.xhr.getResponseHeader("HX-Retarget"));
  lostTouch.hidden = detail.shouldSwap;
});
for (const name of ["htmx:sendError", "htmx:timeout"]) {
  addEventListener(name, () => (lostTouch.hidden = false));
}
