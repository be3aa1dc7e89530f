// A picture as a run of scenes to step through: the lines of a flat search, or the moves of a path through layers.

import { SIDES, cellName, letter, same } from "./maze.js";
import { align, replay } from "./search.js";

/** @import { Cell, Drawing, Route, Side } from "./maze.js" */
/** @import { Frame } from "./search.js" */
/** @typedef {{ text: string, route: Cell[], at: Cell | undefined, abandoned: Cell[], stack: Frame[] }} Scene */
/**
 * @typedef {object} Film
 * @property {"search" | "path"} subject
 * @property {number} length
 * @property {number | null} marked The scene of the first mistake, which may lie past those that were kept.
 * @property {Cell[]} reach
 * @property {(side: Side, index: number) => Scene} scene
 */

/** @param {Drawing} drawing @returns {Film} */
export function film(drawing) {
  return drawing.kind === "flat" ? searchFilm(drawing) : pathFilm(drawing);
}

/** @param {Route} route @param {string} noun */
function pastTheEnd({ truncated, cut, ending }, noun) {
  if (truncated || cut) return `(cut off: the later ${noun} are not kept)`;
  return `(${ending ?? `no more ${noun}`})`;
}

/** @param {Drawing} drawing @returns {Film} */
function searchFilm(drawing) {
  const counterparts = align(drawing);
  const steps = SIDES.flatMap((side) => drawing[side].steps);
  return {
    subject: "search",
    length: Math.max(counterparts.length, Math.min(steps.length, 1)),
    marked: drawing.markStep,
    reach: steps.flatMap(([, at, moves]) => [...(at ? [at] : []), ...(moves ?? [])]),
    scene(side, actualIndex) {
      const { steps } = drawing[side];
      const index = side === "actual" ? actualIndex : (counterparts[actualIndex] ?? 0);
      const { stack, heading, abandoned } = replay(steps, index + 1);
      const text = steps[index]?.[3] ?? pastTheEnd(drawing[side], "steps");
      const route = [...stack.map((frame) => frame.at), ...(heading ? [heading] : [])];
      return { text, route, at: stack.at(-1)?.at, abandoned, stack };
    },
  };
}

/** @param {Drawing} drawing @returns {Film} */
function pathFilm(drawing) {
  const { expected, actual, mark, markStep } = drawing;
  const atMark = actual.cells.findIndex((cell) => same(cell, mark));
  return {
    subject: "path",
    length: Math.max(expected.cells.length, actual.cells.length),
    marked: markStep ?? (atMark < 0 ? null : atMark),
    reach: [...expected.cells, ...actual.cells],
    scene(side, index) {
      const route = drawing[side].cells.slice(0, index + 1);
      const [from, at] = [route[index - 1], route[index]];
      const move = at && `${from ? `${letter([from, at])} to` : "Start at"} ${cellName(drawing, at)}`;
      return { text: move ?? pastTheEnd(drawing[side], "moves"), route, at: route.at(-1), abandoned: [], stack: [] };
    },
  };
}
