// Draws a maze's layers in SVG, and routes and signs on them.

import { html, svg } from "./dom.js";
import { movesOf, obstacle } from "./maze.js";

/** @import { Cell, Drawing, Side } from "./maze.js" */

/** A cell's side, in the units of the SVG. */
const UNIT = 40;
/** How many cells beyond the maze a stray route is followed. */
const MARGIN = 2;
const [MIN_CELL_PIXELS, MAX_CELL_PIXELS] = [20, 68];
/** In a cell that is smaller than this, the signs are drawn larger. */
const SMALL_CELL_PIXELS = 32;
/** The width of a figure on a ruler. */
const DIGIT_PIXELS = 8;
/** Routes that share the maze run this far from the middle of a cell, on opposite sides. */
export const LANES = { expected: -5, actual: 5 };

/** @typedef {{ first: number, last: number, size: number }} Span What is shown of an axis, and its true size. */

/** @param {Span} span */
const indices = ({ first, last }) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
/** @param {Span} span @param {number} value */
const clamp = ({ first, last }, value) => Math.min(Math.max(value, first), last);

export class Board {
  /** @param {Drawing} drawing @param {Cell[]} reach Cells to make room for. @param {string} label */
  constructor(drawing, reach, label) {
    const { layers } = drawing;
    /** @param {{ length: number }[]} lists */
    const longest = (lists) => Math.max(0, ...lists.map((list) => list.length));
    this.drawing = drawing;
    /** @type {Span[]} */
    this.spans = [layers.length, longest(layers), longest(layers.flat())].map((size, axis) => {
      const margin = axis === 0 ? 1 : MARGIN;
      const first = reach.reduce((least, cell) => Math.min(least, cell[axis]), 0);
      const last = reach.reduce((most, cell) => Math.max(most, cell[axis]), size - 1);
      return { first: Math.max(first, -margin), last: Math.min(last, size - 1 + margin), size };
    });
    /** What is drawn over each layer. @type {Map<number, SVGGElement>} */
    this.overlays = new Map();
    const panels = indices(this.spans[0]).map((layer) => this.panel(layer));
    this.element = html("div", { class: "board", role: "img", "aria-label": label, tabindex: 0 }, ...panels);
  }

  /** @param {number} layer */
  panel(layer) {
    const [layers, rows, cols] = this.spans;
    const [width, height] = [cols, rows].map((span) => span.last - span.first + 1);
    const abreast = Math.min(layers.last - layers.first + 1, 3);
    const least = Math.max(MIN_CELL_PIXELS, DIGIT_PIXELS * (String(cols.last + this.drawing.origin).length + 0.5));
    const pixels = Math.min(MAX_CELL_PIXELS, Math.max(least, Math.min(600 / abreast / width, 380 / height)));
    const gutter = DIGIT_PIXELS * (String(rows.last + this.drawing.origin).length + 1.5);

    const image = svg("svg", {
      viewBox: [cols.first, rows.first, width, height].map((length) => length * UNIT).join(" "),
    });
    image.append(...this.tiles(layer));
    const title = this.drawing.layers[layer] ? `layer ${layer}` : `layer ${layer}: off the map`;
    // The rulers are no part of the image, so that they keep their size and stay in view.
    const panel = html(
      "div",
      { class: "layer" },
      html("div", { class: "above" }, this.drawing.kind === "flat" ? "" : html("p", {}, title), this.ruler(cols)),
      html("div", { class: "beside" }, this.ruler(rows), image),
    );
    panel.style.setProperty("--gutter", `${gutter}px`);
    panel.style.width = `${gutter + width * pixels}px`;
    panel.style.minWidth = `${gutter + width * least}px`;
    new ResizeObserver(() => image.classList.toggle("small", image.clientWidth / width < SMALL_CELL_PIXELS)).observe(
      panel,
    );
    return panel;
  }

  /** @param {Span} span */
  ruler(span) {
    const figures = indices(span).map((index) => html("span", {}, String(index + this.drawing.origin)));
    return html("div", { class: "ruler" }, ...figures);
  }

  /** A layer's squares, its overlay, and the letters over that. @param {number} layer */
  tiles(layer) {
    const [, rows, cols] = this.spans;
    const lines = this.drawing.layers[layer];
    const squares = { floor: "", wall: "" };
    const letters = [];
    for (const [row, line] of (lines ?? []).entries()) {
      for (const [col, tile] of [...line].entries()) {
        const kind = obstacle(this.drawing, [layer, row, col]) ? "wall" : "floor";
        squares[kind] += `M${col * UNIT} ${row * UNIT}h${UNIT}v${UNIT}h${-UNIT}z`;
        const text = this.drawing.letters[tile];
        if (text) letters.push(svg("text", { class: "letter", x: (col + 0.8) * UNIT, y: (row + 0.22) * UNIT }, text));
      }
    }
    const overlay = svg("g");
    this.overlays.set(layer, overlay);
    return [
      ...Object.entries(squares).map(([kind, d]) => svg("path", { class: kind, d })),
      svg("rect", { class: lines ? "edge" : "edge void", width: cols.size * UNIT, height: rows.size * UNIT }),
      overlay,
      ...letters,
    ];
  }

