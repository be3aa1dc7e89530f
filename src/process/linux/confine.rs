//! Landlock rules: what a program may read and write.

use std::os::fd::AsFd;
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use crate::process::job::Confinement;

/// The newest rules that we ask for. An older kernel applies those that it has.
const ABI_WANTED: ABI = ABI::V6;

const SYSTEM_FOLDERS: [&str; 12] =
    ["/bin", "/sbin", "/usr", "/lib", "/lib32", "/lib64", "/etc", "/opt", "/nix/store", "/snap", "/proc", "/sys"];
const DEVICES: [&str; 5] = ["/dev/null", "/dev/full", "/dev/zero", "/dev/random", "/dev/urandom"];

/// What a kernel lacks if its Landlock is older than each version.
const SHORTFALLS: [(ABI, &str); 2] = [
    (ABI::V1, "this kernel has no Landlock, so programs can read and write any file that you can"),
    (ABI::V3, "before Linux 6.2 Landlock does not stop truncation, so programs can empty any file that you can write"),
];

pub fn missing_protection() -> Option<&'static str> {
    shortfall(kernel_has)
}

pub fn has_landlock() -> bool {
    kernel_has(ABI::V1)
}

fn kernel_has(abi: ABI) -> bool {
    let required = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    required.handle_access(AccessFs::from_all(abi)).and_then(Ruleset::create).is_ok()
}

fn shortfall(kernel_has: impl Fn(ABI) -> bool) -> Option<&'static str> {
    SHORTFALLS.into_iter().find(|&(abi, _)| !kernel_has(abi)).map(|(_, notice)| notice)
}

pub fn rules(confinement: &Confinement) -> Result<RulesetCreated, RulesetError> {
    let mut readable = vec![confinement.input.clone(), confinement.common.clone()];
    let wanted = SYSTEM_FOLDERS.iter().map(Path::new).chain(confinement.readable.iter().map(PathBuf::as_path));
    for path in wanted.filter_map(|path| path.canonicalize().ok()) {
        add_except(path, &confinement.secrets, &mut readable);
    }
    Ruleset::default()
        .handle_access(AccessFs::from_all(ABI_WANTED))?
        .handle_access(AccessNet::from_all(ABI_WANTED))?
        .scope(Scope::from_all(ABI_WANTED))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(ABI_WANTED)))?
        .add_rules(path_beneath_rules(DEVICES, AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate))?
        .add_rules(path_beneath_rules(
            [&confinement.writable],
            AccessFs::from_all(ABI_WANTED) & !(AccessFs::MakeChar | AccessFs::MakeBlock),
        ))
}

/// `/dev/stdout` leads to the terminal's own file. The rule ends with that terminal, though its number is used again.
pub fn allow_reopening(rules: &mut RulesetCreated, terminal: &impl AsFd) -> Result<(), RulesetError> {
    rules.add_rule(PathBeneath::new(terminal, AccessFs::from_file(ABI_WANTED))).map(drop)
}

/// Landlock can only allow, so a folder that holds a secret is allowed as all its other entries.
fn add_except(path: PathBuf, secrets: &[PathBuf], allowed: &mut Vec<PathBuf>) {
    if secrets.iter().any(|secret| path.starts_with(secret)) {
        return;
    }
    if !secrets.iter().any(|secret| secret.starts_with(&path)) {
        return allowed.push(path);
    }
    for entry in path.read_dir().into_iter().flatten().flatten().filter(|entry| !entry.path().is_symlink()) {
        add_except(entry.path(), secrets, allowed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kernel_gets_the_notice_of_what_it_lacks() {
        let notice = |newest: ABI| shortfall(|abi| abi as u32 <= newest as u32).unwrap_or_default();
        assert!(notice(ABI::Unsupported).contains("no Landlock"));
        assert!(notice(ABI::V1).contains("truncation") && notice(ABI::V2).contains("truncation"));
        assert_eq!([notice(ABI::V3), notice(ABI::V6)], ["", ""]);
    }
}
