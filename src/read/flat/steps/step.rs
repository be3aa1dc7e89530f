//! What a line of a trace says, and where in a search it is true.

use super::events::{Event, Search, Way};
use crate::maze::flat::grid::{Direction, Position};
use crate::maze::flat::search::Frame;
use crate::results::Action;

#[derive(Clone, Debug)]
pub struct Step {
    /// `None` for a kind of line that is printed both ways.
    pub way: Option<Way>,
    /// The first says which event it is about. A bare "dead end" has none.
    pub claims: Vec<Claim>,
    /// Which kind of line it is. An event has one of each kind at most.
    pub kind: usize,
    /// Which of the handout's own lines it is, if it is in those words.
    pub phrase: Option<Action>,
    pub line: usize,
}

#[derive(Clone, Debug)]
pub enum Claim {
    From(Position),
    To(Position),
    Heading(Direction),
    /// The moves at the cell that is reached.
    Ahead(Vec<Move>),
    /// The moves at the cell that is left, without and with the one that is taken.
    Left(Vec<Move>),
    Offered(Vec<Move>),
    /// From the start onward.
    Stack(Vec<Position>),
}

#[derive(Clone, Copy, Debug)]
pub enum Move {
    To(Position),
    Toward(Direction),
}

impl Move {
    pub fn cell(self) -> Option<Position> {
        if let Self::To(at) = self { Some(at) } else { None }
    }

    pub fn from(self, at: Position) -> Position {
        match self {
            Self::To(to) => to,
            Self::Toward(direction) => at.toward(direction),
        }
    }
}

impl Claim {
    /// Where the search has no such thing to speak of, as with the target's moves, anything may be said.
    pub fn is_true(&self, search: &Search, index: usize) -> bool {
        let event = &search.events[index];
        let is_stale = |at: Position| search.was_entered(at, index);
        let lists = |moves: &[Move], frame: Frame| {
            let mut printed = moves.iter().map(|next| next.from(frame.at)).peekable();
            frame.moves().all(|to| printed.next_if_eq(&to).is_some() || is_stale(to)) && printed.peek().is_none()
        };
        match self {
            Self::From(from) => event.from.is_none_or(|truth| truth == *from),
            Self::To(to) => event.to.is_none_or(|truth| truth == *to),
            Self::Heading(heading) => event.heading().is_none_or(|truth| truth == *heading),
            Self::Ahead(moves) => event.ahead.is_none_or(|frame| lists(moves, frame)),
            Self::Left(moves) => event.left.map_or(moves.is_empty(), |frame| lists(moves, frame)),
            Self::Offered(moves) => event.left.is_some_and(|frame| {
                let taken = moves.iter().position(|next| Some(next.from(frame.at)) == event.to);
                taken.is_some_and(|taken| {
                    moves[..taken].iter().all(|next| is_stale(next.from(frame.at))) && lists(&moves[taken + 1..], frame)
                })
            }),
            Self::Stack(cells) => {
                let is_stack = |skipped| search.stack(index).skip(skipped).eq(cells.iter().rev().copied());
                is_stack(0) || (event.is_goal() && is_stack(1))
            }
        }
    }

    /// The cells that it names in numbers.
    pub fn cells(&self) -> Vec<Position> {
        match self {
            Self::From(at) | Self::To(at) => vec![*at],
            Self::Heading(_) => Vec::new(),
            Self::Ahead(moves) | Self::Left(moves) | Self::Offered(moves) => {
                moves.iter().filter_map(|next| next.cell()).collect()
            }
            Self::Stack(cells) => cells.clone(),
        }
    }

    /// Whether it says something of this event, and so can show that a line is about it.
    fn bears_on(&self, event: &Event) -> bool {
        match self {
            Self::From(_) | Self::Left(_) | Self::Offered(_) => event.from.is_some(),
            Self::To(_) | Self::Stack(_) => true,
            Self::Heading(_) => event.heading().is_some(),
            Self::Ahead(_) => event.ahead.is_some(),
        }
    }

    /// Whether it shows where a move leads.
    fn shows_move(&self) -> bool {
        matches!(self, Self::To(_) | Self::Heading(_) | Self::Offered(_) | Self::Stack(_))
    }
}

