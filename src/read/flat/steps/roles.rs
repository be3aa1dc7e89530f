//! Learns the role of each template, by setting its lines against the true search.
//!
//! A template is first tried alone, in each role that it could have. Templates then join the trace one at a time,
//! the best attested first, each in the role that explains most without upsetting those before it. Last, with
//! every line set against its event, the other slots are named. A template with no role is furniture.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use tiny_sort::stable::sort_by_key;

use super::events::{Search, Way};
use super::phrases::KNOWN_KINDS;
use super::role::{Items, Meaning, Pick, Role, Slot};
use super::sentence::Sentence;
use super::slots::{Placed, slots_of};
use super::step::{Placing, Step};
use crate::maze::flat::grid::DEAD_END;

const MAX_TEMPLATES: usize = 400;
const MAX_RUNS: usize = 5;
const MIN_PROOF: usize = 4;

/// One maze's trace.
pub struct Lesson<'a> {
    pub search: &'a Search,
    /// Each line, and its step if it is in known words.
    pub lines: Vec<(Sentence, Option<Step>)>,
    /// Whether the program is known to have made that very search.
    pub is_true: bool,
}

#[derive(Default)]
pub struct Roles {
    /// With each template's kind of line and how often it was seen.
    by_template: BTreeMap<String, (Role, usize, usize)>,
    /// How many events the traces show, and how many traces they show in full.
    pub shown: usize,
    pub whole: usize,
    /// Whether one of those is long enough to rule out chance.
    pub is_proven: bool,
    furniture: BTreeSet<String>,
}

/// A template, and the indices of its lines in each lesson that has any.
struct Template<'a> {
    text: &'a str,
    kind: usize,
    lines: BTreeMap<usize, Vec<usize>>,
    /// The lessons that decide its role, and how many lines it has in them. A wrong search would favour a loose role.
    teachers: BTreeSet<usize>,
    count: usize,
}

impl Template<'_> {
    fn taught(&self) -> impl Iterator<Item = (&usize, &Vec<usize>)> {
        self.lines.iter().filter(|(lesson, _)| self.teachers.contains(lesson))
    }
}

/// The least joins first. A line that says where the target is fits the search too, and so does a summary of the
/// path, so those wait until the steps are in place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_poor_fit: bool,
    is_once_a_maze: bool,
    keeps_to_path: bool,
    names_no_cell: bool,
    placed: Reverse<usize>,
}

/// How well the steps so far explain a lesson.
#[derive(Clone, Copy, Default)]
struct Score {
    placed: usize,
    shown: usize,
    is_unbroken: bool,
}

impl Roles {
    pub fn learn(lessons: &[Lesson]) -> Self {
        let mut learner = Learner::new(lessons);
        let templates = templates(lessons);
        let mut queue: Vec<_> = templates.iter().map(|template| (template, learner.try_alone(template))).collect();
        sort_by_key(&mut queue, |(_, (rank, _))| *rank);
        let mut roles = vec![None; templates.len()];
        // The second round lets a template that joined early take account of the rest.
        for (template, (_, candidates)) in queue.iter().chain(&queue) {
            roles[template.kind - KNOWN_KINDS] = learner.join(template, candidates);
        }
        let placings: Vec<_> = (0..lessons.len()).map(|lesson| learner.placing(lesson)).collect();
        let mut learned = Self { shown: learner.scores.iter().map(|score| score.shown).sum(), ..Self::default() };
        for (template, role) in templates.iter().zip(roles) {
            if let Some(role) = role {
                let role = learner.with_other_slots(template, role, &placings);
                learned.by_template.insert(template.text.into(), (role, template.kind, template.count));
            } else if template.lines.keys().any(|&lesson| lessons[lesson].is_true) {
                learned.furniture.insert(template.text.into());
            }
        }
        for ((lesson, placing), score) in lessons.iter().zip(&placings).zip(&learner.scores) {
            let is_whole = score.is_unbroken && placing.first_hidden_advance(lesson.search).is_none();
            learned.whole += usize::from(is_whole && (score.shown > 0 || learned.shown > 0));
            learned.is_proven |= is_whole && score.shown >= MIN_PROOF;
        }
        learned
    }

