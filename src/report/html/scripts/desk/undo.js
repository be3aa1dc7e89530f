// What each answer, and each stay in a field, replaced.

import { enter, textOf } from "./entries.js";

/** @import { Edit } from "./entries.js" */

/** @type {{ act: object, before: Edit[] }[]} */
const undoable = [];

/** @param {object} act Edits in a row that are part of one act are undone together. @param {Edit[]} edits */
export function enterUndoably(act, ...edits) {
  if (undoable.at(-1)?.act !== act)
    undoable.push({ act, before: edits.map(([student, field]) => [student, field, textOf(student, field)]) });
  enter(...edits);
}

/** Gives the last act, with what has been put back. */
export function undo() {
  const last = undoable.pop();
  if (last) enter(...last.before);
  return last;
}
