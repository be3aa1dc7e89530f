//! A submission's marks, and what a person wrote.

use maud::{Markup, html};

use super::parts::sentence;
use crate::report::view::StudentView;
use crate::report::{account, class};
use crate::results::{Basis, Marks, visible};

pub fn sheet(student: &StudentView) -> Markup {
    html! {
        @if let Some(diagnosis) = account::diagnosis(student) { p.diagnosis { (sentence(&diagnosis)) } }
        (where_marks_went(student))
        h3 { "Marks: " (class::marks(student.total)) }
        dl.criteria {
            @for criterion in student.criteria { (criterion_marks(criterion)) }
            @if let Some(adjust) = student.adjust { div { dt { "adjustment" } dd { (adjust) } } }
        }
        @if !student.comment.is_empty() {
            blockquote { @for line in student.comment.lines() { p { (visible(line)) } } }
        }
    }
}

fn where_marks_went(student: &StudentView) -> Markup {
    let lines = account::lines(student);
    html! {
        @if !lines.is_empty() {
            table.account {
                caption { "Where the marks went" }
                tr { td { (account::possible(student)) } td {} td { "available" } }
                @for line in &lines { tr { td { (line.signed()) } td { (visible(&line.criterion)) } td { (sentence(&line.words)) } } }
                tr { td { (student.total.marks) } td {} td { @if student.total.pending > 0.0 { "so far" } @else { "in all" } } }
            }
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
