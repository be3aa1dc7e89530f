//! Finds a setting that would explain a program's failures. It changes no mark, and is mentioned only if most of
//! a class has the same.

use anyhow::Result;

use super::cases::Case;
use super::examinee::{Examinee, RunMode};
use super::other_inputs::{Misreading, follows, sizes};
use super::series::Series;
use crate::faulty::Slip;
use crate::judge::{Cause, Fact, Facts, Judgement};
use crate::maze::layered::direction::Direction;
use crate::maze::layout::Layout;
use crate::maze::{Criterion, Handout, Kind};
use crate::process::script::CASE;
use crate::process::{Ending, Script};
use crate::results::{Mistake, Suggestion};

/// Other ways to set out a maze that courses use: the header, and whether a blank line follows each layer.
const FLAT_LAYOUTS: &[(&str, bool)] = &[("", false), ("{rows} {cols}", false), ("{rows}\n{cols}", false)];
const LAYERED_LAYOUTS: &[(&str, bool)] = &[
    ("{width} {height} {depth}", false),
    ("{depth} {height} {width}", false),
    ("{depth} {height} {width}", true),
    ("{height} {width}", false),
    ("{width} {height}", false),
    ("", false),
];

/// `judgements` are of the series' cases.
pub fn find(
    examinee: &mut Examinee,
    series: &Series,
    judgements: &[Judgement],
    misreading: Option<&Misreading>,
) -> Result<Option<Suggestion>> {
    let handout = examinee.class.handout;
    if let Some(Misreading { kind, suited_by, .. }) = misreading {
        return Ok(Some(match kind {
            Mistake::OriginalHandout => Suggestion {
                habit: "are right for the original handout".into(),
                remedy: format!("remove the [{}] table", handout.kind.name()),
            },
            _ => for_layout(handout, suited_by.layout),
        }));
    }
    let mut causes = series.judgements.iter().flat_map(|judgement| &judgement.causes);
    if let Some(found) =
        causes.find_map(|&cause| for_cause(handout, cause)).or_else(|| for_omissions(examinee, judgements))
    {
        return Ok(Some(found));
    }
    // Each further run of a program that hangs would take all the time allowed.
    if judgements.iter().all(Judgement::is_right) || series.trials[0].recording.ending == Ending::Timeout {
        return Ok(None);
    }
    match series.judgements.iter().any(|judgement| judgement.signs.is_control) {
        true => for_border(examinee, series),
        false => for_other_layout(examinee, series),
    }
}

fn set(habit: impl Into<String>, table: &str, settings: &[String]) -> Suggestion {
    Suggestion { habit: habit.into(), remedy: format!("set `{}` under [{table}]", settings.join("` and `")) }
}

fn for_layout(handout: Handout, layout: Layout) -> Suggestion {
    let habit = match layout.header {
        "" => "read a maze with no header".into(),
        _ => format!("read the sizes as {}", sizes(Handout { layout, ..handout })),
    };
    let mut settings = vec![format!("header = {:?}", layout.header)];
    if layout.blank_after_layer != handout.layout.blank_after_layer {
        settings.push(format!("blank-after-layer = {}", layout.blank_after_layer));
    }
    set(habit, handout.kind.name(), &settings)
}

fn for_cause(handout: Handout, cause: Cause) -> Option<Suggestion> {
    let one = match cause {
        Cause::Order(order) => {
            let names = order.map(|direction| direction.to_string());
            return Some(set(
                format!("try the moves in the order {}", names.join(", ")),
                "flat",
                &[format!("order = {names:?}")],
            ));
        }
        Cause::Slip(Slip::NorthSouth) => Direction::North,
        Cause::Slip(Slip::EastWest) => Direction::East,
        Cause::Slip(Slip::UpDown) => Direction::Up,
        _ => return None,
    };
    let name = |direction| handout.named_moves().find(|named| named.0 == direction).map(|(_, name)| name);
    let other = one.opposite();
    let settings = [format!("moves.{one} = {:?}", name(other)?), format!("moves.{other} = {:?}", name(one)?)];
    Some(set(format!("swap {one} and {other}"), "layered", &settings))
}