    pub fn step(&self, sentence: &Sentence) -> Option<Step> {
        match self.by_template.get(&sentence.template) {
            Some((role, kind, _)) => role.step(sentence, *kind),
            None if self.furniture.contains(&sentence.template) => None,
            None => self.likely_step(sentence),
        }
    }

    /// For a template that no true search had: it may end otherwise than those that begin as it does.
    fn likely_step(&self, sentence: &Sentence) -> Option<Step> {
        let head = &sentence.template[..sentence.template.find("CELL")? + "CELL".len()];
        let alike = self.by_template.range(head.to_owned()..).take_while(|(template, _)| template.starts_with(head));
        let mut alike = alike.map(|(_, (role, ..))| (role.way, role.slots.first().copied()));
        let (way, anchor) = alike.next().filter(|first| alike.all(|other| other == *first))?;
        Role { way, slots: vec![anchor?] }.step(sentence, KNOWN_KINDS + MAX_TEMPLATES)
    }

    pub fn learned(&self) -> impl Iterator<Item = String> {
        let names =
            [(Some(Way::Forward), "a step forward"), (Some(Way::Back), "a step back"), (None, "a step either way")];
        names.into_iter().filter_map(|(way, name)| {
            let templates = self.by_template.iter().filter(|(_, (role, ..))| role.way == way);
            let (template, _) = templates.max_by_key(|(_, (.., count))| count)?;
            Some(format!("`{template}` is {name}"))
        })
    }
}

fn templates<'a>(lessons: &'a [Lesson]) -> Vec<Template<'a>> {
    let mut found = BTreeMap::<&str, BTreeMap<usize, Vec<usize>>>::new();
    for (number, lesson) in lessons.iter().enumerate() {
        for (index, (sentence, _)) in lesson.lines.iter().enumerate().filter(|(_, (_, known))| known.is_none()) {
            found.entry(&sentence.template).or_default().entry(number).or_default().push(index);
        }
    }
    let turns_back =
        |lesson: &Lesson| lesson.search.events.iter().any(|event| event.way == Way::Back && event.to.is_some());
    let truth_is_enough = lessons.iter().any(|lesson| lesson.is_true && turns_back(lesson));
    let template = |(text, lines): (_, BTreeMap<usize, Vec<_>>)| {
        let is_choosy = truth_is_enough && lines.keys().any(|&lesson| lessons[lesson].is_true);
        let teachers: BTreeSet<_> =
            lines.keys().copied().filter(|&lesson| !is_choosy || lessons[lesson].is_true).collect();
        Template { text, kind: 0, count: teachers.iter().map(|lesson| lines[lesson].len()).sum(), teachers, lines }
    };
    let mut templates: Vec<_> = found.into_iter().map(template).collect();
    sort_by_key(&mut templates, |template| Reverse(template.count));
    (KNOWN_KINDS..).zip(templates).take(MAX_TEMPLATES).map(|(kind, template)| Template { kind, ..template }).collect()
}

struct Learner<'a> {
    lessons: &'a [Lesson<'a>],
    /// For each line of each lesson, its step so far.
    steps: Vec<Vec<Option<Step>>>,
    scores: Vec<Score>,
}

