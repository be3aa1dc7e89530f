// The answers that people have given to a student's doubts, which can be changed or withdrawn here.

import { find, html } from "../dom.js";
import { valueOf } from "./entries.js";
import { bind } from "./field.js";
import { held } from "./roll.js";
import { entriesOf } from "./store.js";

/** @import { Field, Student } from "./roll.js" */

/** What each verdict on a doubt does. @type {Record<string, string>} */
export const EFFECTS = { correct: "the marks are given", wrong: "the marks are withheld" };

/** A row is made once, so that its menu keeps the focus. @type {Map<string, ReturnType<typeof answerRow>>} */
const answerRows = new Map();

/** @param {Field} field */
function answerRow(field) {
  const choices = Object.entries({ ...EFFECTS, "": "withdrawn: ask again" });
  const select = html("select", {}, ...choices.map(([value, words]) => html("option", { value }, words)));
  const words = html("span");
  const element = html("label", { class: "answered" }, words, select);
  find("#answers", HTMLElement).append(element);
  return { element, words, show: bind(select, field) };
}

/** @param {Student} student */
export function showAnswers(student) {
  const fields = [...student.held, ...entriesOf(student)].filter(
    (field) => field.kind === "doubt" && (held(student, field) || valueOf(student, field)),
  );
  for (const [on, { element }] of answerRows) element.hidden = !fields.some((field) => field.on === on);
  for (const { kind, on } of fields) {
    const row = answerRows.get(on) ?? answerRow({ kind, on });
    answerRows.set(on, row);
    const question = student.doubts.find(({ reason }) => reason === on)?.question ?? (on || "all that is in doubt");
    row.words.replaceChildren(html("b", {}, "A person answered: "), question);
    row.show(student);
  }
}
