// A student's marks with what was typed, and what is left to do. The marks that count are those that `--manual` gives.

import { isSendable, stateOf, valueOf } from "./entries.js";
import { ADJUST, ROLL, about, held, isVerdict, marksField } from "./roll.js";
import { entriesOf } from "./store.js";

/** @import { Doubt, Field, Judged, Student } from "./roll.js" */
/** @typedef {{ student: Student, doubt: Doubt, field: Field }} Question */

/** @param {Doubt} doubt @returns {Field} */
export const doubtField = ({ reason }) => ({ kind: "doubt", on: reason });

/**
 * One for each case in doubt, or for a doubt about the whole submission.
 * @param {Student} student @returns {Question[]}
 */
export function questionsOf(student) {
  const open = student.doubts.filter(({ isOpen }) => isOpen);
  return open.flatMap((doubt) => {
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

/**
 * What the runs give under these verdicts, if the export has worked that out.
 * @param {Student} student @param {(field: Field) => string} verdictOn
 */
export function forecast(student, verdictOn) {
  const { fields = [], marks = {} } = student.forecast ?? {};
  const others = entriesOf(student).filter((entry) => isVerdict(entry) && !about(fields, entry));
  if (others.some((field) => verdictOn(field) !== held(student, field))) return undefined;
  return marks[fields.map((field) => verdictOn(field)[0] ?? "-").join("")];
}

/** The marks that were entered, laid over those of the runs. @param {Student} student @param {Judged[]} judged */
export function markedWith(student, judged) {
  const entered = ROLL.rubric.map((criterion) => valueOf(student, marksField(criterion)));
  const isShut = ROLL.rubric.some(({ gate }, index) => gate && entered[index] === "0");
  const parts = ROLL.rubric.map(({ gated, manual }, index) => {
    return entered[index] ? Number(entered[index]) : isShut && gated ? 0 : manual ? null : judged[index];
  });
  /** @param {(range: number[]) => number} open What a criterion that is in doubt counts for. */
  const totalWith = (open) =>
    adjusted(
      parts.map((part) => (Array.isArray(part) ? open(part) : (part ?? 0))).reduce((sum, part) => sum + part, 0),
      valueOf(student, ADJUST) || student.penalty,
    );
  return {
    entered,
    isShut,
    marks: parts.map((part) => (Array.isArray(part) ? null : part)),
    total: totalWith(() => 0),
    lowest: totalWith((range) => range[0]),
    highest: totalWith((range) => range[1]),
  };
}

/** @param {Student} student */
function workOutProgress(student) {
  const hasNewVerdicts = entriesOf(student).some((it) => isVerdict(it) && valueOf(student, it) !== held(student, it));
  const foreseen = hasNewVerdicts ? forecast(student, (field) => valueOf(student, field)) : student.judged;
  const { entered, isShut, marks, total } = markedWith(student, foreseen ?? student.judged);
  const pending = ROLL.rubric.filter((_, index) => marks[index] === null);
  const states = entriesOf(student).map((entry) => stateOf(student, entry));
  const isAllGiven = pending.length === 0 && entered.some(Boolean);
  /** Marks answer only a doubt that has left some pending. @param {Doubt} doubt */
  const isAsked = ({ mazes }) => !isAllGiven || mazes.length === 0;
  return {
    marks,
    total,
    countsVerdicts: foreseen !== undefined,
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
