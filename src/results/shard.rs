//! One part of a run that was dealt out among machines.

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort_by_key;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ShardStamp {
    pub index: usize,
    pub count: usize,
    /// A hash of all that was dealt out, the same in every shard of one run.
    pub suite: String,
}

/// Each shard comes with its file's name. `items` is what was dealt out among them.
pub fn require_every_shard_once(mut shards: Vec<(&str, &ShardStamp)>, items: &str) -> Result<()> {
    let Some(&(first_file, first)) = shards.first() else { return Ok(()) };
    for (file, shard) in &shards {
        let (index, count) = (shard.index, shard.count);
        ensure!((1..=count).contains(&index), "{file} says that it is shard {index}/{count}, which cannot be");
        ensure!(count == first.count, "{file} is one of {count} shards, but {first_file} is one of {}", first.count);
        ensure!(shard.suite == first.suite, "{file} and {first_file} are shards of runs over different {items}");
    }
    sort_by_key(&mut shards, |(_, shard)| shard.index);
    if let Some([(a, shard), (b, _)]) = shards.array_windows().find(|[a, b]| a.1.index == b.1.index) {
        bail!("shard {}/{} is given twice, in {a} and in {b}", shard.index, shard.count);
    }
    let absent =
        (1..=first.count).filter(|index| shards.binary_search_by_key(index, |(_, shard)| shard.index).is_err());
    let absent: Vec<_> = absent.take(10).map(|index| format!("{index}/{}", first.count)).collect();
    ensure!(absent.is_empty(), "missing shard {} ({} of {} given)", absent.join(", "), shards.len(), first.count);
    Ok(())
}
