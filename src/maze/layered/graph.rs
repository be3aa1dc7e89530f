//! The maze as an adjacency matrix.
//!
//! Vertices are numbered as cells are, so an edge in one direction always joins two numbers the
//! same distance apart. Only six diagonals of the matrix can hold an edge, and only they are kept.

use std::array::from_fn;

use super::direction::Direction;
use super::grid::{EXIT, Grid, START, Size, WALL};
use super::memory::{prefetch, with_zeroed};

/// The limit on cells keeps this within 32 bits.
pub type Vertex = u32;

pub struct Graph<'a> {
    /// Each vertex's row of the matrix: a bit for each diagonal. The top two bits are the vertex's
    /// mark, which a search then finds in the same cache line as its edges.
    rows: &'a mut [u8],
    /// For each row there can be, what to add to a vertex to go each way: 0 where there is no edge.
    steps: [[Vertex; 6]; ROWS],
    weights: [u32; 6],
    pub start: Vertex,
    pub exit: Vertex,
}

const MARK_SHIFT: u8 = 6;
const ROWS: usize = 1 << MARK_SHIFT;

/// Makes a maze's graph, for one search.
pub fn with_graph<T>(grid: &Grid, search: impl FnOnce(&mut Graph) -> T) -> T {
    let Size { width, height, .. } = grid.size;
    with_zeroed(grid.cells.len(), |rows| {
        for (row, edges) in rows.chunks_exact_mut(width).enumerate() {
            join_neighbours(grid, row, edges);
        }
        let (row, layer) = (width as i32, (width * height) as i32);
        let diagonals = [-row, row, 1, -1, -layer, layer].map(i32::cast_unsigned);
        search(&mut Graph {
            rows,
            steps: from_fn(|edges| from_fn(|bit| diagonals[bit] * (edges as u32 >> bit & 1))),
            weights: grid.handout().costs,
            start: grid.index_of(START) as Vertex,
            exit: grid.index_of(EXIT) as Vertex,
        })
    })
}

impl Graph<'_> {
    pub fn vertex_count(&self) -> usize {
        self.rows.len()
    }

    pub fn weight(&self, direction: Direction) -> u64 {
        self.weights[direction as usize].into()
    }

    /// The edges from a vertex, in the order N, S, E, W, U, D.
    pub fn edges(&self, from: Vertex) -> impl Iterator<Item = (Direction, Vertex)> + use<> {
        Direction::ALL.into_iter().zip(self.ends(from)).filter(move |&(_, to)| to != from)
    }

    /// Where each direction leads. One with no edge leads back to `from`, so a search needs no branch for it.
    #[inline(always)]
    pub fn ends(&self, from: Vertex) -> [Vertex; 6] {
        let mut ends = self.steps[usize::from(self.rows[from as usize]) % ROWS];
        for end in &mut ends {
            *end = end.wrapping_add(from);
        }
        ends
    }

    /// Says that a vertex will be wanted soon, with those of its neighbours that are not next to it in memory.
    #[inline(always)]
    pub fn expect(&self, vertex: Vertex) {
        let [north, south, _, _, up, down] = self.steps[ROWS - 1];
        for step in [0, north, south, up, down] {
            prefetch(self.rows, vertex.wrapping_add(step) as usize);
        }
    }

    /// From 1 to 3, or 0 for a vertex that has none yet.
    #[inline(always)]
    pub fn mark(&self, vertex: Vertex) -> u8 {
        self.rows[vertex as usize] >> MARK_SHIFT
    }

    /// Says whether the vertex is new. One that is not keeps its mark.
    pub fn set_mark(&mut self, vertex: Vertex, mark: u8) -> bool {
        self.write_marked(vertex, self.rows[vertex as usize], mark)
    }

    /// As `set_mark` on each of the `ends` of a marked vertex. All are read before any is written, so no read waits.
    #[inline(always)]
    pub fn mark_ends(&mut self, from: Vertex, mark: u8, mut tell: impl FnMut(Vertex, bool)) {
        let ends = self.ends(from);
        let mut rows = [0; 6];
        for (row, end) in rows.iter_mut().zip(ends) {
            *row = self.rows[end as usize];
        }
        for (row, end) in rows.into_iter().zip(ends) {
            tell(end, self.write_marked(end, row, mark));
        }
    }

    #[inline(always)]
    fn write_marked(&mut self, vertex: Vertex, row: u8, mark: u8) -> bool {
        let is_new = row >> MARK_SHIFT == 0;
        self.rows[vertex as usize] = std::hint::select_unpredictable(is_new, row | mark << MARK_SHIFT, row);
        is_new
    }
}

/// Gives each open cell of one row of the maze an edge to every open neighbour.
fn join_neighbours(grid: &Grid, row: usize, edges: &mut [u8]) {
    let Size { width, height, depth } = grid.size;
    let cells = |row: usize| &grid.cells[row * width..][..width];
    let here = cells(row);
    let mut join = |direction: Direction, first: usize, beyond: &[u8]| {
        // By index, since setting up a `zip` is a call unless the build has link-time optimisation.
        let length = beyond.len().min(width - first);
        let (edges, here) = (&mut edges[first..][..length], &here[first..][..length]);
        for at in 0..length {
            edges[at] |= u8::from((here[at] != WALL) & (beyond[at] != WALL)) << direction as u8;
        }
    };
    join(Direction::East, 0, &here[1..]);
    join(Direction::West, 1, here);
    let (layer, row_in_layer) = (row / height, row % height);
    if row_in_layer > 0 {
        join(Direction::North, 0, cells(row - 1));
    }
    if row_in_layer + 1 < height {
        join(Direction::South, 0, cells(row + 1));
    }
    if layer > 0 {
        join(Direction::Up, 0, cells(row - height));
    }
    if layer + 1 < depth {
        join(Direction::Down, 0, cells(row + height));
    }
}
