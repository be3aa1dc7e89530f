// What a marker typed, in the one spelling that the results would give it.

import { criterionOf } from "./roll.js";

/** @import { Field } from "./roll.js" */
/** @typedef {{ value: string, problem?: undefined } | { value?: undefined, problem: string }} Reading */

/** In a sheet, this withdraws an entry. */
export const CLEAR = "clear";

/** @param {string} text */
const decimal = (text) => (/^(\d+([.,]\d{0,2})?|[.,]\d{1,2})$/.test(text) ? Number(text.replace(",", ".")) : NaN);

/** @param {Field} field @param {string} typed @returns {Reading} */
export function readTyped(field, typed) {
  const text = typed.trim();
  if (text === "") return { value: "" };
  if (field.kind === "marks") {
    const most = criterionOf(field)?.outOf;
    if (most === undefined) return { problem: "This is no longer in the rubric." };
    return decimal(text) <= most
      ? { value: String(decimal(text)) }
      : { problem: `Give 0 to ${most}, with two decimals at most.` };
  }
  if (field.kind === "adjust") {
    const [, sign, size = "", percent] = /^([-−+]?) *([\d.,]+) *(%?)$/.exec(text) ?? [];
    if (!(decimal(size) <= (percent ? 100 : 1000)))
      return { problem: "Give marks, such as -2.5, or a part, such as -10%." };
    if (!sign && decimal(size) > 0) return { problem: "Start with - for a penalty, or + for a bonus." };
    return { value: `${sign === "" || sign === "+" ? "+" : "-"}${decimal(size)}${percent}` };
  }
  const isMistakable = text.toLowerCase() === CLEAR || /^[-+]?[\d.,]+$/.test(text);
  return isMistakable ? { problem: "Add a word: a sheet would not take this for a comment." } : { value: text };
}
