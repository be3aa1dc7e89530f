//! A program's types, functions, variables and calls, in one shape for every language.

use super::native::declared;
use super::source::{Language, Source};
use super::syntax::Syntax;

const TYPES: &[&str] =
    &["struct_specifier", "class_specifier", "class_declaration", "record_declaration", "class_definition"];
const FUNCTIONS: &[&str] = &["function_definition", "method_declaration", "constructor_declaration"];
const LOOPS: &[&str] =
    &["for_statement", "while_statement", "do_statement", "for_range_loop", "enhanced_for_statement"];

/// Something with a name, and where it stands.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub source: &'a Source,
    pub node: Syntax<'a>,
    pub name: &'a str,
    /// The names of the innermost type and function around it, which are empty outside any.
    pub owner: &'a str,
    pub function: &'a str,
    pub is_in_loop: bool,
}

impl Item<'_> {
    pub fn holds(&self, other: &Self) -> bool {
        self.source.path == other.source.path && self.node.span().contains(&other.node.span().start)
    }
}

/// A declaration or an assignment. Its name is the last before any subscript: `b` in `a.b[i] = 0`.
pub struct Variable<'a> {
    pub item: Item<'a>,
    /// Empty in an assignment.
    pub declared_type: &'a str,
    /// The name with all that is around it.
    pub target: &'a str,
    pub value: &'a str,
    pub is_field: bool,
}

pub struct Call<'a> {
    pub item: Item<'a>,
    /// What stands before the dot, if anything.
    pub receiver: &'a str,
    /// Without the brackets.
    pub arguments: &'a str,
}

#[derive(Default)]
pub struct Outline<'a> {
    pub types: Vec<Item<'a>>,
    pub functions: Vec<Item<'a>>,
    pub loops: Vec<Item<'a>>,
    pub variables: Vec<Variable<'a>>,
    pub calls: Vec<Call<'a>>,
}

impl<'a> Outline<'a> {
    pub fn of(sources: &'a [Source]) -> Self {
        let mut outline = Self::default();
        for source in sources {
            // Each open scope's end, and what is true of the things inside it.
            let mut scopes: Vec<(usize, Item)> = Vec::new();
            for node in source.syntax().descendants() {
                while scopes.pop_if(|(end, _)| *end <= node.span().start).is_some() {}
                let top = Item { source, node, name: "", owner: "", function: "", is_in_loop: false };
                let item = scopes.last().map_or(top, |&(_, around)| Item { node, ..around });
                scopes.extend(outline.add(item).map(|inside| (node.span().end, inside)));
            }
        }
        outline
    }

    /// Gives the scope that it opens, if it does.
    fn add(&mut self, item: Item<'a>) -> Option<Item<'a>> {
        let node = item.node;
        if node.is(TYPES) && node.field("body").is_some() {
            let alias = || node.ancestors().next().map_or("", |typedef| typedef.text_of("declarator"));
            let name = node.field("name").map_or_else(alias, Syntax::text);
            self.types.push(Item { name, ..item });
            return Some(Item { owner: name, function: "", ..item });
        } else if node.is(FUNCTIONS) {
            let full = node.field("name").or(node.field("declarator").map(declared))?;
            let (owner, name) = full.text().rsplit_once("::").unwrap_or((item.owner, full.text()));
            let owner = owner.split('<').next().unwrap_or(owner);
            self.functions.push(Item { name, owner, ..item });
            return Some(Item { function: name, owner, is_in_loop: false, ..item });
        } else if node.is(LOOPS) {
            self.loops.push(item);
            return Some(Item { is_in_loop: true, ..item });
        } else if node.is(&["field_declaration", "declaration", "local_variable_declaration"]) {
            for declarator in node.fields("declarator") {
                let name = declarator.field("name").unwrap_or_else(|| declared(declarator)).text();
                let (declared_type, is_field) = (node.text_of("type"), node.kind() == "field_declaration");
                let value = declarator.field("value").or(node.field("default_value")).map_or("", Syntax::text);
                if !is_field || declarator.all(&["function_declarator"]).next().is_none() {
                    let (item, target) = (Item { name, ..item }, declarator.text());
                    self.variables.push(Variable { item, declared_type, target, value, is_field });
                }
            }
        } else if node.is(&["assignment", "augmented_assignment", "assignment_expression"]) {
            self.add_assignment(item);
        } else if node.is(&["call", "call_expression", "method_invocation"]) {
            let callee = node.field("function").unwrap_or(node);
            let part = |fields: &[&str]| fields.iter().find_map(|field| callee.field(field)).map(Syntax::text);
            let name = part(&["attribute", "field", "name"]).unwrap_or(callee.text());
            let arguments = node.text_of("arguments").strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
            let (receiver, arguments) = (part(&["object", "argument"]).unwrap_or(""), arguments.unwrap_or(""));
            self.calls.push(Call { item: Item { name, ..item }, receiver, arguments });
        }
        None
    }

    fn add_assignment(&mut self, item: Item<'a>) {
        let (Some(left), Some(right)) = (item.node.field("left"), item.node.field("right")) else { return };
        let several = |side: Syntax<'a>| match side.is(&["pattern_list", "expression_list"]) {
            true => side.children(),
            false => vec![side],
        };
        for (target, value) in several(left).into_iter().zip(several(right).into_iter().cycle()) {
            let (target, value) = (target.text(), value.text());
            let name = last_name(target);
            let is_in_class = !item.owner.is_empty() && item.function.is_empty();
            let is_field = item.source.language == Language::Python && (target.starts_with("self.") || is_in_class);
            self.variables.push(Variable { item: Item { name, ..item }, declared_type: "", target, value, is_field });
        }
    }
}

/// The `b` of `a[i].b[j]`.
pub fn last_name(expression: &str) -> &str {
    let mut depth = 0;
    let bare = expression.trim_end_matches(|letter| {
        depth += i32::from(letter == ']') - i32::from(letter == '[');
        depth > 0 || letter == '['
    });
    bare.rsplit(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap_or(bare)
}
