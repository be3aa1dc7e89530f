// The class's table: arrow keys move among its links, and none is ever left under its headings.

import { find, isPlain } from "./dom.js";

/** @type {Record<string, [rows: number, cols: number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** The nearest link from a cell, in one direction. @param {HTMLTableCellElement} cell @param {[number, number]} way */
function linkToward(cell, [down, right]) {
  const rows = [...(cell.closest("table")?.rows ?? [])];
  let [row, col] = [rows.findIndex((row) => row === cell.parentElement) + down, cell.cellIndex + right];
  for (; rows[row] && (down || rows[row].cells[col]); row += down, col += right) {
    const link = rows[row].cells[col]?.querySelector("a");
    if (link) return link;
  }
  return null;
}

/**
 * A browser takes what lies under a sticky heading to be in view.
 * @param {Element} box @param {HTMLTableCellElement} cell
 */
function uncover(box, cell) {
  const name = find("th", HTMLElement, cell.parentElement ?? box);
  cell.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { top, left } = cell.getBoundingClientRect();
  box.scrollTop -= Math.max(0, find("thead", HTMLElement, box).getBoundingClientRect().bottom - top);
  if (cell !== name) box.scrollLeft -= Math.max(0, name.getBoundingClientRect().right - left);
}

/** @param {Event} event */
function cellOf({ target }) {
  const cell = target instanceof HTMLAnchorElement && target.closest(".class :is(td, th)");
  return cell instanceof HTMLTableCellElement ? cell : null;
}

document.addEventListener("focusin", (event) => {
  const cell = cellOf(event);
  const box = cell?.closest(".scroll");
  // Not under a pointer, whose click would then miss.
  if (box && cell?.querySelector(":focus-visible")) uncover(box, cell);
});
document.addEventListener("keydown", (event) => {
  const [cell, way] = [cellOf(event), ARROWS[event.key]];
  if (!cell || !way || !isPlain(event)) return;
  event.preventDefault();
  linkToward(cell, way)?.focus();
});
