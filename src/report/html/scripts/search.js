// Replays the printed steps of a flat search, which may be wrong in any way.

import { same } from "./maze.js";

/** @import { Cell, Drawing, Step } from "./maze.js" */
/** @typedef {{ at: Cell, moves: Cell[] | null }} Frame */

/** A program may leave out so many of the right lines in a row: those of three stale moves. */
const MAX_SKIPPED = 12;

/**
 * The stack after the first `count` steps, the cells that were popped, and the move just chosen.
 * @param {Step[]} steps @param {number} count
 */
export function replay(steps, count) {
  const printsVisits = steps.some(([action]) => action === "visit");
  /** @type {Frame[]} */
  const stack = [];
  /** @type {Cell[]} */
  const popped = [];
  /** @type {Cell | null} */
  let heading = null;
  /** @param {number} depth */
  const popTo = (depth) => popped.push(...stack.splice(depth).map((frame) => frame.at));
  for (const [action, at, moves] of steps.slice(0, count)) {
    if (heading && !printsVisits) stack.push({ at: heading, moves: null });
    heading = action === "next" ? at : null;
    const depth = stack.findLastIndex((frame) => same(frame.at, at));
    const top = stack.at(-1);
    if (action === "no-solution") {
      popTo(0);
    } else if (action === "next") {
      if (top) top.moves = moves ?? top.moves?.filter((move) => !same(move, at)) ?? null;
    } else if (action === "dead-end") {
      if (top && same(top.at, at)) popTo(depth);
    } else if (depth >= 0) {
      popTo(depth + 1);
      stack[depth].moves = moves ?? stack[depth].moves;
    } else if (at) {
      stack.push({ at, moves });
    }
  }
  return { stack, heading, abandoned: popped.filter((cell) => !stack.some((frame) => same(frame.at, cell))) };
}

/**
 * For each actual step, the index of the expected step to show beside it. Up to the wrong step, a program may
 * rightly add or leave out lines, so they are matched by what they say. From there on, the two go in step.
 * @param {Drawing} drawing
 */
export function align({ expected, actual, markStep }) {
  const counterparts = [];
  let next = 0;
  for (const [action, at] of actual.steps.slice(0, markStep ?? Infinity)) {
    const candidates = expected.steps.slice(next, next + MAX_SKIPPED + 1);
    next += candidates.findIndex((step) => step[0] === action && same(step[1], at)) + 1;
    counterparts.push(Math.max(next - 1, 0));
  }
  // Kinds of line that a program never prints do not stand beside its wrong step either.
  const omitted = ["next", "revisit"].filter((kind) => !actual.steps.some(([action]) => action === kind));
  const due = expected.steps.findIndex(([action], index) => index >= next && !omitted.includes(action));
  if (due >= 0 && expected.steps[due][0] === actual.steps[counterparts.length]?.[0]) next = due;
  const goesOn = () => markStep !== null && next < expected.steps.length;
  while (counterparts.length < actual.steps.length || goesOn()) counterparts.push(next++);
  return counterparts;
}
