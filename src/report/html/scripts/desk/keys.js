// The desk's keys, and the table of them that `?` shows.

import { find, html } from "../dom.js";
import { focusMarks } from "./form.js";
import { filters } from "./list.js";
import { goToPart, openReport, pane } from "./panel.js";
import { answer } from "./queue.js";
import { download } from "./sheet.js";
import { move, undoLast, view, visit } from "./views.js";

const help = find("#help", HTMLDialogElement);

/** @param {() => void} act */
const withStudent = (act) => () => {
  if (view === "summary") visit("student");
  act();
};
/** @param {number} screens */
const scrollWork = (screens) => pane.scrollBy(0, screens * pane.clientHeight * 0.8);

/**
 * It has an act for each key, unless a control handles the key itself.
 * @typedef {[keys: string, meaning: string, ...acts: (() => void)[]]} Shortcut
 */
/** @type {Record<"anywhere" | "typing" | "reading" | "doubts", [title: string, ...shortcuts: Shortcut[]]>} */
const SHORTCUTS = {
  anywhere: [
    "Anywhere",
    ["Ctrl+Enter", "Next student, at their first empty mark", withStudent(() => move(1) && focusMarks())],
    ["Alt+ArrowDown Alt+ArrowUp", "Next or previous student, in the same field", () => move(1), () => move(-1)],
    ["PageDown PageUp", "Scroll the source and the cases", () => scrollWork(1), () => scrollWork(-1)],
    ["Ctrl+s", "Download the sheet", download],
    ["Ctrl+z", "Undo the last mark or answer", undoLast],
    [
      "Escape",
      "Leave a field",
      () => find(view === "doubts" ? "#question" : "#work", HTMLElement).focus({ preventScroll: true }),
    ],
  ],
  typing: [
    "In a mark",
    ["Enter", "Next mark, and then the comment"],
    ["*", "Full marks"],
    ["ArrowDown ArrowUp", "Next or previous evidence in the source. In the comment: earlier comments"],
  ],
  reading: [
    "Outside a field",
    ["j k", "Next or previous student, or question", () => move(1), () => move(-1)],
    ["m", "Marks", withStudent(focusMarks)],
    ["s c", "Source, cases", withStudent(() => goToPart("source")), withStudent(() => goToPart("cases"))],
    ["r", "Open the report", openReport],
    ["/", "Search", () => (filters.search.focus(), filters.search.select())],
    ["1 2 3", "Students, doubts, summary", () => visit("student"), () => visit("doubts"), () => visit("summary")],
    ["?", "These keys", () => help.showModal()],
  ],
  doubts: [
    "Among the doubts",
    ["y n", "Give the marks, or withhold them", () => answer("one", "correct"), () => answer("one", "wrong")],
    [
      "Y N",
      "The same for all of this student's cases that are like it",
      () => answer("student", "correct"),
      () => answer("student", "wrong"),
    ],
    [
      "A R",
      "The same for every listed student who is asked this question",
      () => answer("everyone", "correct"),
      () => answer("everyone", "wrong"),
    ],
    ["u", "Undo", undoLast],
  ],
};

/** Letters go by Shift, not by Caps Lock, which would otherwise widen every answer. @param {KeyboardEvent} event */
function keyName({ key, altKey, ctrlKey, metaKey, shiftKey }) {
  const cased = key.length > 1 ? key : shiftKey ? key.toUpperCase() : key.toLowerCase();
  return `${ctrlKey || metaKey ? "Ctrl+" : ""}${altKey ? "Alt+" : ""}${cased}`;
}

document.addEventListener("keydown", (event) => {
  if (event.defaultPrevented || event.isComposing) return;
  if (document.querySelector("dialog[open]") && keyName(event) !== "Ctrl+s") return;
  const isIn = (/** @type {string} */ selector) => event.target instanceof Element && event.target.matches(selector);
  // Text has the browser's own undo, which goes by smaller steps.
  if (keyName(event) === "Ctrl+z" && isIn("textarea, #search, #earlier *")) return;
  const isTyping = isIn("input:not([type=range]), textarea, select, #earlier *");
  const groups = [
    SHORTCUTS.anywhere,
    ...(isTyping ? [] : [SHORTCUTS.reading]),
    ...(isTyping || view !== "doubts" ? [] : [SHORTCUTS.doubts]),
  ];
  for (const [keys, , ...acts] of groups.flatMap(([, ...shortcuts]) => shortcuts)) {
    const act = acts[keys.split(" ").indexOf(keyName(event))];
    if (!act) continue;
    event.preventDefault();
    // A key that is held down must not answer a run of questions.
    if (!event.repeat || event.key.startsWith("Page")) act();
  }
});

/** @param {Shortcut} shortcut */
function helpRow([keys, meaning]) {
  const names = keys.replaceAll("ArrowDown", "↓").replaceAll("ArrowUp", "↑").split(" ");
  return html(
    "tr",
    {},
    html("td", {}, ...names.flatMap((name) => [html("kbd", {}, name), " "])),
    html("td", {}, meaning),
  );
}

for (const [title, ...shortcuts] of Object.values(SHORTCUTS)) {
  const heading = html("tr", {}, html("th", { colspan: 2 }, title));
  find("table", HTMLElement, help).append(html("tbody", {}, heading, ...shortcuts.map(helpRow)));
}
find("#keys", HTMLElement).addEventListener("click", () => help.showModal());
for (const dialog of document.querySelectorAll("dialog"))
  find("button", HTMLElement, dialog).addEventListener("click", () => dialog.close());
