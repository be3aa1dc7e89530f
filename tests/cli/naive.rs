//! Random mazes, and slow, plain solvers for them that share no code with the program.

use std::collections::HashMap;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Rows of floor and wall with one start and one goal. There must be two cells or more.
    fn rows(&mut self, rows: usize, cols: usize, [floor, wall, start, goal]: [char; 4]) -> Vec<String> {
        let walls = self.pick(&[2, 3, 4, 10]);
        let mut cells: Vec<_> = (0..rows * cols).map(|_| if self.one_in(walls) { wall } else { floor }).collect();
        let first = self.below(cells.len());
        let second = (first + 1 + self.below(cells.len() - 1)) % cells.len();
        (cells[first], cells[second]) = (start, goal);
        cells.chunks(cols).map(String::from_iter).collect()
    }
}

pub struct Maze {
    /// The header's numbers: two for a flat maze, three for a layered one.
    pub sizes: Vec<usize>,
    pub rows: Vec<String>,
}

impl Maze {
    pub fn flat(random: &mut Random, longest: usize) -> Self {
        let rows = 1 + random.below(longest);
        let cols = (1 + random.below(longest)).max(if rows == 1 { 2 } else { 1 });
        Self { sizes: vec![rows, cols], rows: random.rows(rows, cols, [' ', '#', 's', 't']) }
    }

    pub fn layered(random: &mut Random, longest: usize) -> Self {
        let [width, height, depth] = [(); 3].map(|()| 1 + random.below(longest));
        let depth = depth.max(if width * height == 1 { 2 } else { 1 });
        Self { sizes: vec![width, height, depth], rows: random.rows(height * depth, width, ['O', 'X', 'S', 'E']) }
    }

    pub fn header(&self, separator: &str) -> String {
        self.sizes.iter().map(usize::to_string).collect::<Vec<_>>().join(separator)
    }

    pub fn text(&self) -> String {
        format!("{}\n{}\n", self.header(" "), self.rows.join("\n"))
    }

    pub fn transcript(&self) -> String {
        if self.sizes.len() == 2 { flat_transcript(&self.rows) } else { Layers::new(self).optimal() }
    }
}

fn flat_transcript(rows: &[String]) -> String {
    let mut grid: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
    let start = rows.iter().enumerate().find_map(|(row, text)| Some((row, text.find('s')?))).unwrap();
    let mut out = picture(&grid);
    if !visit(&mut grid, start, &mut out) {
        out += "No possible move, cannot backtrack anymore\nNo solution\n";
    }
    out + &picture(&grid)
}

fn picture(grid: &[Vec<char>]) -> String {
    let width = (grid.len() - 1).to_string().len();
    let ruler: String = (0..grid[0].len()).map(|col| (col % 10).to_string()).collect();
    let rows = grid.iter().enumerate().map(|(number, row)| format!("{number:width$} {}", String::from_iter(row)));
    rows.fold(format!("{:width$} {ruler}\n", ""), |text, row| text + row.trim_end() + "\n")
}

/// The flat search, by recursion.
fn visit(grid: &mut [Vec<char>], (row, col): (usize, usize), out: &mut String) -> bool {
    if grid[row][col] == 't' {
        *out += &format!("Visit ({row},{col}) => Goal!\n");
        return true;
    }
    let list = |moves: &[(usize, usize)]| {
        format!("{{{} }}", moves.iter().map(|(row, col)| format!(" ({row},{col})")).collect::<Vec<_>>().join(","))
    };
    let mut moves = vec![(row.wrapping_sub(1), col), (row, col + 1), (row + 1, col), (row, col.wrapping_sub(1))];
    moves.retain(|&(row, col)| matches!(grid.get(row).and_then(|cells| cells.get(col)), Some(' ' | 't')));
    *out += &format!("Visit ({row},{col}) => {}\n", list(&moves));
    let (on_path, dead_end) = if grid[row][col] == 's' { ('s', 's') } else { ('.', 'x') };
    grid[row][col] = on_path;
    while !moves.is_empty() {
        let next = moves.remove(0);
        *out += &format!("Next move ({},{}), updated list: {}\n", next.0, next.1, list(&moves));
        if visit(grid, next, out) {
            return true;
        }
        *out += &format!("No possible move, backtrack to ({row},{col})\nRe-visit ({row},{col}) => {}\n", list(&moves));
    }
    grid[row][col] = dead_end;
    false
}

