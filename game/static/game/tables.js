// A table's plain text often loses its shape: a word processor may put each cell on a line, and a
// spreadsheet may join a cell's lines. This pastes the clipboard's own rows and cells instead.

const BLOCK = /^(P|DIV|LI|H\d)$/;

function textOf(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data.replace(/[ \t\r\n]+/g, " ");
  if (node.nodeName === "BR") return "\n";
  if (node.nodeName === "TABLE") return `\n${rowsOf(node).join("\n")}\n`;
  const text = [...node.childNodes].map(textOf).join("");
  return BLOCK.test(node.nodeName) ? `${text.trim()}\n` : text;
}

// A merged cell stands in its first place, and leaves the others empty.
function rowsOf(table) {
  const grid = [...table.rows].map(() => []);
  [...table.rows].forEach((row, top) => {
    let left = 0;
    for (const cell of row.cells) {
      while (left in grid[top]) left++;
      for (const covered of grid.slice(top, top + (cell.rowSpan || 1))) {
        for (let step = 0; step < cell.colSpan; step++) covered[left + step] = "";
      }
      grid[top][left] = quoted(textOf(cell).trim().replace(/\s*\n\s*/g, "\n"));
    }
  });
  return grid.map((cells) => cells.join("\t"));
}

function quoted(cell) {
  return /^"|\n/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}

function withCells(clipboard) {
  // The page's policy would report each style as it was parsed.
  const html = clipboard.getData("text/html").replace(/<style[^]*?<\/style>|style(?==)/gi, "");
  const { body } = new DOMParser().parseFromString(html, "text/html");
  if (!body.querySelector("tr > * + *") || body.querySelector("table table")) return "";
  const text = textOf(body).replace(/^ +/gm, "").replace(/^\n+/, "");
  // A web page may hold words that were not to be seen. Then the plain text is the truer.
  const letters = (each) => each.replace(/[\s"]/g, "");
  return letters(text) === letters(clipboard.getData("text/plain")) ? text : "";
}

addEventListener("paste", (event) => {
  const text = event.target.matches("[data-takes-tables]") && withCells(event.clipboardData);
  // Unlike setting the value, this can be undone.
  if (text && document.execCommand("insertText", false, text)) event.preventDefault();
});
