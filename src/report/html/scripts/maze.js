// A picture's data, as gallery.rs writes it, and questions about its maze.

/** @typedef {[layer: number, row: number, col: number]} Cell */
/** @typedef {"visit" | "next" | "dead-end" | "backtrack" | "revisit" | "goal" | "no-solution"} Action */
/** @typedef {[action: Action, at: Cell | null, moves: Cell[] | null, text: string]} Step */
/**
 * @typedef {object} Route
 * @property {Cell[]} cells
 * @property {Step[]} steps
 * @property {boolean} truncated Only its first steps, or cells, are kept.
 * @property {boolean} cut It could not be followed to its end.
 * @property {boolean} unplaced
 * @property {number | null} cost Where that is not the number of its moves.
 * @property {string | null} ending Why it is no answer, such as "it crashes".
 */
/** @typedef {"expected" | "actual"} Side */
/**
 * @typedef {object} Drawing
 * @property {"flat" | "layered"} kind
 * @property {string[][]} layers
 * @property {Route} expected
 * @property {Route} actual
 * @property {Cell | null} mark
 * @property {number | null} markStep
 * @property {[at: Cell, expected: string, actual: string][]} misdrawn The cells that a printed maze has wrong.
 * @property {number} origin The number of the first row and column.
 * @property {Record<string, string>} letters What to write on the tiles of the start and the goal.
 */

/** @type {Side[]} */
export const SIDES = ["expected", "actual"];

export const WORDS =
  document.body.dataset.command === "check"
    ? { expected: "Expected (golden file)", actual: "Actual (solved now)", mark: "First difference" }
    : { expected: "Expected", actual: "Actual (the program)", mark: "First mistake" };

/** @param {(number: number) => Promise<string>} vault @param {number} number @returns {Promise<Drawing>} */
export async function readDrawing(vault, number) {
  const read = async (/** @type {number} */ number) => JSON.parse(await vault(number));
  const { routes, ...drawing } = await read(number);
  return { ...drawing, expected: await read(routes[0]), actual: await read(routes[1]) };
}

/** @param {Cell | null | undefined} a @param {Cell | null | undefined} b */
export function same(a, b) {
  return a && b ? a[0] === b[0] && a[1] === b[1] && a[2] === b[2] : !a && !b;
}

/** Why a route may not be at this cell, if it may not. @param {Drawing} drawing @param {Cell} cell */
export function obstacle(drawing, [layer, row, col]) {
  const tile = drawing.layers[layer]?.[row]?.[col];
  if (tile === undefined) return "off the map";
  return tile === "#" || tile === "X" ? "into a wall" : null;
}

/** A cell as the findings write it. @param {Drawing} drawing @param {Cell} cell */
export function cellName({ kind, origin }, [layer, row, col]) {
  return kind === "flat" ? `(${row + origin},${col + origin})` : `(layer ${layer}, row ${row}, column ${col})`;
}

/** Each move of a route, as the cells before and after it. @param {Cell[]} cells @returns {[Cell, Cell][]} */
export function movesOf(cells) {
  return cells.slice(1).map((to, index) => [cells[index], to]);
}

/** The layered handout's letter for a move, which a jump does not have. @param {[Cell, Cell]} move */
export function letter([from, to]) {
  if (Math.hypot(...from.map((value, index) => value - to[index])) > 1) return "jump";
  const axis = from.findIndex((value, index) => value !== to[index]);
  return ["UD", "NS", "WE"][axis]?.[Number(to[axis] > from[axis])] ?? "?";
}