impl<'a> Learner<'a> {
    fn new(lessons: &'a [Lesson<'a>]) -> Self {
        let steps =
            lessons.iter().map(|lesson| lesson.lines.iter().map(|(_, known)| known.clone()).collect()).collect();
        let mut learner = Self { lessons, steps, scores: Vec::new() };
        learner.scores = (0..lessons.len()).map(|lesson| learner.score(lesson)).collect();
        learner
    }

    fn placing(&self, lesson: usize) -> Placing {
        Placing::of(self.steps[lesson].iter().flatten(), self.lessons[lesson].search)
    }

    fn score(&self, lesson: usize) -> Score {
        let (placing, search) = (self.placing(lesson), self.lessons[lesson].search);
        let advances =
            search.events.iter().zip(&placing.is_shown).filter(|(event, is_shown)| event.is_advance() && **is_shown);
        let is_unbroken = placing.events.len() == self.steps[lesson].iter().flatten().count();
        let shown = advances.count() + placing.retreats(search).into_iter().filter(|&is_shown| is_shown).count();
        Score {
            placed: placing.events.iter().flatten().count(),
            shown,
            is_unbroken: is_unbroken || placing.has_arrived(search),
        }
    }

    /// The roles that suit a template best when it is alone, and a rank that says how soon it should join.
    fn try_alone(&self, template: &Template) -> (Rank, Vec<Role>) {
        let (&lesson, lines) = template.lines.first_key_value().expect("a template has a line");
        let first = &self.lessons[lesson].lines[lines[0]].0;
        // A direction that never changes is only a word, as in "I give up".
        let varies = |slot: &Slot| {
            let mut all =
                template.lines.iter().flat_map(|(&lesson, lines)| lines.iter().map(move |&line| (lesson, line)));
            slot.items == Items::Cells
                || all.any(|(lesson, line)| {
                    self.lessons[lesson].lines[line].0.runs[slot.run].directions != first.runs[slot.run].directions
                })
        };
        let trials = anchors(first).into_iter().filter(|role| role.slots.iter().all(varies)).map(|role| {
            let (mut placed, mut strays) = (0, false);
            for (&lesson, lines) in template.taught() {
                let Lesson { search, lines: all, .. } = &self.lessons[lesson];
                let steps: Vec<_> = lines.iter().filter_map(|&line| role.step(&all[line].0, template.kind)).collect();
                for event in Placing::of(&steps, search).events.into_iter().flatten().map(|index| &search.events[index])
                {
                    placed += 1;
                    strays |= [event.from, event.to].into_iter().flatten().any(|at| search.marked[at] == DEAD_END);
                }
            }
            (placed, strays, role)
        });
        let (bare, trials): (Vec<_>, Vec<_>) = trials.partition(|(.., role)| role.slots.is_empty());
        let most = trials.iter().map(|&(placed, ..)| placed).max().unwrap_or(0);
        let best: Vec<_> = trials.into_iter().filter(|&(placed, ..)| placed > 0 && placed * 10 >= most * 9).collect();
        let rank = Rank {
            is_poor_fit: most * 10 < template.count * 9,
            is_once_a_maze: template.count == template.teachers.len(),
            keeps_to_path: !best.iter().any(|&(_, strays, _)| strays),
            names_no_cell: best.iter().all(|(.., role)| role.slots[0].items != Items::Cells),
            placed: Reverse(most),
        };
        (rank, best.into_iter().chain(bare).map(|(.., role)| role).collect())
    }

    /// Gives a template the best of these roles, or none.
    fn join(&mut self, template: &Template, candidates: &[Role]) -> Option<Role> {
        let without = self.assign(template, None);
        let sum = |scores: &[Score], part: fn(&Score) -> usize| {
            let taught = template.lines.keys().zip(scores).filter(|(lesson, _)| template.teachers.contains(lesson));
            taught.map(|(_, score)| part(score)).sum::<usize>() as i64
        };
        let mut best = None;
        for role in candidates {
            let with = self.assign(template, Some(role));
            let gain = |part| sum(&with, part) - sum(&without, part);
            let (placed, shown) = (gain(|score| score.placed), gain(|score| score.shown));
            let lessons = template.lines.keys().zip(with.iter().zip(&without));
            let sure: Vec<_> =
                lessons.filter(|(lesson, (_, was))| self.lessons[**lesson].is_true && was.is_unbroken).collect();
            let broken = sure.iter().filter(|(_, (now, was))| !now.is_unbroken || now.shown < was.shown).count();
            let is_borne_out = match role.slots.is_empty() {
                true => shown > 0 && placed * 10 >= template.count as i64 * if sure.is_empty() { 3 } else { 8 },
                false => placed > 0 && shown >= 0 && (broken == 0 || (shown > 0 && broken * 4 <= sure.len())),
            };
            let unbroken = with.iter().filter(|score| score.is_unbroken).count();
            let merit =
                (Reverse(broken), !role.slots.is_empty() && shown > 0, shown, placed, unbroken, role.way.is_some());
            if is_borne_out && best.as_ref().is_none_or(|(most, _)| merit > *most) {
                best = Some((merit, role));
            }
        }
        let role = best.map(|(_, role)| role);
        self.assign(template, role);
        role.cloned()
    }

    /// The scores of the lessons that have this template, once it has this role.
    fn assign(&mut self, template: &Template, role: Option<&Role>) -> Vec<Score> {
        let score = |(&lesson, lines): (&usize, &Vec<usize>)| {
            let was_furniture = lines.iter().all(|&line| self.steps[lesson][line].is_none());
            for &line in lines {
                self.steps[lesson][line] =
                    role.and_then(|role| role.step(&self.lessons[lesson].lines[line].0, template.kind));
            }
            if role.is_some() || !was_furniture {
                self.scores[lesson] = self.score(lesson);
            }
            self.scores[lesson]
        };
        template.lines.iter().map(score).collect()
    }

    fn with_other_slots(&self, template: &Template, mut role: Role, placings: &[Placing]) -> Role {
        let mut lines = Vec::new();
        for &lesson in &template.teachers {
            let Lesson { search, lines: all, .. } = &self.lessons[lesson];
            let steps =
                self.steps[lesson].iter().zip(all).filter_map(|(step, (sentence, _))| Some((step.as_ref()?, sentence)));
            let own = steps.zip(&placings[lesson].events).filter(|((step, _), _)| step.kind == template.kind);
            lines.extend(own.filter_map(|((_, sentence), event)| Some(Placed { sentence, search, event: (*event)? })));
        }
        let runs = lines.first().map_or(0, |line| line.sentence.runs.len()).min(MAX_RUNS);
        for (run, items) in (0..runs).flat_map(|run| [Items::Cells, Items::Directions].map(|items| (run, items))) {
            let slots = slots_of(&lines, run, items)
                .into_iter()
                .filter(|slot| !role.slots.is_empty() && *slot != role.slots[0]);
            role.slots.extend(slots.collect::<Vec<_>>());
        }
        role
    }
}

