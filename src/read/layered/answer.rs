//! Reads a layered answer out of a program's own wording: its paths, costs and claims.

use super::path_text::PathReader;
use crate::maze::layered::grid::{Direction, EXIT, FLOOR, Grid, Position, START, WALL};
use crate::pattern::pattern;
use crate::read::menu::Menu;
use crate::read::output::{Claim, Output, mentions, tuples};

#[derive(Default)]
pub struct Answer {
    pub paths: Vec<Claim<Vec<Direction>>>,
    pub costs: Vec<Claim<i64>>,
    pub estimates: Vec<Claim<i64>>,
    /// The line that says that there is no path.
    pub no_path: Option<usize>,
}

impl Answer {
    pub fn read(grid: &Grid, output: &Output) -> Self {
        let mut lines = output.lines.clone();
        for entry in Menu::read(&lines).0 {
            lines[entry.line].replace_range(entry.span.clone(), &" ".repeat(entry.span.len()));
        }
        blank_out_echoes(grid, &mut lines);

        let mut answer = Self::default();
        let mut paths = PathReader::default();
        // Whether each line comes under a heading that announces a suboptimal path.
        let mut suboptimal = Vec::with_capacity(lines.len());
        let mut label_above = String::new();
        for (index, line) in lines.iter().enumerate() {
            let lower = line.to_ascii_lowercase();
            suboptimal.push(announces_suboptimal(&lower).or(suboptimal.last().copied()).unwrap_or(false));
            let denial = output.says_no_path(&line.to_lowercase());
            answer.no_path = answer.no_path.or(denial.map(|_| index));
            let before_denial = denial.map_or(line.as_str(), |at| &line[..line.floor_char_boundary(at)]);
            paths.read_line(index, before_denial, &output.phrases);
            if !lower.trim().is_empty() {
                let is_bare_number = pattern!(r"^\W*\d+(\.0+)?\W*$").is_match(&lower);
                answer.read_numbers(
                    index,
                    &if is_bare_number { format!("{label_above} {lower}") } else { lower.clone() },
                    output,
                );
                label_above = lower;
            }
        }
        answer.paths = paths.finish(answer.no_path.is_some());
        if answer.paths.is_empty() && answer.no_path.is_none() {
            answer.paths.extend(path_of_coordinates(grid, &lines));
        }
        // A program with no menu may print both kinds of path. The optimal one is its answer.
        if answer.paths.iter().any(|path| !suboptimal[path.line]) {
            answer.paths.retain(|path| !suboptimal[path.line]);
            answer.costs.retain(|cost| !suboptimal[cost.line]);
        }
        answer
    }

    fn read_numbers(&mut self, line: usize, text: &str, output: &Output) {
        let text = tuples().replace_all(text, " ");
        let mut label_from = 0;
        for number in pattern!(r"-?\b\d+(\.\d+)?\b").find_iter(&text) {
            let (before, after) = (&text[label_from..number.start()], &text[number.end()..]);
            label_from = number.end();
            // The label is the last clause, since prompts run on into the line.
            let before = before.trim_end_matches([':', '=', '>', ' ', '\t']);
            let label = before.rsplit([':', '>']).next().unwrap_or_default();
            let counts_other_things = pattern!(r"\b(?:enter|width|height|visited|explored|expanded|time|took|size)\b")
                .is_match(label)
                && !pattern!(r"^\s*(?:moves?|steps?)\b").is_match(after)
                || pattern!(r"^\s*(?:cells?|nodes?|vertices|rooms?|ms|seconds?|x\s*\d)\b").is_match(after);
            let Some(value) = number.as_str().parse::<f64>().ok().filter(|_| !counts_other_things) else { continue };
            let claim = Claim { value: value as i64, line };
            if pattern!(r"estimat|heuristic|manhattan|lower bound|at least|approx|straight.line|guess").is_match(label)
            {
                self.estimates.push(claim);
            } else if pattern!(r"\b(?:costs?|length|steps|moves|distance)\b").is_match(label)
                || pattern!(r"^\s*(?:moves?|steps?)\b").is_match(after)
                || mentions(label, &output.phrases.cost)
            {
                self.costs.push(claim);
            }
        }
    }
}

