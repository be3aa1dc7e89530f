//! The two searches. They read only the graph, and neither recurses.

use rayon::prelude::*;

use super::graph::{Batch, Graph, Vertex};
use super::grid::Direction;

/// How many vertices have their lists fetched together.
const BATCH: usize = 256;
/// From this many vertices on, a level is worth sharing among threads: waiting for memory is most of its cost.
const WIDE_LEVEL: usize = 4096;

/// Finds each vertex's distance from the exit, then walks from the start, always to the first
/// neighbour that is nearer. Lists are in the order N, S, E, W, U, D, so of all shortest paths this
/// is the one that sorts first.
pub fn shortest_path(graph: &Graph) -> Option<Vec<Direction>> {
    let (distances, cost) = spread_from_exit(graph)?;
    let mut here = graph.start;
    let step = |left| {
        let nearer = graph.neighbours(here).iter().find(|&&next| distances.is(next, left));
        let next = *nearer.expect("a vertex was reached from a neighbour");
        graph.direction(std::mem::replace(&mut here, next), next)
    };
    Some((0..cost).rev().map(step).collect())
}

/// Breadth first, a level at a time, until it reaches the start. Also gives the start's distance.
fn spread_from_exit(graph: &Graph) -> Option<(Distances, u32)> {
    let mut distances = Distances::new(graph);
    let mut batch = Batch::with_capacity(BATCH);
    let (mut level, mut next_level) = (Vec::with_capacity(BATCH), Vec::with_capacity(BATCH));
    let mut distance = 0;
    level.push(graph.exit);
    distances.insert(graph.exit, distance);
    while !distances.is(graph.start, distance) {
        if level.is_empty() {
            return None;
        }
        distance += 1;
        let is_wide = level.len() >= WIDE_LEVEL && rayon::current_num_threads() > 1;
        let mut parts = if is_wide { unreached_neighbours(graph, &level, &distances) } else { Vec::new() };
        let mut reach = |vertices: &mut [Vertex]| {
            next_level.extend_from_slice(keep(vertices, |vertex| distances.insert(vertex, distance)));
        };
        if is_wide {
            parts.iter_mut().for_each(|part| reach(part));
        } else {
            level.chunks(BATCH).for_each(|vertices| reach(graph.neighbours_of_all(vertices, &mut batch)));
        }
        std::mem::swap(&mut level, &mut next_level);
        next_level.clear();
    }
    Some((distances, distance))
}

/// Fetches a level's lists in parallel. A vertex may be in several of the parts.
fn unreached_neighbours(graph: &Graph, level: &[Vertex], distances: &Distances) -> Vec<Vec<Vertex>> {
    let fetch = |batch: &mut Batch, vertices| {
        keep(graph.neighbours_of_all(vertices, batch), |vertex| distances.is_unreached(vertex)).to_vec()
    };
    level.par_chunks(BATCH).with_min_len(4).map_init(|| Batch::with_capacity(BATCH), fetch).collect()
}

/// As `Vec::retain`, but it moves every vertex, to spare a branch that cannot be predicted.
fn keep(vertices: &mut [Vertex], mut wanted: impl FnMut(Vertex) -> bool) -> &mut [Vertex] {
    let mut kept = 0;
    for at in 0..vertices.len() {
        let vertex = vertices[at];
        vertices[kept] = vertex;
        kept += usize::from(wanted(vertex));
    }
    &mut vertices[..kept]
}

/// Depth first: enters the first neighbour never entered, and with none steps back.
pub fn first_path(graph: &Graph) -> Option<Vec<Direction>> {
    let mut entered = vec![false; graph.vertex_count()];
    entered[graph.start as usize] = true;
    let mut stack = vec![graph.start];
    loop {
        let here = *stack.last()?;
        if here == graph.exit {
            return Some(stack.windows(2).map(|edge| graph.direction(edge[0], edge[1])).collect());
        }
        match graph.neighbours(here).iter().find(|&&next| !entered[next as usize]) {
            Some(&next) => {
                entered[next as usize] = true;
                stack.push(next);
            }
            None => drop(stack.pop()),
        }
    }
}

/// Two bits for each vertex, so that a large maze's stay in the processor's cache: 0 until it is
/// reached, then 1 plus its distance modulo 3. That is enough to tell which neighbours are nearer,
/// since their distances differ by one at most.
struct Distances(Vec<u32>);

impl Distances {
    fn new(graph: &Graph) -> Self {
        Self(vec![0; graph.vertex_count().div_ceil(16)])
    }

    /// The vertex's word, and the place of its bits there.
    fn place(vertex: Vertex) -> (usize, u32) {
        (vertex as usize / 16, vertex % 16 * 2)
    }

    fn is_unreached(&self, vertex: Vertex) -> bool {
        let (word, shift) = Self::place(vertex);
        self.0[word] >> shift & 3 == 0
    }

    fn is(&self, vertex: Vertex, distance: u32) -> bool {
        let (word, shift) = Self::place(vertex);
        self.0[word] >> shift & 3 == 1 + distance % 3
    }

    /// Says whether the vertex is new. One that is not keeps its distance.
    fn insert(&mut self, vertex: Vertex, distance: u32) -> bool {
        let (word, shift) = Self::place(vertex);
        let new = self.is_unreached(vertex);
        self.0[word] |= (u32::from(new) * (1 + distance % 3)) << shift;
        new
    }
}
