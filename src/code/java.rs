//! What a Java file declares and imports.

use super::source::{Language, Source};
use super::syntax::Syntax;

const CLASSES: &[&str] = &[
    "class_declaration",
    "interface_declaration",
    "enum_declaration",
    "record_declaration",
    "annotation_type_declaration",
];

/// Empty for the default package.
pub fn package(source: &Source) -> &str {
    let declaration = source.syntax().children().into_iter().find(|node| node.kind() == "package_declaration");
    declaration.and_then(|declaration| declaration.children().pop()).map_or("", Syntax::text)
}

fn top_level_classes(source: &Source) -> impl Iterator<Item = Syntax<'_>> {
    source.syntax().descendants_outside(CLASSES).filter(|node| node.is(CLASSES))
}

/// The names of its outermost classes. A file that is too broken to tell is taken to hold its namesake.
pub fn classes(source: &Source) -> Vec<&str> {
    let namesake = source.syntax().has_error().then(|| source.stem());
    top_level_classes(source).map(|class| class.text_of("name")).chain(namesake).collect()
}

/// The class that the file must be named for.
pub fn public_class(source: &Source) -> Option<&str> {
    (source.language == Language::Java && !is_compact(source)).then_some(())?;
    top_level_classes(source).find(|&class| has_modifier(class, "public")).map(|class| class.text_of("name"))
}

/// Whether its `main` stands outside any class, as Java 25 allows. One brace too many does not make it so.
pub fn is_compact(source: &Source) -> bool {
    let is_main = |node: &Syntax| node.kind() == "method_declaration" && node.text_of("name") == "main";
    let outermost = source.syntax().children();
    outermost.iter().any(is_main) && !outermost.iter().any(|node| node.kind() == "ERROR")
}

pub fn declares_type(source: &Source, name: &str) -> bool {
    source.syntax().all(CLASSES).any(|class| class.text_of("name") == name)
}

pub fn has_modifier(declaration: Syntax, wanted: &str) -> bool {
    let modifiers = declaration.children().into_iter().find(|child| child.kind() == "modifiers");
    modifiers.is_some_and(|modifiers| modifiers.text().split_whitespace().any(|word| word == wanted))
}

pub struct Main<'a> {
    /// Missing in a file that is too broken to tell.
    pub method: Option<Syntax<'a>>,
    /// As `java` wants it named.
    pub class: String,
    /// Whether it is static and takes arguments, so that every Java can start it.
    pub is_classic: bool,
}

pub fn main(source: &Source) -> Option<Main<'_>> {
    let names = source.syntax().names().filter(|name| name.text() == "main" && name.is_before_bracket());
    let mains = names.filter_map(|name| {
        let method = name.ancestors().next().filter(|parent| parent.kind() == "method_declaration");
        (method.is_some() || source.syntax().has_error()).then_some(())?;
        let mut nest: Vec<_> =
            name.ancestors().filter(|node| node.is(CLASSES)).map(|class| class.text_of("name")).collect();
        nest.reverse();
        let class = if nest.is_empty() { source.stem().into() } else { nest.join("$") };
        let is_classic = |method| has_modifier(method, "static") && method.text_of("parameters").contains("String");
        Some(Main { method, class, is_classic: method.is_none_or(is_classic) })
    });
    let main = mains.min_by_key(|main| (!main.is_classic, main.class != source.stem()))?;
    Some(match package(source) {
        "" => main,
        package => Main { class: format!("{package}.{}", main.class), ..main },
    })
}

pub struct Import<'a> {
    pub declaration: Syntax<'a>,
    /// Such as `java.util.List`, or `java.util` for all of that package.
    pub path: &'a str,
    /// The one name that it brings in.
    pub name: Option<&'a str>,
}

pub fn imports(source: &Source) -> impl Iterator<Item = Import<'_>> {
    let declarations = source.syntax().children().into_iter().filter(|node| node.kind() == "import_declaration");
    declarations.filter_map(|declaration| {
        let parts = declaration.children();
        let path = parts.first()?.text();
        Some(Import { declaration, path, name: path.rsplit('.').next().filter(|_| parts.len() == 1) })
    })
}
