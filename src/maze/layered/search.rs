//! The two searches. They read only the graph, and neither recurses.

use super::graph::{Graph, Vertex};
use super::grid::Direction;

/// Breadth first. Lists are read in the order N, S, E, W, U, D and a vertex keeps the first parent
/// to reach it, so of all shortest paths this finds the one that sorts first.
pub fn shortest_path(graph: &Graph) -> Option<Vec<Direction>> {
    let mut seen = VertexSet::new(graph);
    // `parents[i]` is the place in the queue of the vertex that reached `queue[i]`.
    let mut queue = vec![0; graph.vertex_count() + 1];
    let mut parents = vec![0; graph.vertex_count() + 1];
    queue[0] = graph.start;
    seen.insert(graph.start);
    let (mut head, mut tail) = (0, 1);
    while queue[head] != graph.exit {
        for &next in graph.neighbours(queue[head]) {
            // Written always and kept only if new, to spare a branch that cannot be predicted.
            (queue[tail], parents[tail]) = (next, head as u32);
            tail += usize::from(seen.insert(next));
        }
        head += 1;
        if head == tail {
            return None;
        }
    }
    let mut path = Vec::new();
    while head != 0 {
        let parent = parents[head] as usize;
        path.push(graph.direction(queue[parent], queue[head]));
        head = parent;
    }
    path.reverse();
    Some(path)
}

/// Depth first: enters the first neighbour never entered, and with none steps back.
pub fn first_path(graph: &Graph) -> Option<Vec<Direction>> {
    let mut entered = VertexSet::new(graph);
    entered.insert(graph.start);
    let mut stack = vec![graph.start];
    loop {
        let here = *stack.last()?;
        if here == graph.exit {
            return Some(stack.windows(2).map(|edge| graph.direction(edge[0], edge[1])).collect());
        }
        match graph.neighbours(here).iter().find(|&&next| entered.insert(next)) {
            Some(&next) => stack.push(next),
            None => drop(stack.pop()),
        }
    }
}

/// A bit for each vertex, so that a large maze's set stays in the processor's cache.
struct VertexSet(Vec<u64>);

impl VertexSet {
    fn new(graph: &Graph) -> Self {
        Self(vec![0; graph.vertex_count().div_ceil(64)])
    }

    /// Says whether the vertex is new.
    #[inline]
    fn insert(&mut self, vertex: Vertex) -> bool {
        let (word, bit) = (&mut self.0[vertex as usize / 64], 1 << (vertex % 64));
        let new = *word & bit == 0;
        *word |= bit;
        new
    }
}