impl Step {
    /// Whether it could be about this event, whatever else it says.
    pub fn is_about(&self, search: &Search, index: usize) -> bool {
        let event = &search.events[index];
        self.way.is_none_or(|way| way == event.way)
            && self.claims.first().is_none_or(|claim| claim.bears_on(event) && claim.is_true(search, index))
    }

    pub fn is_true(&self, search: &Search, index: usize) -> bool {
        self.is_about(search, index) && self.claims.iter().skip(1).all(|claim| claim.is_true(search, index))
    }

    fn names_a_cell(&self) -> bool {
        self.claims.iter().any(|claim| matches!(claim, Claim::From(_) | Claim::To(_) | Claim::Stack(_)))
    }
}

/// Steps, each set against the earliest event that it can be about.
pub struct Placing {
    /// For each step up to the first that fits nowhere, its event. A bare step that fits nowhere is passed over.
    pub events: Vec<Option<usize>>,
    /// For each event: whether a step is about it, and whether the trace shows where it leads.
    pub is_told: Vec<bool>,
    pub is_shown: Vec<bool>,
}

impl Placing {
    pub fn of<'a>(steps: impl IntoIterator<Item = &'a Step>, search: &Search) -> Self {
        let count = search.events.len();
        let mut placing = Self { events: Vec::new(), is_told: vec![false; count], is_shown: vec![false; count] };
        let (mut current, mut kinds) = (0, Vec::new());
        for step in steps {
            let found = placing.find(step, search, current, kinds.contains(&step.kind));
            let Some(index) = found else {
                if step.claims.is_empty() {
                    placing.events.push(None);
                    continue;
                }
                break;
            };
            if std::mem::replace(&mut current, index) != index {
                kinds.clear();
            }
            kinds.push(step.kind);
            placing.events.push(Some(index));
            placing.is_told[index] = true;
            placing.is_shown[index] |=
                step.claims.iter().any(Claim::shows_move) || search.events[index].way == Way::Back;
            // To say where a move is from is to say where the one before it led.
            if index > 0 && step.claims.iter().any(|claim| matches!(claim, Claim::From(_))) {
                let before = search.events[..index].iter().rposition(|event| !event.is_stale);
                placing.is_shown[before.unwrap_or(0)] = true;
            }
        }
        placing
    }

    fn find(&self, step: &Step, search: &Search, current: usize, is_repeat: bool) -> Option<usize> {
        for index in current + usize::from(is_repeat)..search.events.len() {
            let event = &search.events[index];
            let is_from_nowhere = event.is_stale && event.way == Way::Back && !self.is_told[index - 1];
            // Anything may be said of where the search goes as it gives up, so only when that is next.
            let is_far_end =
                event.to.is_none() && search.events[current + 1..index.max(current + 1)].iter().any(Event::is_advance);
            if step.is_true(search, index) && (step.names_a_cell() || !is_from_nowhere) && !is_far_end {
                return Some(index);
            }
            if step.claims.is_empty() && index > current && event.is_advance() {
                return None;
            }
        }
        None
    }

    /// The event that the last step is about.
    pub fn last(&self) -> Option<usize> {
        self.events.iter().rev().flatten().next().copied()
    }

    /// Whether the steps got to the target, after which a program may sum up as it likes.
    pub fn has_arrived(&self, search: &Search) -> bool {
        self.last().is_some_and(|last| search.events[last].is_goal())
    }

    /// The first move forward that the trace does not show.
    pub fn first_hidden_advance(&self, search: &Search) -> Option<usize> {
        (0..search.events.len()).find(|&index| search.events[index].is_advance() && !self.is_shown[index])
    }

    /// The runs of moves back that the search goes on from, and whether the trace shows each.
    pub fn retreats(&self, search: &Search) -> Vec<bool> {
        let (mut retreats, mut open) = (Vec::new(), None::<bool>);
        for (event, &is_shown) in search.events.iter().zip(&self.is_shown) {
            match event.way {
                Way::Back if !event.is_stale || open.is_some() => open = Some(open == Some(true) || is_shown),
                Way::Forward if !event.is_stale => retreats.extend(open.take()),
                _ => {}
            }
        }
        retreats
    }
}
