// The doubts of the listed students, one question at a time.

import { count, find, html } from "../dom.js";
import { expose } from "../unfold.js";
import { enter, textOf, valueOf } from "./entries.js";
import { button } from "./field.js";
import { showForm } from "./form.js";
import { listed, pointAt } from "./list.js";
import { casesShown, pane, showWork } from "./panel.js";
import { answerTo, doubtField, inAll, progressOf, questionsOf } from "./progress.js";
import { changes } from "./store.js";

/** @import { Edit } from "./entries.js" */
/** @import { Question } from "./progress.js" */
/** @import { Student } from "./roll.js" */

const MEANING = "Correct gives the pending marks, wrong withholds them. Or type marks.";

/** @type {Question[]} */
let queue = [];
let asked = 0;
/** What each answer replaced. @type {{ question: Question, edits: Edit[] }[]} */
const undoable = [];

/** @param {Question} question */
const isOpen = (question) => !answerTo(question) && progressOf(question.student).toAnswer > 0;

/** Each gives the questions that an answer is for, in the form in which a sheet has them. */
const SCOPES = {
  /** @param {Question} question */
  one: (question) => [question],
  /** @param {Question} question */
  student: (question) => [{ ...question, field: doubtField(question.doubt) }],
  /** @param {Question} question */
  everyone: ({ doubt: { reason, question } }) => {
    const alike = queue.filter(
      (other) => other.doubt.reason === reason && other.doubt.question === question && isOpen(other),
    );
    return [...new Map(alike.map((other) => [other.student, SCOPES.student(other)[0]])).values()];
  },
};

/** @param {keyof typeof SCOPES} scope @param {"correct" | "wrong"} verdict */
export function answer(scope, verdict) {
  const question = queue[asked];
  if (!question) return;
  /** @type {Edit[]} */
  const edits = SCOPES[scope](question).map(({ student, field }) => [student, field, verdict]);
  // A word on this one case would otherwise stand against the wider one.
  if (scope !== "one" && valueOf(question.student, question.field))
    edits.push([question.student, question.field, verdict]);
  undoable.push({ question, edits: edits.map(([student, field]) => [student, field, textOf(student, field)]) });
  enter(...edits);
  askFrom(asked);
}

export function undoAnswer() {
  const last = undoable.pop();
  if (!last) return;
  enter(...last.edits);
  const { student, field } = last.question;
  ask(queue.findIndex((question) => question.student === student && question.field.on === field.on));
}

/** @param {Student | undefined} student The one to start with, if they have an open doubt. */
export function openQueue(student) {
  queue = listed.flatMap(questionsOf);
  askFrom(
    Math.max(
      0,
      queue.findIndex((question) => question.student === student),
    ),
  );
}

export const askedStudent = () => queue[asked]?.student;
/** @param {number} step */
export const stepQueue = (step) => ask(Math.min(Math.max(asked + step, 0), queue.length - 1));

/** Goes to the next open question, or past the end if there is none. @param {number} index */
function askFrom(index) {
  const later = queue.findIndex((question, at) => at >= index && isOpen(question));
  const next = later >= 0 ? later : queue.findIndex(isOpen);
  ask(next >= 0 ? next : queue.length);
}

/** @param {number} index */
async function ask(index) {
  asked = index;
  const question = queue[index];
  document.body.classList.toggle("unasked", !question);
  describeQuestion();
  pointAt(question?.student);
  if (!question) return;
  showForm(question.student);
  if (!(await showWork(question.student)) || queue[asked] !== question) return;
  const { kind, on } = question.field;
  const shown = casesShown().find(([name, element]) =>
    kind === "case" ? name === on : element.matches(".telling"),
  )?.[1];
  for (const [, element] of casesShown()) element.classList.toggle("asked", element === shown);
  pane.scrollTop = 0;
  if (shown?.firstElementChild) await expose(shown.firstElementChild);
}

function describeQuestion() {
  const [box, question] = [find("#question", HTMLElement), queue[asked]];
  const hadFocus = box.contains(document.activeElement);
  box.replaceChildren(...(question ? questionParts(question) : [html("p", {}, nothingToAsk())]));
  if (hadFocus) box.focus();
}

function nothingToAsk() {
  return queue.length > 0
    ? "Every doubt here is answered. K goes back, and U undoes the last answer."
    : "No listed student has an open doubt.";
}

/** @param {Question} question */
function questionParts(question) {
  const { student, doubt, field } = question;
  const own = questionsOf(student).filter((other) => other.doubt.reason === doubt.reason).length;
  const students = SCOPES.everyone(question).length;
  /** @param {keyof typeof SCOPES} scope @param {string} words @param {string[]} keys */
  const choice = (scope, words, [yes, no]) => [
    html("span", {}, words),
    button(`Correct (${yes})`, () => answer(scope, "correct")),
    button(`Wrong (${no})`, () => answer(scope, "wrong")),
  ];
  const choices = [
    ...choice("one", field.kind === "case" ? "This case" : "This submission", ["y", "n"]),
    ...(own > 1 ? choice("student", `All ${own} of theirs like it`, ["Y", "N"]) : []),
    ...(students > 1 ? choice("everyone", `All ${count(students, "student")} asked this`, ["A", "R"]) : []),
  ];
  const given = answerTo(question);
  return [
    html(
      "p",
      { class: "faint" },
      `Question ${asked + 1} of ${queue.length}: `,
      html("b", {}, student.shown),
      field.kind === "case" ? `, ${field.on}` : "",
    ),
    html("h2", {}, doubt.question),
    html("p", { class: given ? "answer" : "faint" }, given ? `You answered: ${given}` : MEANING),
    html("div", { class: "choices" }, ...choices),
  ];
}

function countDoubts() {
  find("#open-doubts", HTMLElement).textContent = String(inAll("toAnswer"));
}

changes.addEventListener("change", countDoubts);
countDoubts();
