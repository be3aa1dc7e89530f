//! What a C or C++ file defines and includes.

use super::source::Source;
use super::syntax::Syntax;

/// Visual Studio's templates have the last two.
const MAINS: [&str; 3] = ["main", "_tmain", "wmain"];
const BODIES: &[&str] = &["function_definition", "field_declaration_list", "template_declaration", "declaration"];

pub struct Include<'a> {
    /// The name with its quotes or angle brackets.
    pub spelling: Syntax<'a>,
    pub name: &'a str,
    pub is_quoted: bool,
}

impl<'a> Include<'a> {
    pub fn of(directive: Syntax<'a>) -> Option<Self> {
        let spelling = directive.field("path").filter(|_| directive.kind() == "preproc_include")?;
        let name = spelling.text().strip_prefix(['"', '<'])?.strip_suffix(['"', '>'])?;
        Some(Self { spelling, name, is_quoted: spelling.text().starts_with('"') })
    }

    /// The submission's own file that it names, as Windows would find it in a project's folders.
    pub fn own_file<'s>(&self, includer: &Source, all: &'s [Source]) -> Option<&'s Source> {
        let wanted = self.name.replace('\\', "/");
        let parts: Vec<_> = wanted.rsplit('/').filter(|part| !["", ".", ".."].contains(part)).collect();
        let agreement = |source: &Source| {
            source.path.rsplit('/').zip(&parts).take_while(|(a, b)| a.to_lowercase() == b.to_lowercase()).count()
        };
        let is_named = |source: &&Source| source.language.is_native() && agreement(source) > 0;
        let others = all.iter().filter(|source| source.path != includer.path).filter(is_named);
        others.min_by_key(|source| {
            let is_miscased = parts.first() != Some(&source.file_name());
            (std::cmp::Reverse(agreement(source)), is_miscased, includer.distance_to(source))
        })
    }
}

pub fn includes(source: &Source) -> impl Iterator<Item = Include<'_>> {
    source.syntax().all(&["preproc_include"]).filter_map(Include::of)
}

/// The declarators of a declaration, from the outermost down to the name.
fn layers(declarator: Syntax<'_>) -> impl Iterator<Item = Syntax<'_>> {
    std::iter::successors(Some(declarator), |outer| match outer.kind() {
        "reference_declarator" | "parenthesized_declarator" => outer.children().pop(),
        _ => outer.field("declarator"),
    })
}

/// The name within a declarator, with any class in front of it.
pub fn declared(declarator: Syntax<'_>) -> Syntax<'_> {
    layers(declarator).last().unwrap_or(declarator)
}

pub fn main_function(source: &Source) -> Option<Syntax<'_>> {
    let mut functions = source.syntax().descendants_outside(BODIES).filter(|node| node.kind() == "function_definition");
    functions.find(|function| function.field("declarator").is_some_and(|name| MAINS.contains(&declared(name).text())))
}

/// In a file with mistakes the name will do, so that the compiler gets to say what they are.
pub fn has_main(source: &Source) -> bool {
    let names_it = || source.syntax().names().any(|name| MAINS.contains(&name.text()) && name.is_before_bracket());
    main_function(source).is_some() || source.syntax().has_error() && names_it()
}

/// A function or a variable that other files can link to.
pub struct Definition<'a> {
    /// Its own name and its class's, by either of which another file may come to need it. An operator has none.
    pub names: Vec<&'a str>,
    /// Equal for two that cannot be linked together. Under `#if` there is no telling.
    pub signature: Option<String>,
}

pub fn definitions(source: &Source) -> Vec<Definition<'_>> {
    let mut definitions = Vec::new();
    let outermost = source.syntax().descendants_outside(BODIES);
    for node in outermost.filter(|node| node.is(&["function_definition", "declaration"])) {
        let says = |word| node.children().iter().any(|child| child.text() == word);
        let is_function = node.kind() == "function_definition";
        for declarator in node.fields("declarator").into_iter().filter(|_| !says("static") && !says("inline")) {
            let parameters = layers(declarator).find_map(|layer| layer.field("parameters"));
            let has_value = declarator.kind() == "init_declarator";
            if is_function || has_value || !(says("extern") || parameters.is_some()) {
                let name = declared(declarator);
                let names = name.names().map(Syntax::text).collect();
                let signature = parameters.filter(|_| is_function).and_then(|list| signature(node, name, list));
                definitions.push(Definition { names, signature });
            }
        }
    }
    definitions
}

fn signature(function: Syntax, name: Syntax, parameters: Syntax) -> Option<String> {
    let mut signature = String::new();
    for scope in function.ancestors() {
        match scope.kind() {
            "namespace_definition" => signature.extend([scope.field("name")?.text(), "::"]),
            "preproc_if" | "preproc_ifdef" => return None,
            _ => {}
        }
    }
    signature.extend([name.text(), parameters.text()].into_iter().flat_map(str::split_whitespace));
    Some(signature)
}
