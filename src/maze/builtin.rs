//! Mazes that between them catch the usual mistakes, each with its name.

macro_rules! built_in {
    ($folder:literal: $($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("builtin/", $folder, "/", $name)))),*] };
}

/// The first of each kind has a solution, and is as ordinary as a maze can be.
pub const FLAT: &[(&str, &str)] = built_in!("flat":
    "crossroads.txt", "dead-ends.txt", "loop-no-solution.txt", "loops.txt", "one-column.txt", "one-row.txt",
    "open-border.txt", "open-room.txt", "start-walled-in.txt", "target-in-last-corner.txt", "target-on-the-left.txt",
    "target-walled-in.txt", "twelve-rows.txt", "two-cells.txt", "wide.txt",
);
pub const LAYERED: &[(&str, &str)] = built_in!("layered":
    "two-layers.txt", "blank-lines.txt", "detour.txt", "down-and-up.txt", "first-cell-south.txt", "nearest-is-not-best.txt", "next-door.txt",
    "no-wrap-between-layers.txt", "no-wrap-between-rows.txt", "one-cell-a-layer.txt", "one-column.txt", "one-row.txt",
    "open-room.txt", "reached-twice.txt", "shortcut-upstairs.txt", "start-walled-in.txt", "step-away-first.txt", "ties.txt", "twelve-rows.txt", "wall-across-layers.txt",
);
