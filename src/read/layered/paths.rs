//! Learns where in its output a program gives its path, and what it puts between the steps.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use tiny_sort::stable::sort_by_key;

use super::coordinates::{Coordinates, path_through};
use super::page::Page;
use super::reading::Path;
use super::spelling::Spelling;
use super::vocabulary::Meanings;
use crate::maze::layered::grid::{Direction, EXIT, Position, START};
use crate::read::Seen;
use crate::read::output::Claim;
use crate::read::shape::{Atom, Shape, shape};

type Span = Range<usize>;

pub struct Paths {
    notation: Notation,
    glue: Glue,
    /// Whether the lesson's path was all there, and so shows how a path begins and ends.
    was_whole: bool,
    /// Whether the lesson had no other steps. The text around them then need not be the same as there.
    stands_alone: bool,
    /// Whether a change of layer can be trusted to be read.
    knows_layers: bool,
    /// Whether the moves come between the symbols for the start and the exit, as in `S -> N -> W -> E`.
    has_markers: [bool; 2],
    places: HashMap<Place, Record>,
}

enum Notation {
    Moves(Spelling),
    Cells(Coordinates),
}

struct Step {
    span: Span,
    goes: Goes,
}

enum Goes {
    Toward(Direction, usize),
    To(Position),
}

/// What may stand between two steps of one path.
#[derive(Default)]
struct Glue {
    seen: HashSet<Shape>,
    atoms: HashSet<Atom>,
    /// What stood between the lesson's path and whatever looked like a step on either side of it.
    borders: Vec<Shape>,
    longest: usize,
    most_steps_in_a_line: usize,
}

/// The text that leads up to some steps, and how many times it has done so before in that output.
type Place = (Shape, usize);

#[derive(Clone, Copy, Default)]
struct Record {
    is_lesson: bool,
    seen: usize,
    ways_out: usize,
    best_ways: usize,
}

/// Steps that are joined by glue, as a range of a page's steps.
struct Chain {
    steps: Span,
    place: Place,
}

/// The steps that are a program's answer, among its other paths.
struct Choice<'a> {
    steps: &'a [Step],
    others: Vec<&'a [Step]>,
    /// Whether the answer may have been cut short.
    may_go_on: bool,
}

/// The path that is a program's answer, and the text of all its paths.
#[derive(Default)]
pub struct Found {
    pub path: Seen<Claim<Path>>,
    pub spans: Vec<Span>,
}

impl Glue {
    /// A gap may be this many atoms longer than any that has been seen.
    const SLACK: usize = 4;

    fn add(&mut self, gap: Shape) {
        self.atoms.extend(&gap);
        self.longest = self.longest.max(gap.len());
        self.seen.insert(gap);
    }

    /// A line with more steps than any in the lesson may be wrapped where that was not.
    fn joins(&self, gap: &Shape, steps_in_line: usize) -> bool {
        let may_wrap = steps_in_line > self.most_steps_in_a_line;
        let is_familiar = |atom| self.atoms.contains(atom) || (may_wrap && *atom == Atom::Break);
        self.seen.contains(gap)
            || (gap.len() <= self.longest + Self::SLACK && gap.iter().all(is_familiar) && !self.borders.contains(gap))
    }
}

impl Notation {
    fn steps(&self, page: &Page) -> Vec<Step> {
        match self {
            Self::Moves(spelling) => {
                let step = |(span, direction, times)| Step { span, goes: Goes::Toward(direction, times) };
                spelling.find_all(page).into_iter().map(step).collect()
            }
            Self::Cells(cells) => {
                cells.find_all(page).into_iter().map(|(span, at)| Step { span, goes: Goes::To(at) }).collect()
            }
        }
    }

    fn is_reversed(&self) -> bool {
        matches!(
            self,
            Self::Moves(Spelling { is_reversed: true, .. }) | Self::Cells(Coordinates { is_reversed: true, .. })
        )
    }

