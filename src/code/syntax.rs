//! A node of a syntax tree, with its text.

use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Syntax<'a> {
    node: tree_sitter::Node<'a>,
    file: &'a str,
}

impl<'a> Syntax<'a> {
    pub fn root(tree: &'a tree_sitter::Tree, file: &'a str) -> Self {
        Self { node: tree.root_node(), file }
    }

    fn at(self, node: tree_sitter::Node<'a>) -> Self {
        Self { node, ..self }
    }

    pub fn kind(self) -> &'a str {
        self.node.kind()
    }

    pub fn is(self, kinds: &[&str]) -> bool {
        kinds.contains(&self.kind())
    }

    pub fn text(self) -> &'a str {
        self.file.get(self.span()).unwrap_or_default()
    }

    pub fn span(self) -> Range<usize> {
        self.node.byte_range()
    }

    /// The first and the last, counted from 1.
    pub fn lines(self) -> [usize; 2] {
        [self.node.start_position().row + 1, self.node.end_position().row + 1]
    }

    pub fn has_error(self) -> bool {
        self.node.has_error()
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.node.child_by_field_name(name).map(|node| self.at(node))
    }

    pub fn fields(self, name: &str) -> Vec<Self> {
        self.node.children_by_field_name(name, &mut self.node.walk()).map(|node| self.at(node)).collect()
    }

    /// The text of a field, which is empty if there is none.
    pub fn text_of(self, field: &str) -> &'a str {
        self.field(field).map_or("", Self::text)
    }

    /// Without punctuation, keywords and comments.
    pub fn children(self) -> Vec<Self> {
        let mut cursor = self.node.walk();
        let children = self.node.named_children(&mut cursor).map(|node| self.at(node));
        children.filter(|child| !child.kind().ends_with("comment")).collect()
    }

    /// The nearest first. Each step searches from the root, so this is not for every node of a file.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.node.parent(), tree_sitter::Node::parent).map(move |node| self.at(node))
    }

    /// Itself and all below it, in the order of the text.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        self.descendants_outside(&[])
    }

    /// The same, without looking into nodes of these kinds.
    pub fn descendants_outside(self, closed: &'static [&str]) -> impl Iterator<Item = Self> {
        let mut cursor = self.node.walk();
        let nodes = std::iter::successors(Some(self.node), move |node| {
            if (*node == self.node || !closed.contains(&node.kind())) && cursor.goto_first_child() {
                return Some(cursor.node());
            }
            while !cursor.goto_next_sibling() {
                cursor.goto_parent().then_some(())?;
            }
            Some(cursor.node())
        });
        nodes.filter(tree_sitter::Node::is_named).map(move |node| self.at(node))
    }

    pub fn all(self, kinds: &'static [&str]) -> impl Iterator<Item = Self> {
        self.descendants().filter(|node| node.is(kinds))
    }

    /// The names of variables, functions, fields and types.
    pub fn names(self) -> impl Iterator<Item = Self> {
        self.all(&["identifier", "type_identifier", "field_identifier", "namespace_identifier"])
    }

    /// Whether an opening bracket comes next, as after the name of a function.
    pub fn is_before_bracket(self) -> bool {
        self.file.get(self.span().end..).is_some_and(|rest| rest.trim_start().starts_with('('))
    }
}
