//! The maze as adjacency lists.

use super::grid::{Direction, EXIT, Grid, START, Size, WALL};

/// A cell's index in the grid. The limit on cells keeps vertices and edges within 32 bits.
pub type Vertex = u32;

/// All the lists lie end to end in `targets`; that of vertex `v` is `offsets[v]..offsets[v + 1]`.
/// Each is in the order N, S, E, W, U, D, and a wall's is empty.
pub struct Graph {
    offsets: Vec<u32>,
    targets: Vec<Vertex>,
    size: Size,
    pub start: Vertex,
    pub exit: Vertex,
}

impl Graph {
    pub fn new(grid: &Grid) -> Self {
        let Size { width, height, depth } = grid.size;
        let (row_step, layer_step) = (width as u32, (width * height) as u32);
        let steps = [row_step.wrapping_neg(), row_step, 1, u32::MAX, layer_step.wrapping_neg(), layer_step];
        let open_cells = grid.cells.len() - memchr::memchr_iter(WALL, &grid.cells).count();

        // Room for the most edges there can be. Pages that are never written cost no memory.
        let most_neighbours: usize = [width, height, depth].iter().map(|&side| (side - 1).min(2)).sum();
        let mut targets = vec![0; open_cells * most_neighbours + steps.len()];
        let mut offsets = vec![0; grid.cells.len() + 1];
        let mut sides = vec![0; width];
        let mut edges = 0;
        for (row, list_ends) in offsets[1..].chunks_exact_mut(width).enumerate() {
            open_sides(grid, row, &mut sides);
            for ((vertex, &open), list_end) in (row as u32 * row_step..).zip(&sides).zip(list_ends) {
                // Every neighbour is written and only an open one is kept: on a random maze that
                // is much faster than a branch for each.
                let list = &mut targets[edges..edges + steps.len()];
                let mut length = 0;
                for (side, step) in steps.into_iter().enumerate() {
                    list[length] = vertex.wrapping_add(step);
                    length += usize::from(open >> side & 1);
                }
                edges += length;
                *list_end = edges as u32;
            }
        }
        targets.truncate(edges);
        let (start, exit) = (grid.index_of(START) as Vertex, grid.index_of(EXIT) as Vertex);
        Self { offsets, targets, size: grid.size, start, exit }
    }

    pub fn vertex_count(&self) -> usize {
        self.offsets.len() - 1
    }

    #[inline]
    pub fn neighbours(&self, vertex: Vertex) -> &[Vertex] {
        let vertex = vertex as usize;
        &self.targets[self.offsets[vertex] as usize..self.offsets[vertex + 1] as usize]
    }

    /// The move along an edge.
    pub fn direction(&self, from: Vertex, to: Vertex) -> Direction {
        let position = |vertex| self.size.position(vertex as usize);
        position(from).direction_to(position(to)).expect("an edge joins two neighbours")
    }
}

/// Gives each cell of one row a bit for every direction in which it can be left.
fn open_sides(grid: &Grid, row: usize, sides: &mut [u8]) {
    let Size { width, height, depth } = grid.size;
    let cells = |row: usize| &grid.cells[row * width..][..width];
    let here = cells(row);
    sides.fill(0);
    let mut open = |direction: Direction, first: usize, beyond: &[u8]| {
        for ((side, &cell), &next) in sides[first..].iter_mut().zip(&here[first..]).zip(beyond) {
            *side |= u8::from((cell != WALL) & (next != WALL)) << direction as u8;
        }
    };
    open(Direction::East, 0, &here[1..]);
    open(Direction::West, 1, here);
    let (layer, row_in_layer) = (row / height, row % height);
    if row_in_layer > 0 {
        open(Direction::North, 0, cells(row - 1));
    }
    if row_in_layer + 1 < height {
        open(Direction::South, 0, cells(row + 1));
    }
    if layer > 0 {
        open(Direction::Up, 0, cells(row - height));
    }
    if layer + 1 < depth {
        open(Direction::Down, 0, cells(row + height));
    }
}
