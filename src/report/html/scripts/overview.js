// A maze with both its routes, and a legend that says in words what the picture shows.

import { Board, LANES, SIGNS } from "./board.js";
import { count, html, svg } from "./dom.js";
import { SIDES, WORDS, cellName, letter, movesOf, obstacle, same } from "./maze.js";
import { framed } from "./more.js";
import { replay } from "./search.js";

/** @import { Drawing, Route, Side } from "./maze.js" */

/** Of a longer route, only the moves around the marked one are spelled out. */
const MAX_SPELLED = 40;
/** `MAX_DRAWN_STEPS` in the results. */
const MAX_KEPT = 3000;

/** @param {Drawing} drawing */
export function overview(drawing) {
  const { expected, actual, mark } = drawing;
  const reach = [...expected.cells, ...actual.cells, ...(mark ? [mark] : [])];
  const board = new Board(drawing, reach, "The maze, with the routes that the legend describes");
  const legend = html("ul", { class: "legend" }, ...SIDES.map((side) => routeKey(drawing, side)));
  if (mark) {
    const sign = board.place(mark, obstacle(drawing, mark) ? "mark blocked" : "mark", SIGNS.mark());
    requestAnimationFrame(() => board.reveal(sign));
    legend.append(key("mark", SIGNS.mark(), 48, `${WORDS.mark}: ${cellName(drawing, mark)}`));
  }
  for (const side of SIDES) {
    const { cells, steps, truncated } = drawing[side];
    const deadEnds = truncated ? [] : replay(steps, steps.length).abandoned;
    const abandoned = deadEnds.filter((cell) => !drawing.misdrawn.some(([at]) => same(at, cell)));
    for (const cell of abandoned) board.place(cell, `abandoned ${side}`, SIGNS.abandoned(), LANES[side] * 1.2);
    if (abandoned.length > 0) {
      legend.append(key(`abandoned ${side}`, SIGNS.abandoned(), 16, `A dead end of the ${side} search`));
    }
    const move = markedMove(drawing, side);
    if (move !== null) board.stress(cells[move], cells[move + 1], side);
    board.route(cells, side, true);
    const stray = cells.find((cell) => obstacle(drawing, cell));
    const text = stray && `The ${side} route goes ${obstacle(drawing, stray)} at ${cellName(drawing, stray)}`;
    if (text) legend.append(key("stray", SIGNS.stray(), 20, text));
  }
  legend.append(...showMisdrawn(drawing, board));
  if (board.element.querySelector(".climb")) {
    legend.append(key("climb", SIGNS.climb(), 20, "D goes down to the next layer and U up; each lands on a ring"));
  }
  return [framed(board.element), html("figcaption", {}, legend)];
}

/**
 * Puts both symbols on each cell that a printed maze has wrong, and gives their lines of the legend.
 * @param {Drawing} drawing @param {Board} board
 */
function showMisdrawn(drawing, board) {
  const { misdrawn } = drawing;
  if (misdrawn.length === 0) return [];
  const [[first, ...symbols]] = misdrawn;
  const others = misdrawn.length > 1 ? " (and likewise at other cells)" : "";
  return SIDES.map((side, index) => {
    for (const [at, ...both] of misdrawn) board.place(at, `glyph ${side}`, SIGNS.glyph(both[index]), LANES[side] * 1.8);
    const symbol = symbols[index].trim() ? html("code", {}, symbols[index]) : symbols[index] ? "a space" : "nothing";
    const words = `${side === "expected" ? "Should be" : "Is"} printed at ${cellName(drawing, first)}: `;
    return key(`glyph ${side}`, SIGNS.glyph(symbols[index]), 20, words, symbol, side === "actual" ? others : "");
  });
}

/** @param {string} kind @param {SVGElement[]} shapes @param {number} size @param {(Node | string)[]} words */
export function key(kind, shapes, size, ...words) {
  const viewBox = `${-size} ${-size / 2} ${2 * size} ${size}`;
  const icon = svg("svg", { viewBox, "aria-hidden": "true" }, svg("g", { class: kind }, ...shapes));
  return html("li", {}, icon, html("span", {}, ...words));
}

/**
 * The index of the move at which a path through layers is marked, if it has one.
 * @param {Drawing} drawing @param {Side} side
 */
function markedMove(drawing, side) {
  const { kind, markStep } = drawing;
  return kind === "layered" && markStep && markStep < drawing[side].cells.length ? markStep - 1 : null;
}

/** @param {Drawing} drawing @param {Side} side */
function routeKey(drawing, side) {
  const moves = movesOf(drawing[side].cells);
  return key(
    `route ${side}`,
    [svg("path", { class: "line", d: "M-18 0H12" }), svg("path", { class: "heads", d: "M19 0l-8-4v8z" })],
    20,
    html("b", {}, `${WORDS[side]}: `),
    `${describeRoute(drawing[side])} `,
    drawing.kind === "layered" && moves.length > 0 ? spelled(moves.map(letter), markedMove(drawing, side)) : "",
  );
}

/** @param {Route} route */
function describeRoute({ cells, truncated, cut, unplaced, cost, ending }) {
  const moves = count(cells.length - 1, "move");
  if (unplaced) return "cannot be drawn";
  if (cut) return `cut off where it could not be followed further${ending ? `: ${ending}` : ""}`;
  if (cells.length === 0) return ending ? `no answer, since ${ending}` : "no route";
  if (truncated && cells.length >= MAX_KEPT) return `its first ${moves}`;
  const length = cost === null ? moves : `cost ${cost}`;
  return ending ? `${length}, and then ${ending}` : length;
}

/** @param {string[]} letters @param {number | null} marked */
function spelled(letters, marked) {
  const first = Math.max(0, Math.min((marked ?? 0) - MAX_SPELLED / 2, letters.length - MAX_SPELLED));
  const shown = letters.slice(first, first + MAX_SPELLED).map((text, index) => {
    return first + index === marked ? html("mark", {}, text) : text;
  });
  const words = [...(first > 0 ? ["…"] : []), ...shown, ...(first + MAX_SPELLED < letters.length ? ["…"] : [])];
  return html("code", {}, ...words.flatMap((word) => [" ", word]).slice(1));
}