/// Layer, row and column.
type Cell = [i32; 3];

/// The open cells of a layered maze.
pub struct Layers(HashMap<Cell, char>);

impl Layers {
    pub fn new(maze: &Maze) -> Self {
        let height = maze.sizes[1] as i32;
        let cells = (0..).zip(&maze.rows).flat_map(|(line, text)| {
            (0..).zip(text.chars()).map(move |(col, cell)| ([line / height, line % height, col], cell))
        });
        Self(cells.filter(|&(_, cell)| cell != 'X').collect())
    }

    pub fn find(&self, wanted: char) -> Cell {
        *self.0.iter().find(|&(_, &cell)| cell == wanted).unwrap().0
    }

    pub fn moves(&self, [layer, row, col]: Cell) -> impl Iterator<Item = (&'static str, Cell)> {
        let all = [
            ("N", [layer, row - 1, col]),
            ("S", [layer, row + 1, col]),
            ("E", [layer, row, col + 1]),
            ("W", [layer, row, col - 1]),
            ("U", [layer - 1, row, col]),
            ("D", [layer + 1, row, col]),
        ];
        all.into_iter().filter(|(_, cell)| self.0.contains_key(cell))
    }

    /// Lowers each cell's distance to the exit until none changes, then walks from the start by the
    /// first move that gets closer: by definition, the shortest path that sorts first.
    pub fn optimal(&self) -> String {
        let mut distance = HashMap::from([(self.find('E'), 0)]);
        let better = |distance: &HashMap<Cell, usize>, cell: Cell| {
            let through = self.moves(cell).filter_map(|(_, next)| distance.get(&next)).min()? + 1;
            distance.get(&cell).is_none_or(|&known| through < known).then_some((cell, through))
        };
        loop {
            let lowered: Vec<_> = self.0.keys().filter_map(|&cell| better(&distance, cell)).collect();
            if lowered.is_empty() {
                break;
            }
            distance.extend(lowered);
        }
        let mut here = self.find('S');
        let path = distance.get(&here).map(|&cost| {
            let step = |left| {
                let (letter, next) = self.moves(here).find(|(_, next)| distance[next] == left).unwrap();
                here = next;
                letter
            };
            (0..cost).rev().map(step).collect()
        });
        answer("Optimal Path", path)
    }

    pub fn suboptimal(&self) -> String {
        answer("Path", self.wander(self.find('S'), &mut Vec::new()))
    }

    fn wander(&self, here: Cell, entered: &mut Vec<Cell>) -> Option<Vec<&'static str>> {
        if entered.contains(&here) {
            return None;
        }
        entered.push(here);
        if self.0[&here] == 'E' {
            return Some(Vec::new());
        }
        self.moves(here).find_map(|(letter, next)| Some([vec![letter], self.wander(next, entered)?].concat()))
    }

    pub fn estimate(&self) -> String {
        let apart: u32 = self.find('S').into_iter().zip(self.find('E')).map(|(from, to)| from.abs_diff(to)).sum();
        format!("Estimated Optimal Path Cost: {apart}\n")
    }
}

fn answer(label: &str, path: Option<Vec<&str>>) -> String {
    match path {
        Some(path) => format!("Finding Solution...\n{label} Cost: {}\n{label}:\n{}\n", path.len(), path.join(" ")),
        None => "Finding Solution...\nExit not reachable.\n".into(),
    }
}
