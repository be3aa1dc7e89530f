//! A flat solver that can be given one mistake.

use strum::IntoEnumIterator;

use crate::maze::Handout;
use crate::maze::flat::direction::{Direction, Order};
use crate::maze::plan::{Plan, Tile};

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumIter, strum::Display, strum::EnumMessage)]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    /// swaps the first two moves of the order
    WrongOrderFirstPair,
    /// swaps the middle two moves of the order
    WrongOrderMiddlePair,
    /// swaps the last two moves of the order
    WrongOrderLastPair,
    /// tries the moves in the original handout's order
    OriginalOrder,
    /// uses the original handout's symbols
    OriginalSymbols,
    /// prints cells as (column,row)
    SwappedCoordinates,
    /// numbers the first row and column wrongly
    WrongOrigin,
    /// shows an empty list of moves when it comes back to a cell
    WrongStep,
    /// leaves the last row out of the question
    WrongQuestion,
    /// prints the question after the search has marked it
    QuestionMarked,
    /// leaves dead ends marked as the path
    WrongResult,
    /// gives up at the first dead end
    MissedPath,
    /// announces the goal when its stack runs out
    InventedPath,
    /// never says that there is no solution
    LeftUnsaid,
    /// hangs if the start has no move
    StartWalledIn,
    /// looks above the top row
    TopEdgeUnchecked,
    /// looks right of the last column
    RightEdgeUnchecked,
    /// looks below the bottom row
    BottomEdgeUnchecked,
    /// looks left of the first column
    LeftEdgeUnchecked,
    /// never moves up into the first row
    FirstRowLeftOut,
    /// never moves right into the last column
    LastColumnLeftOut,
    /// never moves down into the last row
    LastRowLeftOut,
    /// never moves left into the first column
    FirstColumnLeftOut,
    /// takes an index of -1 for the last row or column
    WrapsAround,
    /// steps from the end of one row to the start of the next
    WrapsBetweenRows,
    /// reads the header as columns, then rows
    WidthAndHeightSwapped,
    /// tests a column against the number of rows
    ColumnsCutShort,
    /// tests a row against the number of columns
    RowsCutShort,
    /// takes it that the top row is not also the bottom one
    ThinMazeOneRow,
    /// takes it that the first column is not also the last
    ThinMazeOneColumn,
    /// stops looking for the start a row early
    StartInLastRow,
    /// stops looking for the target a column early
    TargetInLastColumn,
    /// reads words, not lines, and loses the floor
    ReadsWords,
    /// trims the floor from the start of a row
    TrimsRows,
    /// skips a row that is all floor, as a blank line
    BlankLines,
    /// prints a row's number as one digit
    TwoDigitRows,
    /// prints a column's number as one digit
    TwoDigitColumns,
    /// marks a cell only on giving it up, and so can go round a loop
    MarkedTooLate,
    /// marks a cell when it is listed, not when it is visited
    MarkedTooEarly,
    /// makes a dead end floor again, and searches it twice
    DeadEndsReopened,
    /// takes the target as soon as it is a neighbour, out of its turn
    TargetOutOfTurn,
}

use Mistake::*;

impl Mistake {
    pub fn possible_under(handout: Handout) -> impl Iterator<Item = Self> {
        Self::iter().filter(move |mistake| match mistake {
            OriginalOrder => handout.order != Handout::FLAT.order,
            OriginalSymbols => handout.symbols != Handout::FLAT.symbols,
            ReadsWords => handout.symbols.floor == b' ',
            TrimsRows | BlankLines => handout.symbols.floor == b' ' && !handout.layout.walled,
            WidthAndHeightSwapped => !handout.layout.header.is_empty(),
            TopEdgeUnchecked | RightEdgeUnchecked | BottomEdgeUnchecked | LeftEdgeUnchecked | FirstRowLeftOut
            | LastColumnLeftOut | LastRowLeftOut | FirstColumnLeftOut | WrapsAround | WrapsBetweenRows
            | ThinMazeOneRow | ThinMazeOneColumn | StartInLastRow | TargetInLastColumn => !handout.layout.walled,
            _ => true,
        })
    }

    /// Whether a solver with this mistake prints anything wrong, given the search that is `right`.
    pub fn shows(self, handout: Handout, plan: &Plan, right: &Search) -> bool {
        let [_, rows, cols] = plan.size;
        let place = |cell: usize| (cell / cols, cell % cols);
        let mut visited = right.visits.iter().map(|&cell| place(cell));
        let mut lines = plan.tiles.chunks(cols);
        let has_two_digits = |number: usize| number + handout.origin as usize >= 10;
        match self {
            SwappedCoordinates => visited.any(|(row, col)| row != col),
            TwoDigitRows => visited.any(|(row, _)| has_two_digits(row)),
            TwoDigitColumns => visited.any(|(_, col)| has_two_digits(col)),
            WrongOrigin | WrongQuestion => true,
            WrongStep => right.comes_back_to_a_move,
            QuestionMarked => visited.any(|(row, col)| plan.tiles[row * cols + col] == Tile::Floor),
            OriginalSymbols => {
                let (new, old) = (handout.symbols, Handout::FLAT.symbols);
                let has_path = right.is_solved && right.visits.len() > right.dead_ends + 2;
                plan.tiles.iter().any(|&tile| new.all()[tile as usize] != old.all()[tile as usize])
                    || (new.path != old.path && has_path)
                    || (new.dead_end != old.dead_end && right.dead_ends > 0)
            }
            WrongResult => right.dead_ends > 0,
            InventedPath | LeftUnsaid => !right.is_solved,
            StartWalledIn => right.visits.len() == 1,
            WidthAndHeightSwapped => rows != cols,
            StartInLastRow => place(plan.find(Tile::Start)).0 == rows - 1,
            TargetInLastColumn => place(plan.find(Tile::Goal)).1 == cols - 1,
            ReadsWords => plan.tiles.contains(&Tile::Floor),
            TrimsRows => lines.any(|line| line[0] == Tile::Floor && line.iter().any(|&tile| tile != Tile::Floor)),
            BlankLines => lines.any(|line| line.iter().all(|&tile| tile == Tile::Floor)),
            // The rest change the search itself.
            _ => {
                let solver = Solver { plan, order: self.order(handout.order), mistake: Some(self) };
                solver.search(right.visits.len()).is_none_or(|search| search.visits != right.visits)
            }
        }
    }

