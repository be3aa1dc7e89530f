//! Landlock rules: what a program may read and write.

use std::os::fd::AsFd;
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use crate::process::job::Confinement;

/// The newest rules that we ask for. An older kernel applies those that it has.
const ABI_WANTED: ABI = ABI::V10;

const SYSTEM_FOLDERS: [&str; 11] =
    ["/bin", "/sbin", "/usr", "/lib", "/lib32", "/lib64", "/etc", "/nix/store", "/snap", "/proc", "/sys"];
const DEVICES: [&str; 5] = ["/dev/null", "/dev/full", "/dev/zero", "/dev/random", "/dev/urandom"];

pub fn has_landlock() -> bool {
    kernel_has(ABI::V1)
}

pub fn kernel_has(abi: ABI) -> bool {
    let mut required =
        Ruleset::default().set_compatibility(CompatLevel::HardRequirement).handle_access(AccessFs::from_all(abi));
    if abi >= ABI::V6 {
        required = required.and_then(|rules| rules.scope(Scope::from_all(abi)));
    }
    required.and_then(Ruleset::create).is_ok()
}

pub fn rules(confinement: &Confinement) -> Result<RulesetCreated, RulesetError> {
    let mut readable = vec![confinement.input.clone(), confinement.common.clone()];
    let system: Vec<_> = SYSTEM_FOLDERS.iter().filter_map(|path| Path::new(path).canonicalize().ok()).collect();
    let given = confinement.readable.iter().filter_map(|path| path.canonicalize().ok());
    for path in system.iter().cloned().chain(given) {
        let work = confinement.work.iter().filter(|work| !path.starts_with(work) && !system.contains(work));
        let closed: Vec<_> = confinement.secrets.iter().chain(work).map(PathBuf::as_path).collect();
        add_except(path, &closed, &mut readable);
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
fn add_except(path: PathBuf, secrets: &[&Path], allowed: &mut Vec<PathBuf>) {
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
