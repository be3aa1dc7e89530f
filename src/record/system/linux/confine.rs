//! Landlock rules: what a program may read and write.

use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use crate::record::system::job::Confinement;

/// The newest rules that we ask for. An older kernel applies those that it has.
const ABI_WANTED: ABI = ABI::V6;

const SYSTEM_FOLDERS: [&str; 12] =
    ["/bin", "/sbin", "/usr", "/lib", "/lib32", "/lib64", "/etc", "/opt", "/nix/store", "/snap", "/proc", "/sys"];
const DEVICES: [&str; 4] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];

pub fn missing_protection() -> Option<&'static str> {
    let required = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let probe = required.handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create);
    probe.is_err().then_some("this kernel has no Landlock, so programs can read and write any file that you can")
}

pub fn rules(confinement: &Confinement) -> Result<RulesetCreated, RulesetError> {
    let mut readable = vec![confinement.input.clone()];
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