/// Each way in which a sentence could say which event it is about, the likeliest first.
fn anchors(sentence: &Sentence) -> Vec<Role> {
    let whole = |is_reversed| Pick::List { skipped: 0, spared: 0, is_reversed };
    let singles = [Pick::Nth(0), Pick::Nth(1), Pick::Last]
        .into_iter()
        .flat_map(|pick| Meaning::OF_ONE.map(|meaning| (pick, meaning)));
    let lists = [
        (whole(false), Meaning::Stack),
        (whole(true), Meaning::Stack),
        (whole(false), Meaning::Ahead),
        (whole(false), Meaning::Left),
    ];
    let picks: Vec<_> = singles.chain(lists).collect();
    let mut roles = Vec::new();
    for items in [Items::Cells, Items::Directions] {
        for run in (0..sentence.runs.len().min(MAX_RUNS)).filter(|&run| !items.of(sentence, run).is_empty()) {
            let slots = picks.iter().map(|&(pick, meaning)| Slot { run, items, pick, meaning });
            let ways = |slot| [Some(Way::Forward), Some(Way::Back), None].map(|way| Role { way, slots: vec![slot] });
            roles.extend(slots.flat_map(ways));
        }
    }
    roles.extend(
        sentence
            .runs
            .iter()
            .all(|run| run.cells.is_empty())
            .then_some(Role { way: Some(Way::Back), slots: Vec::new() }),
    );
    roles
}
