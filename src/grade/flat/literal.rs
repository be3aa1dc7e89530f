//! Finds where a maze is written out in a program's source.

use std::ops::Range;

use tiny_sort::stable::sort_by_key;

use crate::code::{Edit, Row, Source, rows};
use crate::maze::handout::Symbols;
use crate::maze::plan::{Plan, Tile};

const MAX_MAZES: usize = 12;
const MAX_SIDE: usize = 200;
const MAX_PITCH: usize = 4;

/// One maze, with every place where it is written: a program may keep a spare copy.
pub struct Literal<'a> {
    pub plan: Plan,
    places: Vec<Place<'a>>,
}

struct Place<'a> {
    lines: Vec<Line<'a>>,
    /// What stands for each of `Tile::ALL`. The start and the target may be written as floor.
    legend: [&'a str; 4],
}

/// The cells of a row in the source that make one row of the maze.
#[derive(Clone)]
struct Line<'a> {
    row: std::rc::Rc<Row<'a>>,
    cells: Range<usize>,
}

impl<'a> Line<'a> {
    fn values(&self) -> impl Iterator<Item = &'a str> {
        self.row.cells[self.cells.clone()].iter().map(|cell| cell.value)
    }

    fn part(&self, cells: Range<usize>) -> Self {
        Self { row: self.row.clone(), cells }
    }
}

impl Literal<'_> {
    /// Whether the start and the target are in it, and not put there by the code.
    pub fn holds_ends(&self) -> bool {
        self.places.iter().any(|Place { legend: [_, floor, start, goal], .. }| start != floor && goal != floor)
    }

    /// `other` has the same size.
    pub fn replace(&self, other: &Plan) -> Vec<Edit> {
        let mut edits = Vec::new();
        for Place { lines, legend } in &self.places {
            for (line, tiles) in lines.iter().zip(other.tiles.chunks(other.size[2])) {
                let values: Vec<_> = tiles.iter().map(|&tile| legend[tile as usize]).collect();
                edits.extend(line.row.rewrite(line.cells.clone(), &values));
            }
        }
        edits
    }
}

/// The mazes that were `printed`, in whatever symbols the source has them. Failing that, any in these `symbols`.
pub fn find<'a>(sources: &'a [Source], printed: &[Plan], symbols: Symbols) -> Vec<Literal<'a>> {
    let lines = lines(sources);
    let find_each = |plans: &[Plan]| {
        let mut literals: Vec<Literal> = Vec::new();
        for literal in plans.iter().take(MAX_MAZES).filter_map(|plan| find_one(&lines, plan, symbols)) {
            if !literals.iter().any(|known| known.plan.tiles == literal.plan.tiles) {
                literals.push(literal);
            }
        }
        literals
    };
    let found = find_each(printed);
    if !found.is_empty() {
        return found;
    }
    // There is no telling which of these the program runs, so all of one size are given the same maze.
    let mut unseen = find_each(&by_look(&lines, symbols));
    sort_by_key(&mut unseen, |literal| printed.iter().all(|plan| plan.size[1] != literal.plan.size[1]));
    Vec::from_iter(unseen.into_iter().reduce(|mut first, other| {
        first.places.extend(other.places.into_iter().filter(|_| other.plan.size == first.plan.size));
        first
    }))
}

/// A picture does not show where its margins end and the floor begins, but the source does.
pub fn as_written(sources: &[Source], printed: Plan, symbols: Symbols) -> Plan {
    find_one(&lines(sources), &printed, symbols).map_or(printed, |literal| literal.plan)
}

pub fn is_written(sources: &[Source], printed: &Plan, symbols: Symbols) -> bool {
    find_one(&lines(sources), printed, symbols).is_some()
}

fn lines<'a>(sources: &'a [Source]) -> Vec<Line<'a>> {
    let whole = |row: Row<'a>| Line { cells: 0..row.cells.len(), row: row.into() };
    sources.iter().flat_map(rows).map(whole).collect()
}

