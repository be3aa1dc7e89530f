//! What a Python file imports, and whether it starts itself.

use super::source::{Language, Source};
use super::syntax::Syntax;

/// One name of an `import` or a `from ... import`.
pub struct Import<'a> {
    pub statement: Syntax<'a>,
    /// With any dots in front.
    pub module: &'a str,
    /// What is taken from the module, which may be `*`.
    pub member: Option<&'a str>,
    /// The name by which the file knows it.
    pub bound: &'a str,
}

pub fn imports(source: &Source) -> Vec<Import<'_>> {
    let mut imports = Vec::new();
    for statement in source.syntax().all(&["import_statement", "import_from_statement"]) {
        let from = statement.field("module_name").map(Syntax::text);
        for item in statement.fields("name").into_iter().chain(statement.all(&["wildcard_import"])) {
            let name = item.field("name").unwrap_or(item).text();
            let bound = item.field("alias").map_or(name.split('.').next().unwrap_or(name), Syntax::text);
            imports.push(Import { statement, module: from.unwrap_or(name), member: from.and(Some(name)), bound });
        }
    }
    imports
}

/// A file of the submission's own that an import names.
pub struct Module<'a> {
    pub source: &'a Source,
    /// The folder that must be searched for the import to find it, unless the import is relative.
    pub found_from: Option<&'a str>,
}

impl Import<'_> {
    /// As a statement of its own, that takes it from `module`.
    pub fn spelled(&self, module: &str) -> String {
        let name = self.member.unwrap_or(module);
        let alias =
            if name.split('.').next() == Some(self.bound) { String::new() } else { format!(" as {}", self.bound) };
        format!("{}import {name}{alias}", self.member.map(|_| format!("from {module} ")).unwrap_or_default())
    }

    /// The module, the member if that is a module too, and the packages above them.
    pub fn own_modules<'a>(&self, importer: &Source, all: &'a [Source]) -> Vec<Module<'a>> {
        let name = self.module.trim_start_matches('.');
        let dots = self.module.len() - name.len();
        let mut parts: Vec<_> = importer.path.split('/').collect();
        parts.truncate(if dots == 0 { 0 } else { parts.len().saturating_sub(dots) });
        let first = parts.len().max(1);
        parts.extend(name.split('.').chain(self.member).filter(|part| !part.is_empty()));
        let find = |length: usize| {
            let path = parts[..length].join("/");
            let files = [format!("{path}.py"), format!("{path}/__init__.py")];
            let modules = all.iter().filter(|source| source.language == Language::Python).filter_map(|source| {
                let above = files.iter().find_map(|file| source.path.strip_suffix(file))?;
                let folder = above.strip_suffix('/').filter(|_| dots == 0).or(above.is_empty().then_some(""))?;
                Some(Module { source, found_from: (dots == 0).then_some(folder) })
            });
            modules.min_by_key(|module| importer.distance_to(module.source))
        };
        (first..=parts.len()).filter_map(find).filter(|module| module.source.path != importer.path).collect()
    }
}

/// Whether it has the usual test of `__name__`, or calls a `main` of its own.
pub fn starts_itself(source: &Source) -> bool {
    source.syntax().children().into_iter().any(|statement| match statement.kind() {
        "if_statement" => statement.text_of("condition").contains("__main__"),
        "expression_statement" => statement.all(&["call"]).any(|call| call.text_of("function") == "main"),
        _ => false,
    })
}

/// Whether running it would do more than define things.
pub fn does_anything(source: &Source) -> bool {
    let outermost = source.syntax().descendants_outside(&["function_definition", "class_definition", "decorator"]);
    source.syntax().has_error() || outermost.into_iter().any(|node| node.kind() == "call")
}

/// A piece of code that only Python 2 can run.
pub fn sign_of_version_2(source: &Source) -> Option<Syntax<'_>> {
    (source.language == Language::Python && ["print ", "raw_input"].iter().any(|it| source.text().contains(it)))
        .then_some(())?;
    let is_call = |statement: &Syntax| statement.text()["print".len()..].trim_start().starts_with('(');
    let statement = source.syntax().all(&["print_statement"]).find(|statement| !is_call(statement));
    // Code for both versions names `input` too, or defines `raw_input`.
    let mut inputs = source.syntax().names().filter(|name| ["input", "raw_input"].contains(&name.text())).peekable();
    let first = inputs.peek().copied();
    let is_old =
        |name: Syntax| name.text() == "raw_input" && name.ancestors().next().is_some_and(|it| it.kind() == "call");
    statement.or(first.filter(|_| inputs.all(is_old)))
}
