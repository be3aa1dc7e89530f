// Makes elements. Text only ever becomes a text node, so it is never read as markup.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} T
 * @param {T} element @param {Attributes} attributes @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * An element that the page is known to have.
 * @template {Element} T
 * @param {string} selector @param {new () => T} type @param {ParentNode} root
 */
export function find(selector, type, root = document) {
  const found = root.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page has no ${selector}`);
  return found;
}

/** Only for markup that mazegrade wrote, and so has escaped. @param {string} markup */
export function parse(markup) {
  const template = html("template");
  template.innerHTML = markup;
  return template.content;
}

/**
 * Marks an element as busy until some work on it is done.
 * @template T @param {Element} element @param {Promise<T>} work
 */
export function busy(element, work) {
  element.ariaBusy = "true";
  return work.finally(() => (element.ariaBusy = null));
}

/** `1 move`, `2 moves`. @param {number} number @param {string} noun */
export function count(number, noun, plural = `${noun}s`) {
  return `${number} ${number === 1 ? noun : plural}`;
}

/** @param {KeyboardEvent} event */
export function isPlain(event) {
  return !(event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented);
}