fn find_one<'a>(lines: &[Line<'a>], printed: &Plan, symbols: Symbols) -> Option<Literal<'a>> {
    let [_, height, width] = printed.size;
    (height <= MAX_SIDE).then_some(())?;
    let floor = |row: &[Tile]| row.iter().take_while(|&&tile| tile == Tile::Floor).count();
    let widest_margin = printed.tiles.chunks(width).map(floor).min()?;
    // A picture may also have spaces between its cells.
    let mut spacings = (1..=MAX_PITCH).flat_map(|pitch| (0..=widest_margin).map(move |margin| (pitch, margin)));
    spacings.find_map(|(pitch, margin)| {
        let cell = |spaced: &[Tile]| spaced[1..].iter().all(|&tile| tile == Tile::Floor).then_some(spaced[0]);
        let picture = printed.tiles.chunks(width).map(|row| row[margin..].chunks(pitch).map(cell).collect());
        let picture: Vec<Vec<_>> = picture.collect::<Option<_>>()?;
        let mut found: Vec<_> = layouts(lines, height).filter_map(|lines| fit(lines, &picture)).collect();
        // Another maze may differ only in which end is which.
        sort_by_key(&mut found, |(_, place)| place.legend[Tile::Start as usize].as_bytes() != [symbols.start]);
        let (plan, legend) = found.first().map(|(plan, place)| (plan.clone(), place.legend))?;
        found.retain(|(copy, place)| copy.size == plan.size && place.legend == legend);
        Some(Literal { places: found.into_iter().map(|(_, place)| place).collect(), plan })
    })
}

/// Every way in which these lines might hold so many rows.
fn layouts<'a>(lines: &[Line<'a>], height: usize) -> impl Iterator<Item = Vec<Line<'a>>> {
    let stacked = lines.windows(height).flat_map(|window| {
        // The margin of a long string is no part of its maze, but floor along the left edge is.
        let blanks = |line: &Line| line.values().take_while(|&value| value == " ").count().min(line.cells.len() - 1);
        let margin = window.iter().map(blanks).min().unwrap_or_default().min(MAX_SIDE);
        (0..=margin).map(|margin| window.iter().map(|line| line.part(margin..line.cells.end)).collect())
    });
    // The rows may follow one another in one line, with or without a separator after each.
    let end_to_end = lines.iter().filter(move |_| height > 1).flat_map(move |line| {
        let stride = line.cells.len().div_ceil(height);
        let widths = [stride, stride - 1]
            .into_iter()
            .filter(move |&width| width > 0 && (height - 1) * stride + width <= line.cells.len());
        widths.map(move |width| (0..height).map(|row| line.part(row * stride..row * stride + width)).collect())
    });
    stacked.chain(end_to_end)
}

/// The lines are the maze if one value stands for each tile throughout. Either may lack floor on its right.
fn fit<'a>(lines: Vec<Line<'a>>, picture: &[Vec<Tile>]) -> Option<(Plan, Place<'a>)> {
    let written = lines.iter().map(|line| line.cells.len()).max().filter(|&width| width <= MAX_SIDE)?;
    let drawn = picture.iter().filter_map(|row| row.iter().rposition(|&tile| tile != Tile::Floor)).max()? + 1;
    let is_ragged = lines.iter().any(|line| line.cells.len() < written);
    let width = written.max(if is_ragged { picture[0].len() } else { drawn });
    let (mut legend, mut tiles) = ([None; 4], Vec::new());
    for (line, row) in lines.iter().zip(picture) {
        let mut values = line.values();
        for col in 0..width {
            let tile = row.get(col).copied().unwrap_or(Tile::Floor);
            let value = values.next().or(line.row.is_text().then_some(" "))?;
            (*legend[tile as usize].get_or_insert(value) == value).then_some(())?;
            tiles.push(tile);
        }
    }
    let [wall, floor, start, goal] = legend;
    let legend @ [wall, floor, start, goal] = [wall?, floor?, start?, goal?];
    let is_clear = ![floor, start, goal].contains(&wall) && (start != goal || start == floor);
    is_clear.then_some((Plan { size: [1, lines.len(), width], tiles }, Place { lines, legend }))
}

