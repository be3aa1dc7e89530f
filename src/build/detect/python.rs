//! The modules and commands of a Python program.

use super::plan::{Invocation, Plan, argument};
use crate::build::tools::Tool;
use crate::code::{Source, python};

/// `root_name` is that of the folder in which commands run.
pub fn plan<'a>(entry: &'a Source, all: &'a [Source], root_name: &str) -> Plan<'a> {
    let (mut files, mut searched) = (vec![entry], Vec::new());
    let mut next = 0;
    while let Some(&user) = files.get(next) {
        for module in python::imports(user).iter().flat_map(|import| import.own_modules(user, all)) {
            if !files.iter().any(|known| known.path == module.source.path) {
                files.push(module.source);
            }
            searched.extend(module.found_from.filter(|folder| !searched.contains(folder)));
        }
        next += 1;
    }
    let is_old = files.iter().any(|file| python::sign_of_version_2(file).is_some());
    let tool = if is_old && Tool::Python2.locate().is_ok() { Tool::Python2 } else { Tool::Python };
    let mut run = Invocation::new(Some(tool), &[], [argument(entry)]);
    let depth = python::imports(entry).iter().map(|it| it.module.len() - it.module.trim_start_matches('.').len()).max();
    if let Some(depth @ 1..) = depth {
        // A relative import works only in a module that is run as part of its package.
        let split = entry.path.rmatch_indices('/').nth(depth).map_or(0, |(at, _)| at + 1);
        let (above, module) = entry.path.split_at(split);
        let (above, module) = match entry.path.matches('/').count() < depth {
            true => ("..", format!("{root_name}/{module}")),
            false => (above.trim_end_matches('/'), module.to_owned()),
        };
        run.words = vec!["-m".into(), module.trim_end_matches(".py").replace('/', ".")];
        searched.push(above);
    } else {
        searched.retain(|&folder| folder != entry.folder());
    }
    // An IDE searches the project's folders, and not only the script's own.
    let searched = searched.iter().map(|&folder| if folder.is_empty() { "." } else { folder });
    if let Some(path) = std::env::join_paths(searched).ok().filter(|path| !path.is_empty()) {
        run.env.push(("PYTHONPATH".into(), path.to_string_lossy().into_owned()));
    }
    Plan { build: Invocation::new(Some(tool), &["-m", "py_compile"], [argument(entry)]), run, files }
}