fn announces_suboptimal(line: &str) -> Option<bool> {
    if pattern!(r"(?:sub|non)[- ]?optimal|dfs|depth.first|not necessarily").is_match(line) {
        Some(true)
    } else {
        pattern!(r"optimal|shortest|best|fastest|bfs|breadth.first").is_match(line).then_some(false)
    }
}

/// Empties the lines that repeat the maze, since a row such as `SE` also reads as a path.
fn blank_out_echoes(grid: &Grid, lines: &mut [String]) {
    /// Headings and blank lines may stand between the rows.
    const MAX_BETWEEN: usize = 4;
    let shows = |line: &str, row: &[u8]| {
        let cells = line
            .rsplit([':', '>'])
            .next()
            .unwrap_or_default()
            .trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
        let mut cells = cells.bytes().filter(|cell| !b" \t|,[]'".contains(cell)).map(|cell| cell.to_ascii_uppercase());
        let alike = |&wanted: &u8| match (wanted, cells.next()) {
            (WALL, Some(b'#')) => true,
            (FLOOR, Some(cell)) => cell == FLOOR || !cell.is_ascii_alphanumeric(),
            (_, cell) => cell == Some(wanted),
        };
        row.iter().all(alike) && cells.next().is_none()
    };
    for first in 0..lines.len() {
        let mut window = first..first + 1;
        let echo: Option<Vec<usize>> = grid
            .rows()
            .map(|row| {
                let found =
                    window.clone().take_while(|&index| index < lines.len()).find(|&index| shows(&lines[index], row))?;
                window = found + 1..found + 2 + MAX_BETWEEN;
                Some(found)
            })
            .collect();
        echo.into_iter().flatten().for_each(|index| lines[index].clear());
    }
}

/// A path given as cells. The order of the axes is whichever puts the first cell on the start.
fn path_of_coordinates(grid: &Grid, lines: &[String]) -> Option<Claim<Vec<Direction>>> {
    let heading = lines.iter().rposition(|line| {
        pattern!(r"(?i)path|route").is_match(line) && line.contains(':') && !pattern!(r"(?i)cost|length").is_match(line)
    })?;
    let triple = |found: regex::Match| {
        let numbers: Vec<i32> =
            pattern!(r"-?[0-9]+").find_iter(found.as_str()).filter_map(|number| number.as_str().parse().ok()).collect();
        <[i32; 3]>::try_from(numbers).ok()
    };
    let cells: Vec<_> = lines[heading..].iter().flat_map(|line| tuples().find_iter(line).filter_map(triple)).collect();
    let (start, exit) = (grid.position_of(START), grid.position_of(EXIT));
    let axes = [[0, 1, 2], [2, 1, 0], [1, 2, 0], [0, 2, 1], [2, 0, 1], [1, 0, 2]];
    let readings = [0, 1].into_iter().flat_map(|origin| axes.map(|axes| (origin, axes))).filter_map(
        |(origin, [layer, row, col])| {
            let place = |cell: &[i32; 3]| {
                let along = |axis: usize| cell[axis].clamp(-9, i32::MAX - 9) - origin;
                Position { layer: along(layer), row: along(row), col: along(col) }
            };
            let moves: Vec<_> =
                cells.windows(2).map(|pair| place(&pair[0]).direction_to(place(&pair[1]))).collect::<Option<_>>()?;
            (!moves.is_empty() && place(&cells[0]) == start).then(|| (place(&cells[moves.len()]) != exit, moves))
        },
    );
    readings.min_by_key(|(ends_elsewhere, _)| *ends_elsewhere).map(|(_, value)| Claim { value, line: heading })
}
