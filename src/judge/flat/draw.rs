//! A flat maze and two searches of it, as a picture.

use crate::maze::flat::grid::{Grid, Position};
use crate::maze::flat::search::{self, Frame};
use crate::maze::flat::transcript::step_text;
use crate::read::flat::{Claim, Difference, Event, Reading, Search, Step, Way};
use crate::results::{Action, Cell, Drawing, MAX_DRAWN_CELLS, MAX_FOLLOWED_STEPS, Misdrawn, Picture, Route, TraceStep};

const MAX_DRAWN_MOVES: usize = 8;

/// Draws a program's steps beside the right ones.
pub fn beside_the_search(
    grid: &Grid,
    reading: &Reading,
    mark: Option<Position>,
    mark_step: Option<usize>,
    wrong_cells: &[Difference],
) -> Picture {
    if grid.cells().len() > MAX_DRAWN_CELLS {
        return Picture::TooLarge { cells: grid.cells().len() };
    }
    let misdrawn = |place: &Difference| Misdrawn {
        at: cell(place.at),
        expected: place.expected.map(|tile| grid.handout().shown(tile).into()),
        actual: place.found.map(|(glyph, _)| glyph),
    };
    let mut drawing = drawing(grid, true_route(grid), printed_route(grid, reading));
    drawing.misdrawn = wrong_cells.iter().map(misdrawn).collect();
    drawing.marked(mark.map(cell), mark_step)
}

pub fn drawing(grid: &Grid, expected: Route, actual: Route) -> Drawing {
    let rows = grid.rows().map(|row| String::from_utf8_lossy(row).into_owned()).collect();
    Drawing::new(grid.handout(), vec![rows], expected, actual)
}

pub fn cell(at: Position) -> Cell {
    [0, at.row.cast_signed(), at.col.cast_signed()]
}

/// One of the handout's lines about an event.
pub fn handouts_line(event: &Event, line: Action, origin: u32) -> String {
    let step = match (line, event) {
        (Action::Next, Event { left: Some(from), to: Some(to), .. }) => search::Step::Next { from, to: *to },
        (_, Event { way: Way::Back, from: Some(from), ahead: Some(to), .. }) => {
            search::Step::Backtrack { from: *from, to }
        }
        (_, Event { ahead: Some(frame), .. }) => search::Step::Visit(frame),
        (_, Event { to: Some(target), .. }) => search::Step::Goal(*target),
        _ => search::Step::NoSolution,
    };
    let text = step_text(step, origin);
    let mut lines = text.lines();
    if line == Action::Backtrack { lines.next() } else { lines.last() }.unwrap_or_default().into()
}

fn true_route(grid: &Grid) -> Route {
    let (handout, search) = (grid.handout(), Search::new(grid, grid.handout().order));
    let moves = |frame: Option<Frame>| frame.map(|frame| frame.moves().map(cell).collect());
    let steps = search.events.iter().flat_map(|event| {
        let first = match event.way {
            Way::Forward => event.left.map(|_| (Action::Next, event.left)),
            Way::Back => event.to.map(|_| (Action::Backtrack, None)),
        };
        first.into_iter().chain([(event.last_line(), event.ahead)]).map(|(action, frame)| TraceStep {
            action,
            at: event.to.map(cell),
            moves: moves(frame),
            text: handouts_line(event, action, handout.origin),
        })
    });
    let mut cells: Vec<_> = search.stack(search.events.len() - 1).map(cell).collect();
    cells.reverse();
    Route { cells, steps: steps.collect(), ..Route::default() }
}

/// The steps as a reader would take them, however wrong, and then the last word.
pub fn printed_route(grid: &Grid, reading: &Reading) -> Route {
    let apparent = |at: Position| cell(reading.notation.apparent(at, grid.handout()));
    let (mut stack, mut steps) = (Vec::new(), Vec::new());
    for step in reading.steps.iter().take(MAX_FOLLOWED_STEPS) {
        let (action, at, moves) = replay(step, &mut stack, grid);
        let moves = moves.map(|moves| moves.into_iter().take(MAX_DRAWN_MOVES).map(apparent).collect());
        let action = if reading.arrives == Some(step.line) { Action::Goal } else { action };
        steps.push(TraceStep { action, at: at.map(apparent), moves, text: reading.quote(step.line) });
    }
    let gives_up = reading.gives_up.certain().map(|&line| (Action::NoSolution, line));
    let arrives = reading.arrives.filter(|&line| reading.steps.iter().all(|step| step.line != line));
    if let Some((action, line)) = gives_up.or(Some(Action::Goal).zip(arrives)) {
        stack.retain(|_| action == Action::Goal);
        steps.push(TraceStep { action, at: None, moves: None, text: reading.quote(line) });
    }
    let cut = reading.steps.len() > MAX_FOLLOWED_STEPS || reading.may_lack_steps();
    Route { cells: stack.into_iter().map(apparent).collect(), steps, cut, ..Route::default() }
}

/// What a step does to the program's own stack: its action, its cell and its list.
fn replay(step: &Step, stack: &mut Vec<Position>, grid: &Grid) -> (Action, Option<Position>, Option<Vec<Position>>) {
    let named = step.claims.iter().find_map(|claim| if let Claim::From(from) = claim { Some(*from) } else { None });
    let from = named.or(stack.last().copied()).unwrap_or_else(|| grid.find_start_and_target().0);
    let reached = |claim: &Claim| match claim {
        Claim::To(to) => Some(*to),
        Claim::Stack(cells) => cells.last().copied(),
        _ => None,
    };
    let headed = |claim: &Claim| if let Claim::Heading(heading) = claim { Some(from.toward(*heading)) } else { None };
    let to = step.claims.iter().find_map(reached).or_else(|| step.claims.iter().find_map(headed));
    let Some(to) = to else {
        if step.way == Some(Way::Back) {
            stack.pop_if(|top| *top == from);
            return (Action::DeadEnd, Some(from), None);
        }
        stack.extend(named.filter(|from| !stack.contains(from)));
        return (Action::Visit, Some(from), None);
    };
    if stack.is_empty() && step.claims.iter().any(|claim| matches!(claim, Claim::From(_) | Claim::Heading(_))) {
        stack.push(from);
    }
    let depth = stack.iter().rposition(|&at| at == to);
    let list = step.claims.iter().find_map(|claim| match claim {
        Claim::Ahead(moves) => Some((false, moves.iter().map(|next| next.from(to)).collect())),
        Claim::Left(moves) if step.phrase.is_some() => Some((true, moves.iter().map(|next| next.from(from)).collect())),
        _ => None,
    });
    let is_back = step.way.map_or(depth.is_some(), |way| way == Way::Back);
    let action = match list {
        Some((true, _)) => Action::Next,
        Some(_) if is_back => Action::Revisit,
        _ if is_back => Action::Backtrack,
        _ => step.phrase.unwrap_or(Action::Visit),
    };
    stack.truncate(depth.unwrap_or(stack.len()));
    stack.push(to);
    (action, Some(to), list.map(|(_, moves)| moves))
}
