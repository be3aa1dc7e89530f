// A student's files, source and cases, which come as a script since a local page may not fetch.

import { busy, find, html, parse } from "../dom.js";
import { expose, unfold } from "../unfold.js";

/** @import { Student } from "./roll.js" */

export const pane = find("#work", HTMLElement);
const glance = find("#glance", HTMLElement);
/** @type {{ student: Student, loaded: Promise<boolean> } | undefined} */
let panel;

/** @param {string} src @returns {Promise<Node>} */
function fetchPanel(src) {
  const script = html("script", { src });
  return new Promise((done) => {
    const gone =
      "This student's page is missing. If the desk has been exported again, reload it: your entries are kept.";
    script.addEventListener("load", () => done(parse(script.dataset.markup ?? "")));
    script.addEventListener("error", () => done(html("p", { class: "remark" }, gone)));
    document.head.append(script);
  }).finally(() => script.remove());
}

/** Says, once their work is shown, whether they are still the one who is wanted. @param {Student} student */
export async function showWork(student) {
  if (panel?.student !== student) {
    // At once, so that nobody's work is ever beside another's marks.
    for (const part of [pane, glance]) part.replaceChildren();
    const loaded = fetchPanel(student.page).then((content) => {
      if (panel?.student !== student) return false;
      pane.replaceChildren(content);
      glance.replaceChildren(...pane.querySelectorAll(".glance"));
      pane.scrollTop = 0;
      pane.dispatchEvent(new Event("load"));
      return unfold(pane).then(() => true);
    });
    panel = { student, loaded: busy(pane, loaded) };
  }
  const wanted = panel;
  return (await wanted.loaded) && panel === wanted;
}

/** Scrolls only the pane, which on a narrow screen leaves the page where it is. @param {Element} target */
async function scrollPaneTo(target, above = 0) {
  await expose(target);
  pane.scrollTop += target.getBoundingClientRect().top - pane.getBoundingClientRect().top - above;
}

/** Lights up the lines that a pointer's link stands for. @param {HTMLAnchorElement} link */
export function showLines(link) {
  for (const lit of document.querySelectorAll(".lit")) lit.classList.remove("lit");
  let line = document.getElementById(link.hash.slice(1));
  if (!line) return;
  scrollPaneTo(line, 80);
  link.classList.add("lit");
  for (let left = Number(link.dataset.lines); line && left > 0; left--) {
    line.classList.add("lit");
    line = /** @type {HTMLElement | null} */ (line.nextElementSibling);
  }
}

/** Shows a part of the panel, and moves the focus there. @param {string} id */
export function goToPart(id) {
  const part = document.getElementById(id);
  if (!part) return;
  (part instanceof HTMLDetailsElement ? find("summary", HTMLElement, part) : part).focus({ preventScroll: true });
  busy(part, scrollPaneTo(part));
}

/** Opens the first of the student's documents. */
export function openReport() {
  const link = glance.querySelector("b > a");
  if (link instanceof HTMLElement) link.click();
}

/** Each case, with its name. @returns {[name: string, element: Element][]} */
export function casesShown() {
  return [...pane.querySelectorAll("[data-case]")].map((element) => [
    JSON.parse(element.getAttribute("data-case") ?? ""),
    element,
  ]);
}