    /// The path that the program had in mind, whatever a reader would make of its words.
    fn meant(&self, page: &Page, steps: &[Step]) -> Path {
        let mut steps: Vec<_> = steps.iter().map(|step| &step.goes).collect();
        if self.is_reversed() {
            steps.reverse();
        }
        let cells = steps.iter().filter_map(|goes| if let Goes::To(cell) = goes { Some(*cell) } else { None });
        let moves = steps.iter().flat_map(|goes| match goes {
            Goes::Toward(direction, times) => vec![*direction; *times],
            Goes::To(_) => Vec::new(),
        });
        // A count may be absurd, and no path need be longer than this to show what is wrong with it.
        let most = 8 * page.grid.cells.len() + steps.len();
        match self {
            Self::Moves(_) => moves.take(most).collect::<Vec<_>>().into(),
            Self::Cells(_) => path_through(page, cells),
        }
    }
}

fn gap(page: &Page, steps: &[Step], after: usize) -> Shape {
    let (from, to) = (steps[after].span.end, steps[after + 1].span.start);
    shape(&page.text[from.min(to)..to])
}

/// The end of the line so far and, if that has no word, the last words above it.
fn lead(page: &Page, place: usize) -> Shape {
    const REACH: usize = 200;
    let before = shape(&page.text[page.text.ceil_char_boundary(place.saturating_sub(REACH))..place]);
    let mut lines = before.rsplit(|&atom| atom == Atom::Break);
    let mut lead: Shape = lines.next().unwrap_or_default().iter().rev().take(4).copied().collect();
    if !lead.iter().any(|atom| atom.is_word()) {
        lead.extend(lines.next().unwrap_or_default().iter().rev().filter(|atom| atom.is_word()).take(2));
    }
    lead
}

impl Paths {
    /// Moves come first: where a program gives both, they are what a reader follows.
    pub fn learn(pages: &[Page]) -> Option<Self> {
        let mut lessons: Vec<_> = pages.iter().filter(|page| page.lesson().is_some()).take(3).collect();
        sort_by_key(&mut lessons, |page| page.grid.size.depth == 1);
        let spelled = |&page| Spelling::learn(page).map(|(spelling, span)| (page, Notation::Moves(spelling), span));
        let listed = |&page| Coordinates::learn(page).map(|(cells, span)| (page, Notation::Cells(cells), span));
        let (lesson, notation, span) = lessons.iter().find_map(spelled).or_else(|| lessons.iter().find_map(listed))?;
        let mut paths = Self::from_lesson(lesson, notation, &span);
        pages.iter().for_each(|page| paths.note_places(page));
        Some(paths)
    }

