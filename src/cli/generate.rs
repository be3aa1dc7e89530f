use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::console::Console;
use super::exit::Exit;
use crate::cases::{create, new_ending};
use crate::files::show;
use crate::maze::generate::{Style, generate};
use crate::maze::layout::Layout;
use crate::maze::{Assignment, Kind, case_text};
use crate::source::{MAX_CELLS, count};

/// Write new cases from a seed, the same on every machine and in every release
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  mazegrade generate cases/random --kind layered --count 20 --seed 7 && mazegrade update")]
pub struct Generate {
    /// Where to write them; no file that is there is changed
    dir: PathBuf,
    /// Which handout's mazes to make
    #[arg(long)]
    kind: Kind,
    /// How many
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    count: u64,
    /// Rows in a maze, or in a layer [default: 12 for flat, 8 for layered]
    #[arg(long, value_name = "N")]
    rows: Option<usize>,
    /// Columns [default: 16 for flat, 10 for layered]
    #[arg(long, value_name = "N")]
    cols: Option<usize>,
    /// Layers in a layered maze [default: 3, if the header gives a depth]
    #[arg(long, value_name = "N")]
    layers: Option<usize>,
    /// Another seed gives other mazes
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Generate {
    pub fn run(self, assignment: &Assignment, console: Console) -> Result<Exit> {
        let Self { kind, seed, .. } = self;
        let handout = assignment.handout(kind);
        let [layers, rows, cols] = self.size(handout.layout)?;
        let border = if handout.layout.walled { 2 } else { 0 };
        let size = [layers, rows - border, cols - border];
        let shape = if kind == Kind::Flat { format!("{rows}x{cols}") } else { format!("{cols}x{rows}x{layers}") };
        let (mut written, ending) = (0, new_ending(&self.dir));
        for number in 0..self.count {
            let style = Style::for_number(number, size).name();
            let path = self.dir.join(format!("{}-{shape}-seed{seed}-{:03}-{style}.{ending}", kind.name(), number + 1));
            let plan = generate(size, seed, number);
            let text = case_text(handout, &if border > 0 { plan.framed([1; 4]) } else { plan }, |_| 0);
            written +=
                usize::from(create(&path, text.as_bytes()).with_context(|| format!("cannot write {}", show(&path)))?);
        }
        let kept = self.count as usize - written;
        if kept > 0 {
            console
                .say(format_args!("Kept {} of the same name; another --seed gives new ones.", count(kept, "file")))?;
        }
        console.say(format_args!("Wrote {} to {}.", count(written, "case"), show(&self.dir)))?;
        Ok(Exit::Success)
    }

    fn size(&self, layout: Layout) -> Result<[usize; 3]> {
        let [layers, rows, cols] = if self.kind == Kind::Flat { [1, 12, 16] } else { [3, 8, 10] };
        let layers = if layout.has_layers() { layers } else { 1 };
        let size = [self.layers.unwrap_or(layers), self.rows.unwrap_or(rows), self.cols.unwrap_or(cols)];
        ensure!(self.kind == Kind::Layered || size[0] == 1, "a flat maze has one layer; leave out --layers");
        ensure!(
            layout.has_layers() || size[0] == 1,
            "the header gives no depth, so a maze has one layer; leave out --layers"
        );
        let inside =
            [size[0], size[1].saturating_sub(2), size[2].saturating_sub(2)].into_iter().fold(1, usize::saturating_mul);
        ensure!(
            !layout.walled || inside >= 2,
            "a maze needs at least two cells inside its border, for its start and its goal"
        );
        let cells = size.into_iter().fold(1, usize::saturating_mul);
        ensure!(cells >= 2, "a maze needs at least two cells, for its start and its goal");
        ensure!(cells <= MAX_CELLS, "that size is past the limit of 25 million cells");
        Ok(size)
    }
}
