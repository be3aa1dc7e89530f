// A student's marks with what was typed, and what is left to do. The marks that count are those that `--manual` gives.

import { isSendable, stateOf, valueOf } from "./entries.js";
import { ADJUST, ROLL, marksField } from "./roll.js";
import { entriesOf } from "./store.js";

/** @import { Doubt, Field, Student } from "./roll.js" */
/** @typedef {{ student: Student, doubt: Doubt, field: Field }} Question */

/** @param {Doubt} doubt @returns {Field} */
export const doubtField = ({ reason }) => ({ kind: "doubt", on: reason });

/**
 * One for each case in doubt, or for a doubt about the whole submission.
 * @param {Student} student @returns {Question[]}
 */
export function questionsOf(student) {
  return student.doubts.flatMap((doubt) => {
    /** @type {Field[]} */
    const fields = doubt.cases.length > 0 ? doubt.cases.map((on) => ({ kind: "case", on })) : [doubtField(doubt)];
    return fields.map((field) => ({ student, doubt, field }));
  });
}

/** @param {Question} question */
export function answerTo({ student, doubt, field }) {
  return valueOf(student, field) || valueOf(student, doubtField(doubt));
}

/** @param {number} marks */
export const tidy = (marks) => Math.round(marks * 100) / 100;

/** @param {number} total @param {string} adjust */
function adjusted(total, adjust) {
  const size = parseFloat(adjust) || 0;
  return Math.max(0, tidy(total + (adjust.endsWith("%") ? Math.round(total * size) / 100 : size)));
}

/** @param {Student} student */
function workOutProgress(student) {
  const entered = ROLL.rubric.map((criterion) => valueOf(student, marksField(criterion)));
  const isShut = ROLL.rubric.some(({ gate }, index) => gate && entered[index] === "0");
  const marks = ROLL.rubric.map(({ gated }, index) => {
    return entered[index] ? Number(entered[index]) : isShut && gated ? 0 : student.judged[index];
  });
  const pending = ROLL.rubric.filter((_, index) => marks[index] === null);
  const states = entriesOf(student).map((entry) => stateOf(student, entry));
  const isAllGiven = pending.length === 0 && entered.some(Boolean);
  /** Marks answer only a doubt that has left some pending. @param {Doubt} doubt */
  const isAsked = ({ mazes }) => !isAllGiven || mazes.length === 0;
  return {
    marks,
    total: adjusted(
      marks.map(Number).reduce((sum, part) => sum + part, 0),
      valueOf(student, ADJUST) || student.penalty,
    ),
    pending: tidy(pending.reduce((sum, { outOf }) => sum + outOf, 0)),
    toMark: pending.filter(({ manual }) => manual).length,
    toAnswer: questionsOf(student).filter((question) => isAsked(question.doubt) && !answerTo(question)).length,
    toMend: states.filter((state) => !isSendable(state)).length,
    unsent: states.filter((state) => state === "unsent").length,
    isShut,
  };
}

/** @typedef {ReturnType<typeof workOutProgress>} Progress */

/** Every key that is typed asks about the whole class. @type {WeakMap<object, Progress>} */
const workedOut = new WeakMap();

/** @param {Student} student */
export function progressOf(student) {
  const progress = workedOut.get(entriesOf(student)) ?? workOutProgress(student);
  workedOut.set(entriesOf(student), progress);
  return progress;
}

/** A sum over the whole class. @param {"toAnswer" | "toMend" | "unsent"} tally */
export const inAll = (tally) => ROLL.students.reduce((sum, student) => sum + progressOf(student)[tally], 0);

/** @param {Progress} progress */
export const leftToDo = ({ toMark, toAnswer, toMend }) => toMark + toAnswer + toMend;
