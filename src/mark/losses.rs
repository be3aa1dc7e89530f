//! Says where a criterion's lost marks went.

use tiny_sort::stable::sort_by;

use crate::results::{Criterion, Loss, Mistake, Outcome, Run, Settled};

/// Divides `lost` among the reasons for these shortfalls, in tenths that add up to it. The largest comes first.
pub fn losses(lost: f64, shortfalls: &[(Option<usize>, f64)], runs: &[Run], criterion: &Criterion) -> Vec<Loss> {
    let (mut losses, whole) = (Vec::<Loss>::new(), shortfalls.iter().map(|(_, part)| part).sum::<f64>());
    let open: Vec<_> = shortfalls.iter().filter_map(|&(run, _)| Some(&runs[run?])).filter(|run| !run.hidden).collect();
    for &(run, part) in shortfalls.iter().filter(|(_, part)| *part > 0.0) {
        let run = run.map(|run| &runs[run]);
        let reason = match run.map(|run| (run.hidden, reason(run, criterion))) {
            None => "your program did not show this on any maze that tests it",
            Some((true, own)) if open.iter().all(|run| reason(run, criterion) != own) => "the answer is not correct",
            Some((_, own)) => own,
        };
        let at = losses.iter().position(|loss| loss.reason == reason).unwrap_or_else(|| {
            losses.push(Loss { marks: 0.0, reason: reason.into(), cases: Vec::new(), hidden: 0 });
            losses.len() - 1
        });
        losses[at].marks += lost * part / whole;
        losses[at].cases.extend(run.filter(|run| !run.hidden).map(|run| run.name.clone()));
        losses[at].hidden += usize::from(run.is_some_and(|run| run.hidden));
    }
    sort_by(&mut losses, |a, b| b.marks.total_cmp(&a.marks));
    // Rounding the running sum leaves nothing over.
    let (mut sum, mut given, last) = (0.0, 0.0, losses.len().saturating_sub(1));
    for (index, loss) in losses.iter_mut().enumerate() {
        sum += loss.marks;
        let so_far = if index == last { lost } else { ((sum * 10.0).round() / 10.0).min(lost) };
        loss.marks = ((so_far - std::mem::replace(&mut given, so_far)) * 1e6).round() / 1e6;
    }
    losses
}

fn reason(run: &Run, criterion: &Criterion) -> &'static str {
    let outcome = run.outcome();
    match run.findings.iter().map(|finding| finding.kind).find(|&kind| bears_on(kind, criterion)) {
        _ if *criterion == Criterion::Bonus && run.settled.is_none() => "your program does not read its maze",
        _ if run.settled == Some(Settled::Zeroed) => "your program gave no answer",
        _ if run.settled == Some(Settled::Wrong) && outcome == Outcome::WRONG => "a person judged it to be wrong",
        Some(Mistake::LeftOut) => "this part of the work is left out",
        Some(kind) if matches!(outcome, Outcome::Mistake(_)) => kind.meaning(),
        _ if outcome.is_failure() => outcome.meaning(),
        _ => "this part of the work is left out",
    }
}

/// A run may have several findings, each about one part of it.
fn bears_on(kind: Mistake, criterion: &Criterion) -> bool {
    match kind {
        Mistake::WrongQuestion => *criterion == Criterion::Question,
        Mistake::WrongResult => matches!(criterion, Criterion::Result | Criterion::Solve),
        Mistake::WrongCost => *criterion == Criterion::Estimate,
        Mistake::NotShortest => *criterion == Criterion::Optimal,
        _ => !matches!(criterion, Criterion::Question | Criterion::Result),
    }
}