/// The runs of equally long lines in the handout's symbols that hold one start and one target.
fn by_look(lines: &[Line], symbols: Symbols) -> Vec<Plan> {
    let alphabet = [symbols.wall, symbols.floor, symbols.start, symbols.goal];
    let tile = |value: &str| alphabet.iter().position(|&symbol| [symbol] == value.as_bytes()).map(|at| Tile::ALL[at]);
    let rows: Vec<Option<Vec<_>>> = lines.iter().map(|line| line.values().map(tile).collect()).collect();
    let runs = rows.chunk_by(|a, b| a.as_ref().map(Vec::len) == b.as_ref().map(Vec::len));
    let plans = runs.flat_map(|run| {
        let width = run[0].as_ref().map_or(0, Vec::len);
        // Mazes of one size may follow one another.
        let starts = run.iter().flatten().flatten().filter(|&&tile| tile == Tile::Start).count();
        let height = Some(starts).filter(|&starts| starts > 0 && width > 1).map_or(0, |starts| run.len() / starts);
        let mazes = run.chunks_exact(height.max(1)).filter(move |_| height > 1);
        mazes.map(move |rows| Plan {
            size: [1, height, width],
            tiles: rows.iter().flatten().flatten().copied().collect(),
        })
    });
    let has_one = |plan: &Plan, end| plan.tiles.iter().filter(|&&tile| tile == end).count() == 1;
    plans.filter(|plan| has_one(plan, Tile::Start) && has_one(plan, Tile::Goal)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::code::edited;
    use crate::maze::{Handout, Maze};

    fn plan(rows: &str) -> Plan {
        let size = format!("{} {}", rows.split('/').count(), rows.find('/').unwrap());
        Maze::parse(&format!("{size}\n{}\n", rows.replace('/', "\n"))).unwrap().0.plan()
    }

    /// The source with `#s#/ t ` in the place of its maze, and whether that held the ends.
    fn swapped(name: &str, code: &str, printed: &[Plan]) -> Option<(String, bool)> {
        let sources = [Source::named(name, code)];
        let literal = find(&sources, printed, Handout::FLAT.symbols).pop()?;
        Some((edited(&sources[0], &literal.replace(&plan("#s#/ t ")))?.text().into(), literal.holds_ends()))
    }

    #[test]
    fn a_maze_is_replaced_however_it_is_written() {
        let forms = [
            (
                "a.c",
                r###"char m[2][4] = {"s #", /* "s  " */ "#t#"};"###,
                r###"char m[2][4] = {"#s#", /* "s  " */ " t "};"###,
            ),
            (
                "a.c",
                "char m[][4]={{'s',' ','#','\\0'},{'#','t','#','\\0'}};",
                "char m[][4]={{'#','s','#','\\0'},{' ','t',' ','\\0'}};",
            ),
            ("a.c", "char m[2][3]={'s',' ','#','#','t','#'};", "char m[2][3]={'#','s','#',' ','t',' '};"),
            ("a.c", r##"char *m = "s #\n" "#t#\n";"##, r##"char *m = "#s#\n" " t \n";"##),
            (
                "a.c",
                r##"void f(){strcpy(m[0],"s #");strcpy(m[1],"#t#");}"##,
                r##"void f(){strcpy(m[0],"#s#");strcpy(m[1]," t ");}"##,
            ),
            ("a.cpp", "auto m = R\"(\r\ns #\r\n#t#\r\n)\";", "auto m = R\"(\r\n#s#\r\n t \r\n)\";"),
            ("a.cpp", "int m[2][3]={{2,0,-1},{-1,3,-1}};", "int m[2][3]={{-1,2,-1},{0,3,0}};"),
            (
                "A.java",
                r##"class A{char[][] m={"s #".toCharArray(),"#t#".toCharArray()};}"##,
                r##"class A{char[][] m={"#s#".toCharArray()," t ".toCharArray()};}"##,
            ),
            (
                "A.java",
                "class A{String m=\"\"\"\n  s\\s#\n  #t#\n  \"\"\";}",
                "class A{String m=\"\"\"\n  #s#\n  \\st\\s\n  \"\"\";}",
            ),
            ("A.java", "class A{T[][] m={{T.S,O,W},{W,T.T,W}};}", "class A{T[][] m={{W,T.S,W},{O,T.T,O}};}"),
            ("a.py", "m = [list('s #'), list('#t#')]", "m = [list('#s#'), list(' t ')]"),
            ("a.py", "m = [['S','.','█'], ['█','T','█']]", "m = [['█','S','█'], ['.','T','.']]"),
            ("a.py", "m = '''\\\ns #\n#t#'''", "m = '''\\\n#s#\n t '''"),
            ("a.py", "m = 's #|#t#'", "m = '#s#| t '"),
            ("a.py", "m = 's ##t#'", "m = '#s# t '"),
            (
                "a.py",
                "m[0]='s';m[1]=' ';m[2]='#';m[3]='#';m[4]='t';m[5]='#'",
                "m[0]='#';m[1]='s';m[2]='#';m[3]=' ';m[4]='t';m[5]=' '",
            ),
            ("a.py", "m = 's #', '#t#'\nspare = ['s #', '#t#']", "m = '#s#', ' t '\nspare = ['#s#', ' t ']"),
        ];
        for (name, code, wanted) in forms {
            assert_eq!(swapped(name, code, &[plan("s #/#t#")]), Some((wanted.into(), true)), "{code}");
        }
    }

    #[test]
    fn ends_that_the_code_puts_in_stay_out() {
        assert_eq!(
            swapped("a.py", "m = ['  #', '# #']", &[plan("s #/#t#")]),
            Some(("m = ['# #', '   ']".into(), false))
        );
    }

    #[test]
    fn floor_on_the_right_may_be_missing_from_the_picture_or_the_source() {
        let wanted = Some(("m = ['#s#', ' t ']".into(), true));
        assert_eq!(swapped("a.py", "m = ['s# ', ' t ']", &[plan("s#/ t")]), wanted);
        assert_eq!(swapped("a.py", "m = ['s', '#t#']", &[plan("s  /#t#")]), wanted);
    }

    #[test]
    fn of_several_mazes_those_that_were_printed_are_taken() {
        let code = "m = [['s #', '#t#'], ['t #', '#s#']]";
        assert_eq!(swapped("a.py", code, &[plan("s #/#t#")]).unwrap().0, "m = [['#s#', ' t '], ['t #', '#s#']]");
    }

    #[test]
    fn mazes_that_were_not_seen_to_be_run_all_get_the_same_one() {
        let code = "m = [['s #', '#t#'], ['t #', '#s#']]";
        assert_eq!(swapped("a.py", code, &[]).unwrap().0, "m = [['#s#', ' t '], ['#s#', ' t ']]");
    }

    #[test]
    fn the_source_settles_a_pictures_margins() {
        let sources = [Source::named("a.py", "m = [' s#', ' t ']")];
        for picture in ["   s#  /   t   ", "    s  #/    t   "] {
            assert_eq!(as_written(&sources, plan(picture), Handout::FLAT.symbols).tiles, plan(" s#/ t ").tiles);
        }
    }

    #[test]
    fn a_transcript_or_a_comment_is_no_literal() {
        for code in ["print('''  012\n0 s #\n1 #t#''')", "# 's #', '#t#'\nm = make()", ""] {
            assert_eq!(swapped("a.py", code, &[plan("s #/#t#")]), None);
        }
    }
}