    /// `inner` is the text of the path but for its ends.
    fn from_lesson(page: &Page, notation: Notation, inner: &Span) -> Self {
        const MAX_END_STEPS: usize = 3;
        let steps = notation.steps(page);
        let first = steps.partition_point(|step| step.span.end <= inner.start);
        let end = steps.partition_point(|step| step.span.start < inner.end).max(first);
        let mut glue = Glue::default();
        (first + 1..end).for_each(|index| glue.add(gap(page, &steps, index - 1)));

        let ends = (0..=MAX_END_STEPS).flat_map(|back| (0..=MAX_END_STEPS).map(move |on| (back, on)));
        let wholes = ends.filter_map(|(back, on)| Some(first.checked_sub(back)?..end + on));
        let whole = wholes.filter(|whole| whole.end <= steps.len()).find(|whole| {
            let is_near = |index| gap(page, &steps, index - 1).len() <= 2 * (glue.longest + Glue::SLACK);
            page.is_way_out(&notation.meant(page, &steps[whole.clone()])) && (whole.start + 1..whole.end).all(is_near)
        });
        let mut has_markers = [false; 2];
        if let Some(whole) = &whole {
            (whole.start + 1..whole.end).for_each(|index| glue.add(gap(page, &steps, index - 1)));
            let before = whole.start.checked_sub(1).map(|index| (index, index, START));
            let after = (whole.end < steps.len()).then(|| (whole.end, whole.end - 1, EXIT));
            for (side, (outsider, gap_after, cell)) in
                [before, after].into_iter().enumerate().filter_map(|(side, found)| Some((side, found?)))
            {
                let border = gap(page, &steps, gap_after);
                has_markers[side] = glue.seen.contains(&border) && is_symbol(page, &steps[outsider], cell);
                glue.borders.push(border);
            }
        }
        let lines = steps[whole.clone().unwrap_or(first..end)]
            .chunk_by(|a, b| page.line_at(a.span.start) == page.line_at(b.span.start));
        glue.most_steps_in_a_line = lines.map(<[Step]>::len).max().unwrap_or(0);

        let knows_layers = match &notation {
            Notation::Moves(spelling) => spelling.is_complete,
            Notation::Cells(_) => page.grid.size.depth > 1,
        };
        let stands_alone = whole.is_some() && glue.borders.is_empty();
        let mut paths = Self {
            notation,
            glue,
            was_whole: whole.is_some(),
            stands_alone,
            knows_layers,
            has_markers,
            places: HashMap::new(),
        };
        let chains = paths.chains(page, &steps).into_iter().filter(|chain| chain.steps.contains(&first));
        paths.places = chains.map(|chain| (chain.place, Record { is_lesson: true, ..Record::default() })).collect();
        paths
    }

    fn chains(&self, page: &Page, steps: &[Step]) -> Vec<Chain> {
        let (mut chains, mut leads) = (Vec::<Chain>::new(), HashMap::<Shape, usize>::new());
        let mut steps_in_line = 0;
        for (index, step) in steps.iter().enumerate() {
            let gap = index.checked_sub(1).map(|before| gap(page, steps, before));
            match chains.last_mut().filter(|_| gap.as_ref().is_some_and(|gap| self.glue.joins(gap, steps_in_line))) {
                Some(chain) => chain.steps.end += 1,
                None => {
                    let lead = lead(page, step.span.start);
                    let times = leads.entry(lead.clone()).and_modify(|times| *times += 1).or_default();
                    chains.push(Chain { steps: index..index + 1, place: (lead, *times) });
                }
            }
            steps_in_line = if gap.is_some_and(|gap| gap.contains(&Atom::Break)) { 1 } else { steps_in_line + 1 };
        }
        chains
    }

    fn meant(&self, page: &Page, mut steps: &[Step]) -> Path {
        if let Some((_, rest)) =
            steps.split_first().filter(|(first, _)| self.has_markers[0] && is_symbol(page, first, START))
        {
            steps = rest;
        }
        if let Some((_, rest)) =
            steps.split_last().filter(|(last, _)| self.has_markers[1] && is_symbol(page, last, EXIT))
        {
            steps = rest;
        }
        self.notation.meant(page, steps)
    }

    fn note_places(&mut self, page: &Page) {
        let steps = self.notation.steps(page);
        for chain in self.chains(page, &steps) {
            let path = self.meant(page, &steps[chain.steps]);
            let record = self.places.entry(chain.place).or_default();
            record.seen += 1;
            if page.is_way_out(&path) {
                record.ways_out += 1;
                record.best_ways += usize::from(Some(page.cost_of(&path.moves)) == page.best_cost());
            }
        }
    }

    /// Every step on a page, even none, for a program that is known to give false paths.
    pub fn all_steps(&self, page: &Page) -> Option<Path> {
        let path = self.meant(page, &self.notation.steps(page));
        self.understood(page, path, false).ok().filter(|_| self.stands_alone)
    }

