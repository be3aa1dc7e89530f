// Offers the entries that were typed at another desk, where they may be for this work. None counts until it is taken.

import { count, find, html } from "../dom.js";
import { entryFor, isMerged } from "./entries.js";
import { button } from "./field.js";
import { ROLL, about, held } from "./roll.js";
import { changes, elsewhere, entriesOf, keep, withStorage } from "./store.js";
import { readTyped } from "./typing.js";

/** @import { Student } from "./roll.js" */
/** @import { Entry } from "./store.js" */
/** @typedef {{ student: Student, entry: Entry }} Offer */

/** @param {Student} student @param {Entry} entry */
const isNews = (student, entry) =>
  !about(entriesOf(student), entry) &&
  !isMerged(student, entry) &&
  readTyped(entry, entry.text).value !== held(student, entry);

/** @param {Offer} offer */
function take({ student, entry }) {
  if (!isNews(student, entry)) return;
  const taken = { ...entryFor(student, entry, entry.text), code: entry.code, seen: entry.seen };
  // Release 0.1.0 kept no mazes and no time, so an entry of its may have been merged and then changed.
  if (entry.mazes) Object.assign(taken, { mazes: entry.mazes });
  else if (student.replaced.some((old) => about([old], entry)?.text === entry.sent)) taken.seen = entry.sent ?? "";
  keep(student, [...entriesOf(student), taken]);
}

/** @param {string} desk @param {Offer[]} offers */
function showOffer(desk, offers) {
  const answered = `mazegrade desk ${ROLL.id} has answered ${desk}`;
  const newest = String(Math.max(...offers.map(({ entry }) => entry.at ?? 0)));
  if (Number(localStorage.getItem(answered) ?? -1) >= Number(newest)) return;
  /** @param {Offer[]} taken */
  const answer = (taken) => {
    taken.forEach(take);
    withStorage(() => localStorage.setItem(answered, newest));
    notice.remove();
    changes.dispatchEvent(new Event("change"));
  };
  /** @param {Offer} offer */
  const item = ({ student, entry }) => {
    const whose = entry.code === student.code ? student.shown : `${student.shown} (for other code)`;
    return html("li", {}, `${whose}, ${entry.on || entry.kind}: ${entry.text || "withdrawn"}`);
  };
  const place = decodeURIComponent(offers[0].entry.folder ?? desk);
  const notice = html(
    "div",
    { class: "remark offer" },
    `This browser holds ${count(offers.length, "entry", "entries")} typed for students of these names at another `,
    `export of a desk, in ${place}. `,
    button("Take them: it is this class", () => answer(offers)),
    " ",
    button("Leave them", () => answer([])),
    html("details", {}, html("summary", {}, "Show them"), html("ul", {}, ...offers.map(item))),
  );
  find("#notices", HTMLElement).append(notice);
}

function showOffers() {
  const students = new Map(ROLL.students.map((student) => [student.name, student]));
  /** @type {Map<string, Offer[]>} */
  const byDesk = new Map();
  for (const { desk, name, entries } of elsewhere) {
    const student = students.get(name);
    if (!student) continue;
    // Release 0.1.0 named a desk by its folder.
    const mayFit = (/** @type {Entry} */ { code, folder = desk }) => code === student.code || folder === location.pathname;
    const offers = entries.filter((entry) => mayFit(entry) && isNews(student, entry)).map((entry) => ({ student, entry }));
    if (offers.length > 0) byDesk.set(desk, [...(byDesk.get(desk) ?? []), ...offers]);
  }
  for (const [desk, offers] of byDesk) showOffer(desk, offers);
}

showOffers();
