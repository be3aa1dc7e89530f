//! A maze of either kind as plain tiles, for making new mazes and cutting them down.

use std::ops::Range;

/// Declared in the order of a handout's symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Wall,
    Floor,
    Start,
    Goal,
}

impl Tile {
    pub const ALL: [Self; 4] = [Self::Wall, Self::Floor, Self::Start, Self::Goal];

    pub fn is_end(self) -> bool {
        matches!(self, Self::Start | Self::Goal)
    }
}

pub const UNREACHED: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub struct Plan {
    /// Layers, rows and columns. A flat maze has one layer.
    pub size: [usize; 3],
    pub tiles: Vec<Tile>,
}

impl Plan {
    pub fn filled(size: [usize; 3], tile: Tile) -> Self {
        Self { size, tiles: vec![tile; size.iter().product()] }
    }

    /// How far apart in `tiles` two neighbours along an axis are.
    pub fn stride(&self, axis: usize) -> usize {
        self.size[axis + 1..].iter().product()
    }

    pub fn along(&self, axis: usize, index: usize) -> usize {
        index / self.stride(axis) % self.size[axis]
    }

    pub fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        let sides = [0, 1, 2].map(|axis| {
            let (at, stride) = (self.along(axis, index), self.stride(axis));
            [(at > 0).then(|| index - stride), (at + 1 < self.size[axis]).then(|| index + stride)]
        });
        sides.into_iter().flatten().flatten()
    }

    pub fn find(&self, tile: Tile) -> usize {
        self.tiles.iter().position(|&found| found == tile).expect("a plan has a start and a goal")
    }

    /// The number of moves from a tile to every other.
    pub fn distances(&self, from: usize) -> Vec<u32> {
        let mut distances = vec![UNREACHED; self.tiles.len()];
        distances[from] = 0;
        let mut queue = std::collections::VecDeque::from([from]);
        while let Some(here) = queue.pop_front() {
            for next in self.neighbours(here) {
                if self.tiles[next] != Tile::Wall && distances[next] == UNREACHED {
                    distances[next] = distances[here] + 1;
                    queue.push_back(next);
                }
            }
        }
        distances
    }

    pub fn is_solvable(&self) -> bool {
        self.distances(self.find(Tile::Start))[self.find(Tile::Goal)] != UNREACHED
    }

    pub fn is_walled(&self) -> bool {
        gap_in_border(self.size, |index| self.tiles[index] == Tile::Wall).is_none()
    }

    /// With a row or column of wall added on each side that is not all wall.
    pub fn walled(self) -> Self {
        let [_, rows, cols] = self.size;
        let is_open = |axis, at| {
            (0..self.tiles.len()).any(|index| self.tiles[index] != Tile::Wall && self.along(axis, index) == at)
        };
        self.framed([(1, 0), (1, rows - 1), (2, 0), (2, cols - 1)].map(|(axis, at)| usize::from(is_open(axis, at))))
    }

    /// With so many more rows or columns of wall on each side of each layer.
    pub fn framed(&self, [top, bottom, left, right]: [usize; 4]) -> Self {
        let [layers, rows, cols] = self.size;
        let (height, width) = (top + rows + bottom, left + cols + right);
        let mut walled = Self::filled([layers, height, width], Tile::Wall);
        for (number, row) in self.tiles.chunks(cols).enumerate() {
            let first = (number / rows * height + top + number % rows) * width + left;
            walled.tiles[first..first + cols].copy_from_slice(row);
        }
        walled
    }

    /// Takes out some layers, rows or columns, but not all. A start or goal in them moves to the
    /// nearest tile that stays, and if both would land on one tile there is no such plan.
    pub fn without(&self, axis: usize, cut: Range<usize>) -> Option<Self> {
        let mut tiles = self.tiles.clone();
        for end in [Tile::Start, Tile::Goal] {
            let index = self.find(end);
            let at = self.along(axis, index);
            if cut.contains(&at) {
                let sides = [cut.start.checked_sub(1), Some(cut.end).filter(|&end| end < self.size[axis])];
                let landings =
                    sides.into_iter().flatten().map(|to| index - at * self.stride(axis) + to * self.stride(axis));
                let landing = landings
                    .filter(|&to| !tiles[to].is_end())
                    .min_by_key(|&to| (tiles[to] == Tile::Wall, to.abs_diff(index)))?;
                tiles[landing] = end;
            }
        }
        let kept = tiles.into_iter().enumerate().filter(|&(index, _)| !cut.contains(&self.along(axis, index)));
        let mut size = self.size;
        size[axis] -= cut.len();
        Some(Self { size, tiles: kept.map(|(_, tile)| tile).collect() })
    }
}

/// The first cell on the edge of a layer that is not a wall.
pub fn gap_in_border([layers, rows, cols]: [usize; 3], is_wall: impl Fn(usize) -> bool) -> Option<usize> {
    let edge = |row: usize| {
        let is_side = row.is_multiple_of(rows) || (row + 1).is_multiple_of(rows);
        (row * cols..(row + 1) * cols).step_by(if is_side { 1 } else { (cols - 1).max(1) })
    };
    (0..layers * rows).flat_map(edge).find(|&index| !is_wall(index))
}
