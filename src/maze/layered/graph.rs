//! The maze as adjacency lists.

use std::ops::Range;

use super::grid::{Direction, EXIT, Grid, START, Size, WALL};
use super::words::Words;

/// A cell's index in the grid. The limit on cells keeps vertices and edges within 32 bits.
pub type Vertex = u32;

/// The longest list. Every list is copied as a block of this length, and what is too much is
/// overwritten by the next. On a random maze that is much faster than a branch for each edge.
const BLOCK: usize = 6;

/// All the lists lie end to end in `targets`; that of vertex `v` is `offsets[v]..offsets[v + 1]`.
/// Each is in the order N, S, E, W, U, D, and a wall's is empty. At least a block is spare at the end.
pub struct Graph {
    offsets: Words,
    targets: Words,
    size: Size,
    pub start: Vertex,
    pub exit: Vertex,
}

impl Graph {
    pub fn new(grid: &Grid) -> Self {
        let Size { width, height, depth } = grid.size;
        let shapes = shapes(grid.size);
        let open_cells = grid.cells.len() - memchr::memchr_iter(WALL, &grid.cells).count();

        // Room for the most edges there can be. Pages that are never written cost no memory.
        let most_neighbours: usize = [width, height, depth].iter().map(|&side| (side - 1).min(2)).sum();
        let mut targets = Words::zeroed(open_cells * most_neighbours + BLOCK);
        let mut offsets = Words::zeroed(grid.cells.len() + 1);
        let mut sides = vec![0; width];
        let (lists, mut edges) = (&mut *targets, 0);
        for (row, list_ends) in offsets[1..].chunks_exact_mut(width).enumerate() {
            open_sides(grid, row, &mut sides);
            for ((vertex, &open), list_end) in ((row * width) as Vertex..).zip(&sides).zip(list_ends) {
                let (steps, length) = &shapes[usize::from(open) % shapes.len()];
                lists[edges..edges + BLOCK].copy_from_slice(&steps.map(|step| vertex.wrapping_add(step)));
                edges += length;
                *list_end = edges as u32;
            }
        }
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

    /// The lists of several vertices, end to end in `batch`.
    ///
    /// On a large maze nearly every list is a cache miss. In two short loops with no branch to
    /// mispredict, the processor waits for many of them at once.
    pub fn neighbours_of_all<'a>(&self, vertices: &[Vertex], batch: &'a mut Batch) -> &'a mut [Vertex] {
        let (offsets, targets, Batch { spans, lists }) = (&*self.offsets, &*self.targets, batch);
        spans.clear();
        spans.extend(vertices.iter().map(|&vertex| offsets[vertex as usize]..offsets[vertex as usize + 1]));
        lists.resize(lists.len().max(vertices.len() * BLOCK), 0);
        let mut filled = 0;
        for span in spans {
            lists[filled..][..BLOCK].copy_from_slice(&targets[span.start as usize..][..BLOCK]);
            filled += (span.end - span.start) as usize;
        }
        &mut lists[..filled]
    }

    /// The move along an edge.
    pub fn direction(&self, from: Vertex, to: Vertex) -> Direction {
        let position = |vertex| self.size.position(vertex as usize);
        position(from).direction_to(position(to)).expect("an edge joins two neighbours")
    }
}

/// Room for `neighbours_of_all` to work in, reused from call to call.
pub struct Batch {
    spans: Vec<Range<u32>>,
    lists: Vec<Vertex>,
}

impl Batch {
    pub fn with_capacity(vertices: usize) -> Self {
        Self { spans: Vec::with_capacity(vertices), lists: Vec::with_capacity(vertices * BLOCK) }
    }
}

/// For each set of open sides, the steps from a vertex to its neighbours, and how many there are.
fn shapes(size: Size) -> [([u32; BLOCK], usize); 64] {
    let (row, layer) = (size.width as u32, (size.width * size.height) as u32);
    let steps = [row.wrapping_neg(), row, 1, 1u32.wrapping_neg(), layer.wrapping_neg(), layer];
    let mut shapes = [([0; BLOCK], 0); 64];
    for open in 1..shapes.len() {
        // The shape without the last open side, and then that side.
        let last = open.ilog2() as usize;
        let (mut list, length) = shapes[open - (1 << last)];
        list[length] = steps[last];
        shapes[open] = (list, length + 1);
    }
    shapes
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
