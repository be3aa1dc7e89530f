// The class, as desk/roll.rs writes it.

import { find } from "../dom.js";

/** @typedef {{ kind: "marks" | "comment" | "adjust" | "case" | "doubt", on: string }} Field What an entry is about. */
/**
 * @typedef {object} Criterion
 * @property {string} name
 * @property {number} outOf
 * @property {boolean} manual
 * @property {boolean} bonus
 * @property {boolean} gate With 0 for this, the criteria that are `gated` earn nothing.
 * @property {boolean} gated
 */
/** @typedef {{ reason: string, question: string, isOpen: boolean, cases: string[], mazes: string[] }} Doubt */
/** @typedef {number | [lowest: number, highest: number] | null} Judged What the runs give for a criterion. */
/**
 * @typedef {object} Forecast What they give under other verdicts, as desk/forecast.rs works it out.
 * @property {Field[]} fields
 * @property {Record<string, Judged[] | undefined>} marks By the initial of each field's verdict, or `-` for none.
 */
/** @typedef {Field & { text: string, by: string, at: number }} Merged An entry from a desk, as its author typed it. */
/**
 * @typedef {object} Student
 * @property {string} name As a sheet must spell it.
 * @property {string} shown
 * @property {string} section
 * @property {string[]} remarks
 * @property {string} code A hash of their sources.
 * @property {string} page Where their source and cases are.
 * @property {(number | null)[]} judged For each criterion, what the runs gave.
 * @property {string} penalty What the rule for lateness takes off, unless a person has adjusted the total.
 * @property {Record<string, string>} mazes Each case's maze, where it is not the one in `ROLL.mazes`.
 * @property {(Field & { text: string })[]} held The entries in the results.
 * @property {(Field & { text: string })[]} replaced Those that they once had.
 * @property {Merged[]} merged Oldest first.
 * @property {string[]} mistakes The main one first.
 * @property {string[]} found What the source shows for the criteria that a person marks.
 * @property {Doubt[]} doubts
 * @property {Forecast | null} forecast
 */

/**
 * @typedef {object} Roll
 * @property {string} id Tells this class's desk from every other.
 * @property {string} handout
 * @property {number} outOf
 * @property {Criterion[]} rubric
 * @property {Record<string, string>} mazes
 * @property {Student[]} students
 */

/** @type {Roll} */
export const ROLL = JSON.parse(find("#roll", HTMLScriptElement).textContent);

/** @type {Field} */
export const COMMENT = { kind: "comment", on: "" };
/** @type {Field} */
export const ADJUST = { kind: "adjust", on: "" };
/** @param {Criterion} criterion @returns {Field} */
export const marksField = ({ name }) => ({ kind: "marks", on: name });

/** @param {Field} field */
export const isVerdict = ({ kind }) => kind === "case" || kind === "doubt";

/** @param {Field} field */
export function criterionOf({ kind, on }) {
  return kind === "marks" ? ROLL.rubric.find(({ name }) => name === on) : undefined;
}

/** @template {Field} T @param {T[]} list @param {Field} field */
export function about(list, { kind, on }) {
  return list.find((other) => other.kind === kind && other.on === on);
}

/** What the results have for a field. @param {Student} student @param {Field} field */
export function held(student, field) {
  return about(student.held, field)?.text ?? "";
}

/** The mazes that a verdict would settle. @param {Student} student @param {Field} field */
export function mazesOf(student, { kind, on }) {
  if (kind === "case") return [student.mazes[on] ?? ROLL.mazes[on]].filter(Boolean);
  const doubts = student.doubts.filter(({ reason }) => kind === "doubt" && (on === "" || reason === on));
  return doubts.flatMap(({ mazes }) => mazes);
}

/** An author's last entry for a field that the results took in. @param {Student} student @param {Field} field @param {string} by */
export function lastMerged(student, field, by) {
  return about(student.merged.filter((merged) => merged.by === by).reverse(), field);
}
