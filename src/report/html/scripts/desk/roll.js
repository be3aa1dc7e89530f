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
/** @typedef {{ reason: string, question: string, cases: string[] }} Doubt */
/**
 * @typedef {object} Student
 * @property {string} name As a sheet must spell it.
 * @property {string} shown
 * @property {string} section
 * @property {string[]} remarks
 * @property {string} code A hash of their sources.
 * @property {string} page Where their source and cases are.
 * @property {(number | null)[]} judged For each criterion, what the runs gave.
 * @property {(Field & { text: string })[]} held The entries in the results.
 * @property {string[]} mistakes The main one first.
 * @property {Doubt[]} doubts Those that the results leave open.
 */

/** @type {{ handout: string, outOf: number, rubric: Criterion[], students: Student[] }} */
export const ROLL = JSON.parse(find("#roll", HTMLScriptElement).textContent);

/** @type {Field} */
export const COMMENT = { kind: "comment", on: "" };
/** @type {Field} */
export const ADJUST = { kind: "adjust", on: "" };
/** @param {Criterion} criterion @returns {Field} */
export const marksField = ({ name }) => ({ kind: "marks", on: name });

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
