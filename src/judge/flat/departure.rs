//! Finds the first place where printed steps leave a search.

use crate::maze::flat::grid::{DEAD_END, FLOOR, Position};
use crate::read::flat::{Claim, Event, Placing, Search, Step, Way};
use crate::results::Action;

#[derive(Clone, Copy)]
pub struct Departure {
    /// The index of the step, which is past the end if the steps stop short.
    pub step: usize,
    /// The event that should come there, and which of the handout's lines about it. `None` after the search.
    pub due: Option<(usize, Action)>,
    /// Where the search is.
    pub at: Position,
}

impl Departure {
    /// At a step that is true as the program means it.
    pub fn in_writing(step: usize, steps: &[Step], placing: &Placing, search: &Search) -> Self {
        let index = placing.events.get(step).copied().flatten().unwrap_or(0);
        let event = &search.events[index];
        Self {
            step,
            due: Some((index, line_like(&steps[step], event))),
            at: event.to.or(event.from).unwrap_or_default(),
        }
    }
}

/// Which of the handout's lines about an event a step stands for.
fn line_like(step: &Step, event: &Event) -> Action {
    let is_next = step.claims.iter().any(|claim| matches!(claim, Claim::Left(_) | Claim::Offered(_)));
    step.phrase.unwrap_or(if is_next { Action::Next } else { event.last_line() })
}

/// Every step must be true, and every move forward must be shown.
pub fn follow(steps: &[Step], search: &Search) -> Result<Placing, Departure> {
    let placing = Placing::of(steps, search);
    let placed = placing.events.len();
    let first_beyond = |event: usize| placing.events.iter().position(|&other| other > Some(event)).unwrap_or(placed);
    let skips_move = placing.first_hidden_advance(search).map(first_beyond);
    let skips_line = LINES.into_iter().filter_map(|phrase| {
        let event = first_without(phrase, steps, &placing, search)?;
        let is_later = |(step, &other): (&Step, &Option<usize>)| {
            other > Some(event)
                || (other == Some(event) && step.phrase.is_some_and(|own| own != phrase) && opens_event(phrase))
        };
        Some(steps.iter().zip(&placing.events).position(is_later).unwrap_or(placed))
    });
    let leaves_path = |step: &Step| {
        let is_off_path = |at: &Position| search.marked.get(*at).is_none_or(|cell| [FLOOR, DEAD_END].contains(&cell));
        step.claims.iter().any(|claim| matches!(claim, Claim::To(at) if is_off_path(at)))
    };
    let is_false = match placing.has_arrived(search) {
        true => (placed..steps.len())
            .find(|&step| leaves_path(&steps[step]) || steps[step].phrase.is_some_and(|phrase| phrase != Action::Goal)),
        false => (placed < steps.len()).then_some(placed),
    };
    let is_out_of_turn = (1..placed).find(|&step| {
        let [before, own] = [step - 1, step].map(|step| steps[step].phrase.map(opens_event));
        placing.events[step] == placing.events[step - 1] && (before, own) == (Some(false), Some(true))
    });
    match skips_line.chain(skips_move).chain(is_false).chain(is_out_of_turn).min() {
        Some(step) => Err(departure_at(step, steps, &placing, search)),
        None => Ok(placing),
    }
}

const LINES: [Action; 4] = [Action::Next, Action::Visit, Action::Backtrack, Action::Revisit];

fn opens_event(phrase: Action) -> bool {
    matches!(phrase, Action::Next | Action::Backtrack)
}

/// One of the handout's lines that is printed at one event must be printed at all that are like it.
fn first_without(phrase: Action, steps: &[Step], placing: &Placing, search: &Search) -> Option<usize> {
    let sort_of = |index: usize| {
        let event = &search.events[index];
        let mut moves = event.ahead.iter().flat_map(|frame| frame.moves()).peekable();
        let is_empty = moves.peek().is_none();
        let is_due = match phrase {
            Action::Next => event.is_advance(),
            Action::Visit => event.way == Way::Forward && !event.is_goal() && (index > 0 || !placing.is_told[0]),
            _ => {
                event.way == Way::Back
                    && event.to.is_some()
                    && (is_empty || moves.any(|to| !search.was_entered(to, index)))
            }
        };
        let is_tip = phrase == Action::Backtrack && index > 0 && search.events[index - 1].way == Way::Forward;
        let is_plain = if phrase == Action::Next { event.is_goal() } else { is_empty };
        (is_due && !event.is_stale).then_some(usize::from(is_plain) + 2 * usize::from(is_tip))
    };
    let mut has_line = vec![false; search.events.len()];
    let mut is_usual = [false; 4];
    let own = steps.iter().zip(&placing.events).filter(|(step, _)| step.phrase == Some(phrase));
    for &event in own.flat_map(|(_, event)| event) {
        has_line[event] = true;
        sort_of(event).into_iter().for_each(|sort| is_usual[sort] = true);
    }
    (0..search.events.len()).find(|&event| !has_line[event] && sort_of(event).is_some_and(|sort| is_usual[sort]))
}

fn departure_at(step: usize, steps: &[Step], placing: &Placing, search: &Search) -> Departure {
    let before: Vec<_> =
        steps.iter().zip(&placing.events).take(step).filter_map(|(step, event)| Some((step, (*event)?))).collect();
    let current = before.last().map(|&(_, event)| event);
    let told = || before.iter().rev().take_while(|(_, event)| Some(*event) == current).map(|(step, _)| step);
    let uses = |phrase| steps.iter().any(|step| step.phrase == Some(phrase));
    let first = current.map_or(0, |current| current + 1);
    let next = (first..search.events.len()).find(|&index| !search.events[index].is_stale);

    let printed = steps.get(step).filter(|printed| !printed.claims.is_empty());
    let is_new = printed.is_some_and(|printed| told().all(|other| other.kind != printed.kind));
    let mut in_reach = current
        .filter(|_| is_new)
        .into_iter()
        .chain(first..next.map_or(first, |next| next.max(1) + 1).min(search.events.len()));
    let about = printed
        .and_then(|printed| in_reach.find(|&index| printed.is_about(search, index) && !printed.is_true(search, index)));
    let is_half_told = current.is_some_and(|current| {
        let second = search.events[current].last_line();
        uses(second) && told().all(|step| step.phrase.is_some_and(opens_event))
    });
    let due = match (about.zip(printed), current.filter(|_| is_half_told)) {
        (Some((index, printed)), _) => Some((index, line_like(printed, &search.events[index]))),
        (None, Some(current)) => Some((current, search.events[current].last_line())),
        (None, None) => next.map(|index| match search.events[index] {
            Event { way: Way::Back, to: Some(_), .. } => (index, Action::Backtrack),
            Event { left: Some(_), .. } if uses(Action::Next) => (index, Action::Next),
            event => (index, event.last_line()),
        }),
    };
    let here = &search.events[about.or(current).unwrap_or(0)];
    Departure { step, due, at: here.to.or(here.from).unwrap_or_default() }
}