fn for_omissions(examinee: &Examinee, judgements: &[Judgement]) -> Option<Suggestion> {
    let parts = |judgement: &Judgement| match judgement.facts {
        Facts::Flat(it) => {
            vec![(Criterion::Question, it.question), (Criterion::Steps, it.steps), (Criterion::Result, it.result)]
        }
        Facts::Layered(it) => vec![(Criterion::Path, it.way_out), (Criterion::Estimate, it.cost)],
    };
    let left_out = judgements.iter().flat_map(parts).filter(|(_, fact)| *fact == Fact::LeftOut);
    let asked = left_out.map(|(criterion, _)| criterion).filter(|it| !examinee.class.unasked.contains(it));
    let names = Vec::from_iter(std::collections::BTreeSet::from_iter(asked.map(|criterion| criterion.to_string())));
    let (settings, table) =
        (Vec::from_iter(names.iter().map(|name| format!("{name} = 0"))), examinee.class.kind().name());
    (!names.is_empty())
        .then(|| set(format!("leave out the {}", names.join(" and the ")), &format!("rubric.{table}"), &settings))
}

/// Whether it gets all that it failed right, once a wall is put round them.
fn for_border(examinee: &mut Examinee, series: &Series) -> Result<Option<Suggestion>> {
    let handout = examinee.class.handout;
    let walled = Handout { layout: Layout { walled: true, ..handout.layout }, ..handout };
    let failed =
        Vec::from_iter(series.cases().filter(|(_, judgement)| !judgement.is_right()).map(|(trial, _)| trial.case));
    if failed.is_empty() || failed.iter().any(|case| case.maze.plan().is_walled()) {
        return Ok(None);
    }
    for case in failed {
        let case = case.under(walled);
        let trial = examinee.run(&case, &series.script, RunMode::Probe)?;
        if !examinee.judge(&trial, &series.wording).is_right() {
            return Ok(None);
        }
    }
    Ok(Some(set("rely on a border of walls", handout.kind.name(), &["walled = true".into()])))
}

fn for_other_layout(examinee: &mut Examinee, series: &Series) -> Result<Option<Suggestion>> {
    let (class, handout) = (examinee.class, examinee.class.handout);
    for &(header, blank_after_layer) in if handout.kind == Kind::Flat { FLAT_LAYOUTS } else { LAYERED_LAYOUTS } {
        let layout = Layout { header, blank_after_layer, ..handout.layout };
        // A lesson has one right answer, and with a wider wall its sides all differ.
        let plan = class.lessons[usize::from(layout.has_layers())].maze.plan().framed([0, 0, 0, 1]);
        let case = Case::new("lesson", Handout { layout, ..handout }, &plan, |_| 0);
        // Where no script has worked, a maze with no header is likely to be wanted in a file.
        let in_file = (header.is_empty() && examinee.options.menu.is_none()).then(|| Script(vec![CASE.into()]));
        for script in std::iter::once(&series.script).chain(&in_file).filter(|_| layout != handout.layout) {
            if follows(examinee, series, &case, script)? {
                return Ok(Some(for_layout(handout, layout)));
            }
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::flat::grid::Direction::{Down, Left, Right, Up};

    #[test]
    fn a_cause_that_a_setting_would_allow_is_given_that_setting() {
        let swap = |slip| (Handout::original(Kind::Layered), Cause::Slip(slip));
        for ((handout, cause), remedy) in [
            (swap(Slip::NorthSouth), r#"set `moves.north = "S"` and `moves.south = "N"` under [layered]"#),
            (swap(Slip::EastWest), r#"set `moves.east = "W"` and `moves.west = "E"` under [layered]"#),
            (swap(Slip::UpDown), r#"set `moves.up = "D"` and `moves.down = "U"` under [layered]"#),
            (
                (Handout::FLAT, Cause::Order([Down, Left, Up, Right])),
                r#"set `order = ["down", "left", "up", "right"]` under [flat]"#,
            ),
        ] {
            assert_eq!(for_cause(handout, cause).unwrap().remedy, remedy);
        }
    }
}