    pub fn read(&self, page: &Page) -> Found {
        let steps = self.notation.steps(page);
        let whole = Choice { steps: &steps, others: Vec::new(), may_go_on: false };
        let whole = Some(whole).filter(|_| self.stands_alone && page.is_way_out(&self.meant(page, &steps)));
        let Some(Choice { steps, others, may_go_on }) = whole.or_else(|| self.choose(page, &steps)) else {
            return Found::default();
        };
        let span = |steps: &[Step]| steps[0].span.start..steps[steps.len() - 1].span.end;
        let spans = others.into_iter().chain([steps]).map(span).collect();
        let line = page.line_at(steps[0].span.start);
        let path = match self.understood(page, self.meant(page, steps), may_go_on) {
            Ok(value) => Seen::Certain(Claim { value, line }),
            Err(question) => Seen::Doubtful(question),
        };
        Found { path, spans }
    }

    /// Of several paths, such as a first one and a best one, the answer is the one that is most often the best.
    fn choose<'s>(&self, page: &Page, steps: &'s [Step]) -> Option<Choice<'s>> {
        let chains = self.chains(page, steps);
        let record = |chain: &Chain| {
            let record = self.places.get(&chain.place)?;
            (record.is_lesson || 2 * record.ways_out > record.seen).then_some((
                record.best_ways,
                record.is_lesson,
                record.ways_out,
            ))
        };
        let trusted = chains.iter().enumerate().filter_map(|(index, chain)| Some((record(chain)?, index)));
        let others = trusted.clone().map(|(_, index)| &steps[chains[index].steps.clone()]).collect();
        let (_, index) = trusted.max()?;

        // Glue that the lesson did not show may have cut the path.
        const MAX_CUTS: usize = 8;
        let own = &chains[index].steps;
        let may_go_on =
            own.end < steps.len() && self.was_whole && !self.glue.borders.contains(&gap(page, steps, own.end - 1));
        let longer = chains[index..]
            .iter()
            .take(if may_go_on { MAX_CUTS } else { 1 })
            .map(|last| &steps[own.start..last.steps.end]);
        let mut ways_out = longer.filter(|steps| page.is_way_out(&self.meant(page, steps)));
        Some(Choice { steps: ways_out.next().unwrap_or(&steps[own.clone()]), others, may_go_on })
    }

    /// What a reader would take the path to be, or else a question.
    fn understood(&self, page: &Page, mut path: Path, may_go_on: bool) -> Result<Path, String> {
        let stops_short = page.stops_short(&path);
        if stops_short && may_go_on {
            return Err("is its path right? Only the beginning of it could be read".into());
        }
        if !self.knows_layers && page.grid.size.depth > 1 && !page.is_way_out(&path) {
            return Err("is its path right? How it writes a change of layer could not be learned".into());
        }
        match &self.notation {
            Notation::Cells(cells) if cells.is_reversed => {
                Err("is its path right? It lists the cells from the exit back to the start".into())
            }
            Notation::Cells(_) if stops_short && !self.was_whole => {
                Err("is its path right? Its list of cells leaves out the exit".into())
            }
            Notation::Cells(_) => Ok(path),
            Notation::Moves(spelling) => {
                let Meanings { understood, disputed } = Meanings::of(&page.grid.handout(), &spelling.words);
                if let Some((word, used_for)) = spelling
                    .words
                    .iter()
                    .find(|(_, used_for)| disputed.contains(used_for) && path.moves.contains(used_for))
                {
                    return Err(format!(
                        "does `{}` mean {used_for} in its language? If so, its path is right",
                        word.to_uppercase()
                    ));
                }
                path.moves.iter_mut().for_each(|direction| *direction = understood[*direction as usize]);
                if spelling.is_reversed {
                    path.moves.reverse();
                }
                Ok(path)
            }
        }
    }

    pub fn describe(&self) -> String {
        match &self.notation {
            Notation::Moves(spelling) => spelling.describe(),
            Notation::Cells(cells) => cells.describe(),
        }
    }
}

fn is_symbol(page: &Page, step: &Step, cell: u8) -> bool {
    page.text[step.span.clone()].as_bytes().eq_ignore_ascii_case(&[page.grid.handout().shown(cell)])
}