  clear() {
    for (const overlay of this.overlays.values()) overlay.replaceChildren();
  }

  /** The middle of a cell. One that is too far out is drawn at the rim. @param {Cell} cell */
  point(cell, lane = 0) {
    return [2, 1].map((axis) => (clamp(this.spans[axis], cell[axis]) + 0.5) * UNIT + lane);
  }

  /** @param {Cell} cell @param {string} kind @param {SVGElement[]} shapes Drawn around the origin. */
  place(cell, kind, shapes, lane = 0) {
    const sign = svg("g", { class: kind, transform: `translate(${this.point(cell, lane)})` }, ...shapes);
    this.overlays.get(cell[0])?.append(sign);
    return sign;
  }

  /** @param {Cell[]} cells @param {Side} side @param {boolean} shared Whether the other route is drawn too. */
  route(cells, side, shared) {
    const lane = shared ? LANES[side] : 0;
    /** @type {Map<number, { line: string, heads: string }>} */
    const paths = new Map();
    for (const [from, to] of movesOf(cells).filter(([from, to]) => from[0] === to[0])) {
      const [[x0, y0], [x1, y1]] = [this.point(from, lane), this.point(to, lane)];
      const length = Math.hypot(x1 - x0, y1 - y0);
      if (length === 0) continue;
      const [dx, dy] = [(x1 - x0) / length, (y1 - y0) / length].map((part) => part * 4);
      // The head is past the middle, so that a move there and back shows two.
      const tip = [x1 - 3 * dx, y1 - 3 * dy];
      const path = paths.get(from[0]) ?? { line: "", heads: "" };
      path.line += `M${x0} ${y0}L${x1} ${y1}`;
      path.heads += `M${tip}l${-2 * dx - dy} ${-2 * dy + dx}l${2 * dy} ${-2 * dx}z`;
      paths.set(from[0], path);
    }
    for (const [layer, path] of paths) {
      const shapes = Object.entries(path).map(([kind, d]) => svg("path", { class: kind, d }));
      this.overlays.get(layer)?.append(svg("g", { class: `route ${side}` }, ...shapes));
    }
    const climbs = movesOf(cells).filter(([from, to]) => from[0] !== to[0]);
    const end = cells.at(-1);
    if (end) this.place(end, `end ${side}`, SIGNS.end(), lane);
    for (const [, to] of climbs) this.place(to, `landing ${side}`, SIGNS.landing(), lane);
    for (const move of climbs) this.place(move[0], `climb ${side}`, SIGNS.climb(move[1][0] > move[0][0] ? "D" : "U"), lane * 1.5);
    // A route that stays off the map is flagged only where it leaves.
    const isOff = cells.map((cell) => obstacle(this.drawing, cell) === "off the map");
    for (const cell of cells.filter((_, index) => !(isOff[index] && isOff[index - 1]))) this.flag(cell, side);
  }

  /** Draws a broad band under one move. @param {Cell} from @param {Cell} to @param {Side} side */
  stress(from, to, side) {
    const d = `M${this.point(from, LANES[side])}L${this.point(to, LANES[side])}`;
    this.overlays.get(from[0])?.append(svg("path", { class: `stress ${side}`, d }));
  }

  /** Flags a cell if no route may be there. @param {Cell} cell @param {Side} side */
  flag(cell, side) {
    if (!obstacle(this.drawing, cell)) return;
    this.place(cell, `stray ${side}`, [svg("g", { transform: "translate(-11 11)" }, ...SIGNS.stray())]);
  }

  /** Scrolls a maze that is larger than its box to a sign. @param {Element} sign */
  reveal(sign) {
    const [box, place] = [this.element.getBoundingClientRect(), sign.getBoundingClientRect()];
    // The rulers cover about a cell at the left and the top.
    if (place.left < box.left + UNIT || place.right > box.right)
      this.element.scrollLeft += place.x - box.x - box.width / 2;
    if (place.top < box.top + UNIT || place.bottom > box.bottom)
      this.element.scrollTop += place.y - box.y - box.height / 2;
  }
}

const FRAME = { x: -19, y: -19, width: 38, height: 38, rx: 7 };

/** The shapes of each sign, which the legend shows too. */
export const SIGNS = {
  mark: () => ["halo", "ring"].map((kind) => svg("rect", { class: kind, ...FRAME })),
  end: () => [svg("rect", { x: -3, y: -3, width: 6, height: 6 })],
  landing: () => [svg("circle", { r: 4.5 })],
  climb: (text = "D") => [
    svg("path", { d: text === "D" ? "M-7-8H7V3L0 9-7 3z" : "M-7 8H7V-3L0-9-7-3z" }),
    svg("text", { y: text === "D" ? -1 : 1.5 }, text),
  ],
  stray: () => [svg("path", { d: "M0-8 8 7H-8z" }), svg("text", { y: 2 }, "!")],
  abandoned: () => [svg("circle", { r: 5.5 }), svg("path", { d: "M-3-3 3 3M3-3-3 3" })],
  glyph: (text = "") => [svg("rect", { x: -8, y: -9, width: 16, height: 18, rx: 3 }), svg("text", {}, text)],
  choice: (text = "1") => [svg("circle", { r: 8 }), svg("text", {}, text)],
};
