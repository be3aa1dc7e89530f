//! The searches. They read only the graph, and none recurses.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::direction::Direction;
use super::graph::{Graph, Vertex};

/// Of all cheapest paths, the one that sorts first in the order N, S, E, W, U, D.
pub fn cheapest_path(graph: &mut Graph) -> Option<Vec<Direction>> {
    if Direction::ALL.iter().all(|&direction| graph.weight(direction) == graph.weight(Direction::North)) {
        mark_distances(graph)?;
        return Some(descend(graph, |from, _, to| {
            graph.mark(to) != 0 && next_mark(graph.mark(to)) == graph.mark(from)
        }));
    }
    let costs = costs_to_exit(graph);
    let cost = |vertex| costs[vertex as usize];
    (cost(graph.start) != UNREACHED)
        .then(|| descend(graph, |from, direction, to| cost(to) + graph.weight(direction) == cost(from)))
}

/// Walks from the start to the exit, always along the first edge that begins a cheapest path.
fn descend(graph: &Graph, is_on_course: impl Fn(Vertex, Direction, Vertex) -> bool) -> Vec<Direction> {
    let (mut here, mut path) = (graph.start, Vec::new());
    while here != graph.exit {
        let edge = graph.edges(here).find(|&(direction, to)| is_on_course(here, direction, to));
        let (direction, next) = edge.expect("a vertex was reached from a neighbour");
        path.push(direction);
        here = next;
    }
    path
}

/// Marks count 1, 2, 3, 1, … with the distance from the exit. That is enough to tell which
/// neighbours are nearer, since their distances differ by one at most.
fn next_mark(mark: u8) -> u8 {
    mark % 3 + 1
}

/// Breadth first from the exit, a level at a time. Gives `None` if that never reaches the start.
fn mark_distances(graph: &mut Graph) -> Option<()> {
    /// How many vertices are dealt with in the time that one takes to come from memory.
    const LOOKAHEAD: usize = 16;
    let (mut level, mut next_level) = (vec![graph.exit], Vec::new());
    let (mut width, mut mark) = (1, 1);
    graph.set_mark(graph.exit, mark);
    while graph.mark(graph.start) == 0 {
        if width == 0 {
            return None;
        }
        mark = next_mark(mark);
        next_level.resize(next_level.len().max(6 * width), 0);
        let (room, mut found) = (next_level.as_mut_slice(), 0);
        // The last to be found are still in the cache, so they go first.
        for (at, &vertex) in level[..width].iter().enumerate().rev() {
            graph.expect(level[at.saturating_sub(LOOKAHEAD)]);
            graph.mark_ends(vertex, mark, |next, is_new| {
                // Always written, and kept only if new: a branch here could not be predicted.
                room[found] = next;
                found += usize::from(is_new);
            });
        }
        width = found;
        std::mem::swap(&mut level, &mut next_level);
    }
    Some(())
}

pub const UNREACHED: u64 = u64::MAX;

/// What the cheapest path from each vertex costs: Dijkstra's search, backwards from the exit.
pub fn costs_to_exit(graph: &Graph) -> Vec<u64> {
    let mut costs = vec![UNREACHED; graph.vertex_count()];
    costs[graph.exit as usize] = 0;
    let mut queue = BinaryHeap::from([Reverse((0, graph.exit))]);
    while let Some(Reverse((cost, here))) = queue.pop() {
        if cost > costs[here as usize] {
            continue;
        }
        for (direction, next) in graph.edges(here) {
            let through_here = cost + graph.weight(direction.opposite());
            if through_here < costs[next as usize] {
                costs[next as usize] = through_here;
                queue.push(Reverse((through_here, next)));
            }
        }
    }
    costs
}

/// Depth first: enters the first neighbour never entered, and with none steps back.
pub fn first_path(graph: &mut Graph) -> Option<Vec<Direction>> {
    let (mut here, mut path) = (graph.start, Vec::new());
    graph.set_mark(here, 1);
    while here != graph.exit {
        here = match graph.edges(here).find(|&(_, next)| graph.set_mark(next, 1)) {
            Some((direction, next)) => {
                path.push(direction);
                next
            }
            None => graph.ends(here)[path.pop()?.opposite() as usize],
        };
    }
    Some(path)
}
