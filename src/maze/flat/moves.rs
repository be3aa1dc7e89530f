//! The moves left to try from one cell: a singly linked list with a head and a tail.

use super::direction::Direction;

/// A cell has four neighbours at most, so the nodes live in the list and a link is an index.
type Link = u8;

const NIL: Link = 4;

#[derive(Clone, Copy, Debug)]
struct Node {
    direction: Direction,
    next: Link,
}

#[derive(Clone, Copy, Debug)]
pub struct MoveList {
    nodes: [Node; 4],
    head: Link,
    tail: Link,
}

impl MoveList {
    pub const EMPTY: Self = Self { nodes: [Node { direction: Direction::Up, next: NIL }; 4], head: NIL, tail: NIL };

    /// Each direction has its own node, and may be added once.
    pub fn push_back(&mut self, direction: Direction) {
        let link = direction as Link;
        self.nodes[usize::from(link)] = Node { direction, next: NIL };
        match self.nodes.get_mut(usize::from(self.tail)) {
            Some(last) => last.next = link,
            None => self.head = link,
        }
        self.tail = link;
    }

    #[inline]
    pub fn pop_front(&mut self) -> Option<Direction> {
        let first = *self.nodes.get(usize::from(self.head))?;
        self.head = first.next;
        if self.head == NIL {
            self.tail = NIL;
        }
        Some(first.direction)
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Direction> {
        let node = |link: Link| self.nodes.get(usize::from(link));
        std::iter::successors(node(self.head), move |current| node(current.next)).map(|node| node.direction)
    }
}
