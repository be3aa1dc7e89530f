//! The catalogue of faulty solvers, as a test of the marks on the built-in cases.

use std::sync::LazyLock;

use rayon::prelude::*;

use super::replay::{graded, summary};
use crate::faulty::flat::Mistake as Flat;
use crate::faulty::layered::{Mistake as Layered, best_path};
use crate::faulty::{Mistake, alterations};
use crate::grade::cases::Case;
use crate::grade::examinee::Trial;
use crate::grade::{Class, built_in_cases, set_up};
use crate::maze::layered::direction::Direction;
use crate::maze::plan::Tile;
use crate::maze::{Criterion, Handout, Mode};
use crate::process::{Ending, Recording};
use crate::read::output::Phrases;
use crate::results::{Graded, Verdict};

fn transcript(case: &Case) -> String {
    let mut bytes = Vec::new();
    case.maze.write_transcript(Mode::Optimal, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn class(handout: Handout) -> Class {
    set_up(built_in_cases(handout, 0), 0)
}

static FLAT: LazyLock<Class> = LazyLock::new(|| class(Handout::FLAT));
static LAYERED: LazyLock<Class> = LazyLock::new(|| class(Handout::LAYERED));

fn grade(class: &Class, program: impl Fn(&Case) -> Option<String>) -> Graded {
    let recording =
        |case| program(case).map_or(Recording::silent(Ending::Signal(11)), |text| Recording::printing(&text));
    let trials: Vec<_> =
        class.lessons.iter().chain(&class.cases).map(|case| Trial::new(case, recording(case))).collect();
    graded(&trials, class.lessons.len(), &Phrases::default())
}

fn most_for(graded: &Graded, criterion: Criterion) -> f64 {
    let marks = graded.criteria.iter().find(|marks| marks.name == criterion).unwrap();
    marks.marks.or(marks.range.map(|[_, highest]| highest)).unwrap() / marks.out_of
}

fn answer(moves: Option<Vec<Direction>>, figure: impl Fn(&[Direction]) -> String) -> String {
    let letters = |moves: &[Direction]| String::from_iter(moves.iter().flat_map(|way| [char::from(way.letter()), ' ']));
    moves.map_or("Exit not reachable.\n".into(), |moves| {
        format!("{}\nOptimal Path:\n{}\n", figure(&moves), letters(&moves))
    })
}

/// What a solver with this mistake prints. One whose mistake lies outside its search and its printing crashes.
fn layered(mistake: Layered, order: [Direction; 6], case: &Case) -> Option<String> {
    use Layered::*;
    let (handout, plan) = (case.maze.handout(), case.maze.plan());
    let is_exposed = !case.specimen().exposes(&[Mistake::Layered(mistake)]).is_empty();
    let (best, cost) = (best_path(handout, &plan), |cost: u64| format!("Optimal Path Cost: {cost}"));
    let apart = [0, 1, 2]
        .map(|axis| plan.along(axis, plan.find(Tile::Goal)) as i64 - plan.along(axis, plan.find(Tile::Start)) as i64);
    match mistake {
        WrongCost => Some(answer(best, |moves| cost(moves.len() as u64 + 1))),
        EstimateWithoutLayers => Some(answer(best, |_| format!("Estimate: {}", apart[1].abs() + apart[2].abs()))),
        EstimateWithSigns => Some(answer(best, |_| format!("Estimate: {}", apart.iter().sum::<i64>()))),
        InventedPath => Some(answer(best.or(Some(vec![Direction::East])), |moves| cost(moves.len() as u64))),
        NotAdjacent
        | StartWalledIn
        | BlankLines
        | NeedsBlankLines
        | TwoDigitRows
        | MarkedTooLate
        | OriginalSymbols
        | WidthAndHeightSwapped
        | HeightAndDepthSwapped => (!is_exposed).then(|| transcript(case)),
        _ => Some(answer(mistake.answer(handout, &plan, plan.size, order).ok()?, |moves| cost(handout.cost_of(moves)))),
    }
}

fn flat(mistake: Flat, case: &Case) -> Option<String> {
    use Flat::*;
    let (handout, right) = (case.maze.handout(), transcript(case));
    let rewritten =
        |pattern: &str, text: &str| Some(regex::Regex::new(pattern).unwrap().replace_all(&right, text).into_owned());
    match mistake {
        WrongOrderFirstPair | WrongOrderMiddlePair | WrongOrderLastPair => {
            Some(transcript(&case.under(Handout { order: mistake.order(handout.order), ..handout })))
        }
        SwappedCoordinates => rewritten(r"\((\d+),(\d+)\)", "($2,$1)"),
        WrongOrigin => Some(transcript(&case.under(Handout { origin: 1, ..handout }))),
        WrongStep => rewritten(r"(Re-visit \S+ => )\{.*\}", "$1{ }"),
        WrongQuestion => rewritten(r"\A((?:[ \d].*\n)+)[ \d].*\n", "$1"),
        WrongResult => Some(
            right
                .lines()
                .map(|line| if line.starts_with("Next") { line.into() } else { line.replace('x', ".") } + "\n")
                .collect(),
        ),
        LeftUnsaid => rewritten("No possible move, cannot.*\nNo solution\n", ""),
        _ => case.specimen().exposes(&[Mistake::Flat(mistake)]).is_empty().then_some(right),
    }
}

#[test]
fn each_faulty_solver_loses_on_the_criterion_that_it_gets_wrong() {
    use Criterion::*;
    let miss = |mistake: Mistake| {
        let (criterion, graded) = match mistake {
            Mistake::Layered(it) => {
                let criterion = match it {
                    Layered::NotShortestDepthFirst | Layered::NotShortestStack | Layered::NotShortestGreedy => Optimal,
                    Layered::WrongCost | Layered::EstimateWithoutLayers | Layered::EstimateWithSigns => Estimate,
                    _ => Path,
                };
                (criterion, grade(&LAYERED, |case| layered(it, Direction::ALL, case)))
            }
            Mistake::Flat(it) => {
                let criterion = match it {
                    Flat::WrongOrderFirstPair | Flat::WrongOrderMiddlePair | Flat::WrongOrderLastPair => Steps,
                    Flat::SwappedCoordinates | Flat::WrongOrigin | Flat::WrongStep | Flat::LeftUnsaid => Steps,
                    Flat::WrongQuestion => Question,
                    Flat::WrongResult => Result,
                    _ => Solve,
                };
                (criterion, grade(&FLAT, |case| flat(it, case)))
            }
        };
        // One that crashes on every maze proves nothing, and earns nothing either.
        let never_answers = graded.lowest == 0.0 && graded.cases.iter().all(|run| run.verdict == Verdict::Crashed);
        (most_for(&graded, criterion.clone()) >= 1.0 && !never_answers)
            .then(|| format!("{mistake:?} keeps {criterion}: {}", summary(&graded)))
    };
    let solvers = [Handout::FLAT, Handout::LAYERED].map(Mistake::possible_under).concat();
    let misses: Vec<_> = solvers.into_par_iter().filter_map(miss).collect();
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn a_missing_skill_costs_more_than_a_rare_slip() {
    let slip = grade(&LAYERED, |case| layered(Layered::ThinMazeOneColumn, Direction::ALL, case));
    assert!((70.0..75.0).contains(&slip.highest), "{}", summary(&slip));
    // None of these orders is one that the mazes were chosen by.
    for turn in 1..6 {
        let mut order = Direction::ALL;
        order.rotate_left(turn);
        let depth_first = grade(&LAYERED, |case| layered(Layered::NotShortestDepthFirst, order, case));
        assert!(most_for(&depth_first, Criterion::Optimal) <= 0.2, "{order:?}: {}", summary(&depth_first));
        assert!(depth_first.lowest == depth_first.highest && depth_first.highest < slip.lowest - 15.0);
    }
}

#[test]
fn what_an_assignment_alters_is_tested_by_half_of_the_mazes_that_count() {
    let stairs = |cost| Handout { costs: [1, 1, 1, 1, cost, cost], ..Handout::LAYERED };
    let mut order = Handout::FLAT.order;
    order.swap(2, 3);
    for (handout, criterion) in [
        (stairs(2), Criterion::Optimal),
        (stairs(5), Criterion::Optimal),
        (Handout { order, ..Handout::FLAT }, Criterion::Steps),
    ] {
        let cases = built_in_cases(handout, 0);
        let counted: Vec<_> = cases.iter().filter(|case| !case.untested().contains(&criterion)).collect();
        let telling =
            counted.iter().filter(|case| case.specimen().exposes(&alterations(handout)) == alterations(handout));
        assert!(2 * telling.count() >= counted.len(), "{:?}", handout.changes());
    }
    let ignores_costs = grade(&class(stairs(3)), |case| layered(Layered::FewestMoves, Direction::ALL, case));
    assert!(most_for(&ignores_costs, Criterion::Optimal) <= 0.5, "{}", summary(&ignores_costs));
}

#[test]
fn a_goal_with_no_search_earns_only_the_question_and_the_bonus() {
    let graded = grade(&FLAT, |case| {
        let (right, target) = (transcript(case), case.maze.flat()?.find_start_and_target().1);
        let question = &right[..right.find("Visit")?];
        Some(format!("{question}Visit {target} => Goal!\n{question}"))
    });
    assert_eq!((graded.lowest, graded.highest), (15.0, 15.0));
}

#[test]
fn a_seed_gives_the_same_mazes_for_ever_and_they_fit_where_the_published_ones_do() {
    for (handout, largest, pinned) in [
        (Handout::FLAT, [1, 12, 14], "6 9\n t#  # # \n#    #   \n ##      \n## ###   \n     # # \n  # # s# \n"),
        (
            Handout::LAYERED,
            [4, 12, 9],
            "7\n5\n2\nOOOXXOO\nOOXSOOO\nXXXXOOX\nOOOXOXO\nOOOOOXX\nOXXXOOO\nOOXOXXX\nOOXOOOX\nEOOXOXO\nOOOXXXX\n",
        ),
    ] {
        let generated =
            |seed| Vec::from_iter(built_in_cases(handout, seed).into_iter().filter(|case| case.is_generated));
        let (cases, others) = (generated(0), generated(1));
        assert_eq!(cases[0].text, pinned);
        assert!(cases.iter().all(|case| others.iter().all(|other| other.text != case.text)));
        assert!(cases.iter().all(|case| case.maze.plan().size.iter().zip(largest).all(|(&side, most)| side <= most)));
        assert!(cases.iter().any(|case| case.solvable && case.maze.plan().find(Tile::Goal) > 127));
    }
}

#[test]
fn a_panic_is_trouble_with_one_submission() {
    let trouble = crate::grade::class::guarded(|| panic!("index {} is out of bounds", 7)).unwrap_err();
    assert!(trouble.to_string().ends_with("a bug: index 7 is out of bounds"), "{trouble}");
}
