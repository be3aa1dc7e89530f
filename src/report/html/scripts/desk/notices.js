// What a marker must not miss.

import { find, html } from "../dom.js";

const noticeList = find("#notices", HTMLElement);

/** @param {string} text */
export function warn(text) {
  if ([...noticeList.children].some((notice) => notice.firstChild?.textContent === text)) return;
  const close = html("button", { type: "button" }, "Dismiss");
  const notice = html("p", { class: "remark" }, text, " ", close);
  close.addEventListener("click", () => notice.remove());
  noticeList.append(notice);
}