    pub fn order(self, mut order: Order) -> Order {
        match self {
            WrongOrderFirstPair => order.swap(0, 1),
            WrongOrderMiddlePair => order.swap(1, 2),
            WrongOrderLastPair => order.swap(2, 3),
            OriginalOrder => order = Handout::FLAT.order,
            _ => {}
        }
        order
    }
}

/// What any right program shows of its search, however it treats a move that has gone stale.
#[derive(Default)]
pub struct Search {
    pub visits: Vec<usize>,
    pub is_solved: bool,
    dead_ends: usize,
    comes_back_to_a_move: bool,
}

impl Search {
    pub fn right(handout: Handout, plan: &Plan) -> Self {
        Solver { plan, order: handout.order, mistake: None }.search(usize::MAX).expect("only a mistake can crash")
    }
}

struct Solver<'a> {
    plan: &'a Plan,
    order: Order,
    mistake: Option<Mistake>,
}

impl Solver<'_> {
    fn makes(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    /// `None` is a crash, or more visits than `most`.
    fn search(&self, most: usize) -> Option<Search> {
        let (mut search, mut marked) = (Search::default(), vec![false; self.plan.tiles.len()]);
        let (mut here, target) = (self.plan.find(Tile::Start), self.plan.find(Tile::Goal));
        let mut stack: Vec<(usize, std::vec::IntoIter<usize>)> = Vec::new();
        while search.visits.len() < most {
            search.visits.push(here);
            if here == target {
                return Some(Search { is_solved: true, ..search });
            }
            marked[here] = !self.makes(MarkedTooLate) || stack.is_empty();
            let came_from = stack.last().map(|&(cell, _)| cell);
            let mut moves = self.neighbours(here)?;
            moves.retain(|&next| self.plan.tiles[next] != Tile::Wall && !marked[next] && Some(next) != came_from);
            if self.makes(MarkedTooEarly) {
                moves.iter().filter(|&&next| next != target).for_each(|&next| marked[next] = true);
            } else if self.makes(TargetOutOfTurn) && moves.contains(&target) {
                moves = vec![target];
            }
            stack.push((here, moves.into_iter()));
            let height = stack.len();
            here = loop {
                let Some((cell, moves)) = stack.last_mut() else { return Some(search) };
                if let Some(next) = moves.find(|&next| !marked[next] || self.makes(MarkedTooEarly)) {
                    break next;
                } else if self.makes(MissedPath) {
                    return Some(search);
                }
                marked[*cell] = !self.makes(DeadEndsReopened);
                stack.pop();
                search.dead_ends += usize::from(!stack.is_empty());
            };
            search.comes_back_to_a_move |= stack.len() < height;
        }
        None
    }

    /// `None` is a look outside the array.
    fn neighbours(&self, cell: usize) -> Option<Vec<usize>> {
        let [_, rows, cols] = self.plan.size;
        let (row, col) = (cell / cols, cell % cols);
        let mut found = Vec::with_capacity(4);
        for direction in self.order {
            // How many cells lie that way, how far apart they are in the plan, and the mistakes at that edge.
            let (room, step, unchecked, left_out) = match direction {
                Direction::Up => (row, cols.wrapping_neg(), TopEdgeUnchecked, FirstRowLeftOut),
                Direction::Right => (cols - 1 - col, 1, RightEdgeUnchecked, LastColumnLeftOut),
                Direction::Down => (rows - 1 - row, cols, BottomEdgeUnchecked, LastRowLeftOut),
                Direction::Left => (col, usize::MAX, LeftEdgeUnchecked, FirstColumnLeftOut),
            };
            let next = cell.wrapping_add(step);
            found.extend(match (self.mistake, direction, room) {
                (_, _, 0) if self.makes(unchecked) => return None,
                (Some(ThinMazeOneRow), Direction::Down, _) if rows == 1 => return None,
                (Some(ThinMazeOneColumn), Direction::Right, _) if cols == 1 => return None,
                (Some(WrapsAround), Direction::Up, 0) => Some(cell + (rows - 1) * cols),
                (Some(WrapsAround), Direction::Left, 0) => Some(cell + cols - 1),
                (Some(WrapsBetweenRows), _, 0) => Some(next).filter(|&next| next < rows * cols),
                (Some(ColumnsCutShort), Direction::Right, _) if col + 1 >= rows => None,
                (Some(RowsCutShort), Direction::Down, _) if row + 1 >= cols => None,
                (_, _, 1) if self.makes(left_out) => None,
                _ => (room > 0).then_some(next),
            });
        }
        Some(found)
    }
}
