// Opens what a link leads to, and on the way back gives the link its focus again.

import { busy, find } from "./dom.js";
import { expose, unfold } from "./unfold.js";

/**
 * The links that were followed. Each entry of the history holds the index of the one that left it.
 * @type {HTMLElement[]}
 */
const departures = [];

/** `s3-5` is a case of the student `s3`, and may be there only once they are open. @param {string} id */
async function follow(id) {
  const [studentId] = id.split("-");
  const packed = document.querySelector(`[data-holds~="${CSS.escape(studentId)}"] > details:not(.student)`);
  if (packed) await expose(packed);
  const student = document.getElementById(studentId);
  if (!student) return;
  await expose(student);
  const target = document.getElementById(id) ?? student;
  // Before scrolling, since a drawing moves all that is under it.
  await expose(target);
  makeRoom(student);
  target.scrollIntoView();
  (target.querySelector("summary") ?? target).focus({ preventScroll: true });
}

/** A bar's height changes with the window's width. @type {WeakSet<Element>} */
const watchedBars = new WeakSet();

/** A student's name and marks stay at the top while their cases scroll. @param {HTMLElement} student */
function makeRoom(student) {
  if (!student.matches(".student")) return;
  const bar = find("summary", HTMLElement, student);
  student.style.setProperty("--stuck", `${bar.offsetHeight}px`);
  if (!watchedBars.has(bar)) new ResizeObserver(() => makeRoom(student)).observe(bar);
  watchedBars.add(bar);
}

async function arrive() {
  // After the browser's own scrolling and focusing.
  await new Promise((done) => setTimeout(done));
  const link = departures[history.state?.departure];
  if (!link) return follow(location.hash.slice(1));
  link.focus();
  link.scrollIntoView({ block: "nearest" });
}

document.addEventListener("click", ({ target }) => {
  const link = target instanceof Element && target.closest("a");
  if (link && link.hash !== location.hash) history.replaceState({ departure: departures.push(link) - 1 }, "");
});
document.addEventListener("toggle", ({ target }) => target instanceof HTMLElement && makeRoom(target), true);
for (const student of document.querySelectorAll("details[open]")) if (student instanceof HTMLElement) makeRoom(student);
// This comes with each click on a link within the page, even one that leaves the address as it is.
addEventListener("popstate", () => busy(document.body, arrive()));
busy(document.body, unfold(document.body).then(arrive));
