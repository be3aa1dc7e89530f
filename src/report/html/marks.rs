//! A submission's marks, and what a person wrote.

use maud::{Markup, html};

use crate::report::class;
use crate::report::view::StudentView;
use crate::results::{Basis, Marks, visible};

pub fn sheet(student: &StudentView) -> Markup {
    html! {
        h3 { "Marks: " (class::marks(student.total)) }
        dl.criteria {
            @for criterion in student.criteria { (criterion_marks(criterion)) }
            @if let Some(adjust) = student.adjust { div { dt { "adjustment" } dd { (adjust) } } }
        }
        @if student.criteria.iter().any(|criterion| criterion.basis == Basis::NoGraph) {
            p { "Without marks for graph, only report can earn any." }
        }
        @if !student.comment.is_empty() {
            blockquote { @for line in student.comment.lines() { p { (visible(line)) } } }
        }
    }
}

fn criterion_marks(criterion @ Marks { name, marks, out_of, basis, .. }: &Marks) -> Markup {
    html! {
        div.lost[marks.is_some_and(|marks| marks < *out_of)] {
            dt { (visible(&name.to_string())) @if marks.is_some() && *basis == Basis::Person { ", by a person" } }
            dd { (class::criterion(criterion)) " / " (out_of) }
        }
    }
}
