//! Deals a class out among machines.

use sha2::{Digest, Sha256};
use tiny_sort::stable::sort_by;

use super::setup::Class;
use crate::build::Submission;
use crate::cases::Shard;
use crate::files::{hex, resolve};
use crate::results::ShardStamp;

/// This shard's submissions, or all of them if there is no shard. The others become secrets.
pub fn share(
    class: &mut Class,
    mut all: Vec<Submission>,
    shard: Option<Shard>,
) -> (Vec<Submission>, Option<ShardStamp>) {
    let Some(shard @ Shard { index, count }) = shard else { return (all, None) };
    // By name, since machines may list the same files in other orders.
    sort_by(&mut all, |a, b| a.name.cmp(&b.name));
    let dealt = all.iter().map(|submission| submission.name.clone()).chain(class.cases.iter().map(|case| case.hash()));
    let suite = hex(dealt.fold(Sha256::new(), |hash, item| hash.chain_update(item).chain_update([0])));
    let paths: Vec<_> = all.iter().map(|submission| resolve(&submission.path)).collect();
    let own = shard.share(all);
    let own_paths: Vec<_> = own.iter().map(|submission| resolve(&submission.path)).collect();
    class.secrets.extend(paths.into_iter().filter(|other| !own_paths.iter().any(|own| own.starts_with(other))));
    (own, Some(ShardStamp { index, count, suite }))
}
