//! The true search, as moves forward and back. Each line of a trace is about one of them.

use std::convert::Infallible;

use crate::maze::flat::grid::{Direction, Grid, HANDOUT_ORDER, Order, Position};
use crate::maze::flat::search::{Frame, Sink, Step, search};
use crate::results::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Forward,
    Back,
}

#[derive(Clone, Copy)]
pub struct Event {
    pub way: Way,
    /// `None` as the search begins.
    pub from: Option<Position>,
    /// `None` as it gives up.
    pub to: Option<Position>,
    /// On the way forward, the moves that are kept for later.
    pub left: Option<Frame>,
    /// The moves on offer at `to`, unless that is the target.
    pub ahead: Option<Frame>,
    /// It goes to, or comes back from, a cell that was reached another way after the move was listed. A program
    /// may make such a move, skip it or drop it from its list.
    pub is_stale: bool,
}

impl Event {
    pub fn is_goal(&self) -> bool {
        self.way == Way::Forward && self.ahead.is_none()
    }

    /// Whether every trace must show it.
    pub fn is_advance(&self) -> bool {
        self.way == Way::Forward && self.from.is_some() && !self.is_stale
    }

    /// The handout has two lines for most events, and this is the one that ends it.
    pub fn last_line(&self) -> Action {
        match self.way {
            Way::Forward if self.is_goal() => Action::Goal,
            Way::Forward => Action::Visit,
            Way::Back if self.to.is_some() => Action::Revisit,
            Way::Back => Action::NoSolution,
        }
    }

    pub fn heading(&self) -> Option<Direction> {
        let (from, to) = (self.from?, self.to?);
        HANDOUT_ORDER.into_iter().find(|&direction| from.toward(direction) == to)
    }
}

pub struct Search {
    pub events: Vec<Event>,
    /// The maze with its marks.
    pub marked: Grid,
    pub reaches_target: bool,
    /// For each cell, the index of the event that first enters it.
    entries: Vec<Option<u32>>,
}

impl Search {
    pub fn new(grid: &Grid, order: Order) -> Self {
        let mut marked = grid.clone();
        let mut recorder = Recorder { grid, events: Vec::new(), entries: vec![None; grid.cells().len()], left: None };
        let Ok(reaches_target) = search(&mut marked, order, &mut recorder);
        Self { events: recorder.events, marked, reaches_target, entries: recorder.entries }
    }

    pub fn entry(&self, at: Position) -> Option<usize> {
        self.marked.get(at).and_then(|_| self.entries[self.marked.offset(at)]).map(|entry| entry as usize)
    }

    pub fn was_entered(&self, at: Position, before: usize) -> bool {
        self.entry(at).is_some_and(|entry| entry < before)
    }

    /// The cells on the stack after an event, from the top down.
    pub fn stack(&self, event: usize) -> impl Iterator<Item = Position> {
        let Event { way, from, to, .. } = self.events[event];
        let (top, below) = if way == Way::Forward { (to, from) } else { (None, to) };
        top.into_iter().chain(std::iter::successors(below, |&at| self.events[self.entry(at)?].from))
    }
}

struct Recorder<'a> {
    grid: &'a Grid,
    events: Vec<Event>,
    entries: Vec<Option<u32>>,
    left: Option<Frame>,
}

impl Recorder<'_> {
    fn forward(&mut self, to: Position, ahead: Option<Frame>) {
        let (entry, left) = (&mut self.entries[self.grid.offset(to)], self.left);
        let is_stale = entry.is_some();
        entry.get_or_insert(self.events.len() as u32);
        self.events.push(Event {
            way: Way::Forward,
            from: left.map(|left| left.at),
            to: Some(to),
            left,
            ahead,
            is_stale,
        });
    }

    fn back(&mut self, from: Option<Position>, ahead: Option<Frame>) {
        let is_stale = self.events.last().is_some_and(|last| last.is_stale && last.way == Way::Forward);
        self.events.push(Event { way: Way::Back, from, to: ahead.map(|ahead| ahead.at), left: None, ahead, is_stale });
    }
}

impl Sink for Recorder<'_> {
    type Error = Infallible;

    fn step(&mut self, step: Step) -> Result<(), Infallible> {
        match step {
            Step::Next { from, .. } => self.left = Some(*from),
            Step::Visit(frame) => self.forward(frame.at, Some(*frame)),
            Step::Goal(target) => self.forward(target, None),
            Step::Backtrack { from, to } => self.back(Some(from), Some(*to)),
            Step::NoSolution => self.back(self.events[0].to, None),
        }
        Ok(())
    }
}
