//! How a maze is set out as a program's input. Cases are both read and written by this one description.

use super::plan::Plan;

/// What a header may call the layers, rows and columns, by `Kind`.
pub const SIZE_NAMES: [[&str; 3]; 2] = [["layers", "rows", "cols"], ["depth", "height", "width"]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// Such as `{rows} {cols}`. It names the rows and the columns once each, or is empty.
    pub header: &'static str,
    pub blank_after_layer: bool,
    /// What is typed after the maze, if anything.
    pub end: &'static str,
    /// Whether each layer has a wall all round it.
    pub walled: bool,
}

impl Layout {
    pub const FLAT: Self = Self { header: "{rows} {cols}", blank_after_layer: false, end: "", walled: false };
    pub const LAYERED: Self = Self { header: "{width}\n{height}\n{depth}", ..Self::FLAT };

    /// Which of a plan's axes each size in the header gives.
    pub fn axes(self) -> impl Iterator<Item = usize> + Clone {
        self.header.split('{').skip(1).filter_map(|part| axis_named(part.split_once('}')?.0))
    }

    /// Asked of every case, so it does not look up their names.
    pub fn size_count(self) -> usize {
        self.header.bytes().filter(|&byte| byte == b'{').count()
    }

    /// How many sizes each line of the header has.
    pub fn sizes_by_line(self) -> impl Iterator<Item = usize> {
        self.header.lines().map(|line| line.matches('{').count())
    }

    pub fn has_layers(self) -> bool {
        self.axes().any(|axis| axis == 0)
    }

    /// The original layered handout lets blank lines stand anywhere. A course that describes its input means just that.
    pub fn allows_blank_lines(self) -> bool {
        Self { walled: false, ..self } == Self::LAYERED
    }

    /// Whether menu choices may follow a case's maze. With an `end`, more mazes do.
    pub fn allows_choices(self) -> bool {
        self.end.is_empty() && !self.header.is_empty()
    }

    /// The header, with whatever `size` gives for each axis in the place of its name.
    pub fn header_with<T: ToString>(self, size: impl Fn(usize) -> T) -> String {
        let parts = self.header.split('{').filter_map(|part| part.split_once('}'));
        parts.zip(self.axes()).map(|((_, after), axis)| size(axis).to_string() + after).collect()
    }

    /// Layers, rows and columns, from the sizes that a header gives.
    pub fn size(self, given: &[usize]) -> [usize; 3] {
        let mut size = [1; 3];
        self.axes().zip(given).for_each(|(axis, &side)| size[axis] = side);
        size
    }

    pub fn admits(self, plan: &Plan) -> bool {
        (plan.size[0] == 1 || self.has_layers()) && (!self.walled || plan.is_walled())
    }

    /// The plan with any border that it needs, or `None` if it has layers and there can be none.
    pub fn fit(self, plan: Plan) -> Option<Plan> {
        (plan.size[0] == 1 || self.has_layers()).then(|| if self.walled { plan.walled() } else { plan })
    }

    /// The text above its last lines, if those are the `end`.
    pub fn before_end(self, text: &str) -> Option<&str> {
        let mut words = self.end.split_whitespace().rev().peekable();
        words.peek()?;
        let rest = words.try_fold(text, |rest, word| {
            rest.trim_end().strip_suffix(word).filter(|it| it.ends_with(char::is_whitespace))
        })?;
        Some(rest.trim_end_matches([' ', '\t'])).filter(|rest| rest.ends_with(['\n', '\r']))
    }
}

/// Either handout's names will do for both.
pub fn axis_named(name: &str) -> Option<usize> {
    SIZE_NAMES
        .iter()
        .find_map(|names| names.iter().position(|&known| known == name))
        .or((name == "columns").then_some(2))
}
