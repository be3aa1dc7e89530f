//! Which page some results get.

use std::io::{self, Write};

use maud::html;

use super::shell::{PAGE, Page};
use super::vault::Vault;
use super::{check, class, work};
use crate::report::view::{ClassView, StudentView};
use crate::results::{Results, visible};

pub fn write(out: &mut dyn Write, results: &Results) -> io::Result<()> {
    let page = match results {
        Results::Check(results) => check::page(results),
        Results::Grade(results) => {
            let class = ClassView::new(results);
            match &class.members[..] {
                [alone] if !class.partial && class.errors.is_empty() => student_page(&alone.student),
                _ => class::page(&class),
            }
        }
    };
    page.write(out, &PAGE)
}

/// A page that may be sent to the student.
pub fn student(out: &mut dyn Write, student: &StudentView) -> io::Result<()> {
    student_page(student).write(out, &PAGE)
}

fn student_page(student: &StudentView) -> Page {
    let mut vault = Vault::whole();
    let title = format!("Feedback for {}", visible(student.name));
    let waiting: Vec<_> =
        student.waiting.iter().map(|why| format!("A person has yet to look at this: {why}")).collect();
    let body = html! {
        header { p.faint { "mazegrade grade" } h1 { (title) } }
        main { (work::entry(0, student, &waiting, true, &mut vault)) }
    };
    Page { command: "grade", title, body, vault }
}
