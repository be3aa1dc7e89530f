//! What a trace amounts to: the handout's search, a true search in another order, or neither.

use super::departure::{Departure, follow};
use super::findings::{Checked, Writer};
use super::order;
use crate::judge::judgement::{Brief, Cause};
use crate::maze::flat::direction::all_orders;
use crate::maze::flat::grid::{Grid, Order};
use crate::read::Seen;
use crate::read::flat::{Claim, Placing, Reading, Search};
use crate::results::Mistake;

/// Steps, set against the handout's search.
pub struct Trace {
    /// Where they leave it.
    pub departure: Option<Departure>,
    /// The orders of moves under which they are a whole, true search: the handout's alone, if that is one.
    pub orders: Vec<Order>,
}

/// Whether a solver that tries its moves in this order could have printed this.
pub fn allows(grid: &Grid, reading: &Reading, order: Order) -> bool {
    let is_cut_short = |departure: Departure| departure.step == reading.steps.len();
    matches!(reading.trace, Seen::Doubtful(_))
        || follow(&reading.steps, &Search::new(grid, order)).err().is_none_or(is_cut_short)
}

impl Trace {
    pub fn of(grid: &Grid, reading: &Reading, search: &Search) -> Self {
        let (right, departure) = (grid.handout().order, follow(&reading.steps, search).err());
        let others = all_orders(right).skip(1).filter(|_| !reading.steps.is_empty());
        let fitting = others.filter(|&order| follow(&reading.steps, &Search::new(grid, order)).is_ok());
        Self { departure, orders: if departure.is_some() { fitting.collect() } else { vec![right] } }
    }

    /// Also gives the index of the first step that is wrong. `own` is the search in its own order. Steps that we
    /// may have misread are called wrong only if `has_failed`: the result shows that the search did.
    pub fn check(
        &self,
        writer: Writer,
        search: &Search,
        own: &Search,
        has_failed: bool,
        brief: Brief,
    ) -> (Checked, Option<usize>) {
        let Some(departure) = self.departure.filter(|_| self.orders.is_empty()) else {
            return self.check_true_search(writer, search, own, brief);
        };
        let checked = match &writer.reading.trace {
            Seen::Doubtful(question) if !has_failed || writer.reading.steps.is_empty() => {
                Checked::doubtful(question.clone())
            }
            _ => Checked::wrong(writer.departure(Mistake::WrongStep, None, departure, search)),
        };
        (checked, Some(departure.step))
    }

    /// The steps are a true search, though perhaps in the wrong order, miswritten or with something left out.
    fn check_true_search(
        &self,
        writer: Writer,
        search: &Search,
        own: &Search,
        brief: Brief,
    ) -> (Checked, Option<usize>) {
        let Writer { grid, reading } = writer;
        let (handout, notation) = (grid.handout(), reading.notation);
        let placing = Placing::of(&reading.steps, own);
        let (mut checked, mut first_wrong) = (Checked::default(), None);

        let is_miswritten = |claim: &Claim| claim.cells().into_iter().any(|at| notation.apparent(at, handout) != at);
        let miswritten = reading.steps.iter().position(|step| step.claims.iter().any(is_miswritten));
        if let Some(line) = reading.may_explain_cells.map(|line| reading.excerpt(line).line) {
            checked.doubt =
                Some(format!("does line {line} of its output say how it numbers its cells? The handout's way differs"));
        } else if let Some(step) = miswritten {
            let miscount =
                format!("rows and columns are counted from {} instead of {}", notation.origin, handout.origin);
            let causes = [
                notation.swaps.then_some((
                    Mistake::SwappedCoordinates,
                    "cells are printed as (column,row) instead of (row,column)",
                )),
                notation.miscounts.then_some((Mistake::WrongStep, miscount.as_str())),
            ];
            let departure = Departure::in_writing(step, &reading.steps, &placing, own);
            let findings =
                causes.into_iter().flatten().map(|(kind, cause)| writer.departure(kind, Some(cause), departure, own));
            checked.findings.extend(findings);
            first_wrong = Some(step);
        }
        if let Some(departure) = self.departure {
            let is_named = |order: &Order| brief.causes.contains(&Cause::Order(*order));
            let named: Vec<_> = self.orders.iter().copied().filter(is_named).collect();
            let so_far = &reading.steps[..reading.steps.len().min(departure.step + 1)];
            let cause = (!named.is_empty()).then(|| order::describe(grid, &named, so_far));
            let kind = if cause.is_some() { Mistake::WrongOrder } else { Mistake::WrongStep };
            checked.findings.push(writer.departure(kind, cause.as_deref(), departure, search));
            first_wrong.get_or_insert(departure.step);
        }
        match &reading.gives_up {
            Seen::Absent if !own.reaches_target && reading.arrives.is_none() => {
                let message = "its steps are true, but it never says that there is no solution".into();
                let last = reading.steps.last().map(|step| step.line);
                checked.findings.push(writer.finding(Mistake::LeftUnsaid, last, None, message));
            }
            Seen::Doubtful(question) if checked.findings.is_empty() => checked.doubt = Some(question.clone()),
            _ if checked.findings.is_empty() && placing.retreats(own).contains(&false) => {
                checked.doubt = Some("its steps are true, but do they show the backtracking?".into());
            }
            _ => {}
        }
        (checked, first_wrong)
    }
}
