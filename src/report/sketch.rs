//! A small picture in text: the maze, the program's route, and the place that is wrong.

use std::collections::HashMap;
use std::ops::Range;

use crate::results::{Cell, Drawing, Kind, Picture};

/// A larger maze is cut to a window around the marked place.
const MAX_ROWS: usize = 14;
const MAX_COLS: usize = 24;
const MAX_WIDTH: usize = 96;
const RIGHT: &str = "a right route";

pub fn sketch(picture: &Picture) -> String {
    match picture {
        // A program that says there is no path is shown one.
        Picture::Drawn(drawing) if drawing.actual.cells.is_empty() => draw(drawing, &drawing.expected.cells, RIGHT),
        Picture::Drawn(drawing) if drawing.actual.cut => draw(drawing, &drawing.actual.cells, "a part of its route"),
        Picture::Drawn(drawing) => draw(drawing, &drawing.actual.cells, "its route"),
        Picture::TooLarge { cells } => format!("(With {cells} cells, the maze is too large to draw.)"),
    }
}

/// With a right route too, where that differs: to one side if there is room, and otherwise below.
pub fn beside_a_right_route(picture: &Picture) -> String {
    let (Picture::Drawn(drawing), own) = (picture, sketch(picture)) else { return sketch(picture) };
    let (expected, actual) = (&drawing.expected.cells, &drawing.actual.cells);
    if expected.len() < 3 || actual.is_empty() || expected == actual {
        return own;
    }
    let mut unmarked = Drawing::clone(drawing);
    unmarked.mark = None;
    let right = draw(&unmarked, expected, RIGHT);
    let width = |text: &str| text.lines().map(|line| line.chars().count()).max().unwrap_or(0);
    if width(&own) + width(&right) > MAX_WIDTH {
        return format!("{own}\n{right}");
    }
    let (width, beside) = (width(&own), right.lines().chain(std::iter::repeat("")));
    let lines = own.lines().zip(beside).map(|(own, right)| format!("{own:width$}  {right}").trim_end().to_owned());
    Vec::from_iter(lines).join("\n")
}

fn draw(drawing: &Drawing, route: &[Cell], whose: &str) -> String {
    let Drawing { kind, layers, expected, mark, .. } = drawing;
    let rows = layers.first().map_or(0, Vec::len);
    let cols = layers.first().and_then(|layer| layer.first()).map_or(0, String::len);
    let focus = mark.or(expected.cells.first().copied()).unwrap_or_default();
    let (shown_rows, shown_cols) = (window(focus[1], rows, MAX_ROWS), window(focus[2], cols, MAX_COLS));
    let panel_width = (2 * shown_cols.len() + 1).max(9);
    let shown_layers = window(focus[0], layers.len(), (MAX_WIDTH / (panel_width + 2)).max(1));

    let arrows: HashMap<Cell, char> = route.windows(2).rev().map(|pair| (pair[0], arrow(pair[0], pair[1]))).collect();
    let mut has_arrow = false;
    let mut cell_row = |layer: usize, row: usize| {
        let at = |col: usize| [layer as i32, row as i32, col as i32];
        let marked = shown_cols.clone().find(|&col| *mark == Some(at(col)));
        let mut text = String::new();
        for col in shown_cols.start..=shown_cols.end {
            text.push(if marked == Some(col) {
                '['
            } else if marked.is_some_and(|marked| marked + 1 == col) {
                ']'
            } else {
                ' '
            });
            let cell = layers[layer].get(row).and_then(|cells| cells.chars().nth(col)).filter(|_| col < shown_cols.end);
            text.extend(cell.map(|cell| match (cell, arrows.get(&at(col))) {
                (' ' | 'O', Some(&arrow)) => {
                    has_arrow = true;
                    arrow
                }
                (' ' | 'O', None) => '·',
                _ => drawing.symbol(cell),
            }));
        }
        text
    };
    let line = |label: String, panel: &mut dyn FnMut(usize) -> String| {
        let panels: Vec<_> = shown_layers.clone().map(|layer| format!("{:panel_width$}", panel(layer))).collect();
        format!("{label:>3}{}", panels.join("  ")).trim_end().to_owned()
    };
    let origin = drawing.handout().origin as usize;
    let mut lines = Vec::new();
    if *kind == Kind::Layered && layers.len() > 1 {
        lines.push(line(String::new(), &mut |layer| format!(" layer {layer}")));
    }
    lines.push(line(String::new(), &mut |_| {
        shown_cols.clone().map(|col| format!(" {}", (col + origin) % 10)).collect()
    }));
    lines.extend(shown_rows.clone().map(|row| line((row + origin).to_string(), &mut |layer| cell_row(layer, row))));
    let is_cut = (shown_layers.len(), shown_rows.len(), shown_cols.len()) != (layers.len(), rows, cols);
    let arrows = format!("arrows show {whose}");
    let legend =
        [(mark.is_some(), "[ ] marks the place"), (has_arrow, &arrows), (is_cut, "only part of the maze is shown")];
    let legend: Vec<_> = legend.into_iter().filter_map(|(applies, words)| applies.then_some(words)).collect();
    lines.extend((!legend.is_empty()).then(|| format!("    {}", legend.join("; "))));
    lines.join("\n")
}

fn window(focus: i32, length: usize, most: usize) -> Range<usize> {
    let start = usize::try_from(focus).unwrap_or(0).saturating_sub(most / 2).min(length.saturating_sub(most));
    start..length.min(start + most)
}

fn arrow(from: Cell, to: Cell) -> char {
    let signs = [['u', 'd'], ['↑', '↓'], ['←', '→']];
    (0..3).find(|&axis| from[axis] != to[axis]).map_or('·', |axis| signs[axis][usize::from(to[axis] > from[axis])])
}
