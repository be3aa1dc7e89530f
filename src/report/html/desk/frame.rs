//! The desk's own page: the parts that its script fills.

use maud::{Markup, PreEscaped, html};
use serde_json::Value;

use crate::report::html::class::partial_notice;
use crate::report::html::shell::Page;
use crate::report::html::vault::Vault;
use crate::report::view::ClassView;
use crate::results::{GradeResults, count};

pub fn page(results: &GradeResults, roll: &Value) -> Page {
    let title = format!("{}, {}", results.handout.name(), count(results.submissions.len(), "submission"));
    let body = html! {
        header {
            h1 { "Marking desk" }
            nav {
                a href="#student" { "Students" }
                a href="#doubts" { "Doubts (" span #open-doubts {} ")" }
                a href="#summary" { "Summary" }
            }
            span #unsent role="status" {}
            button #download type="button" { "Download the sheet" }
            button #keys type="button" { "Keys (?)" }
        }
        div #notices role="alert" {
            noscript { p.remark { "The desk needs scripts." } }
            (partial_notice(&ClassView::new(results)))
        }
        (list())
        section #question tabindex="-1" aria-live="polite" {}
        (marks())
        section #glance aria-label="Files and cases" {}
        main #work tabindex="0" {}
        section #overview tabindex="-1" {}
        dialog #help aria-label="Keys" { table {} p { button type="button" { "Close" } } }
        dialog #end tabindex="-1" aria-label="The end of the list" { h2 {} p {} button type="button" { "Go back (Esc)" } }
        // With no `<`, which could close its element or open a comment.
        script #roll type="application/json" { (PreEscaped(roll.to_string().replace('<', "\\u003c"))) }
    };
    Page { command: "desk", title, body, vault: Vault::default() }
}

fn list() -> Markup {
    let choosers = [
        ("by-work", "Any progress"),
        ("by-mistake", "Any mistake"),
        ("by-found", "Any source"),
        ("by-section", "Any section"),
    ];
    html! {
        aside #list aria-label="Students" {
            form #filters autocomplete="off" {
                input #search type="search" placeholder="Search (/)" aria-label="Search by name, section or mistake";
                @for (id, any) in choosers { select id=(id) aria-label=(any) { option value="" { (any) } } }
                select #order aria-label="Order" {}
                output #listed .faint {}
            }
            div #students {}
        }
    }
}

fn marks() -> Markup {
    html! {
        aside #marks aria-labelledby="name" {
            h2 #name {}
            p #remarks .faint {}
            p #total {}
            div #troubles aria-live="polite" {}
            div #answers {}
            div #by-reading {}
            h3 { label for="comment" { "Comment, which the student reads" } }
            textarea #comment rows="3" autocomplete="off" {}
            div #earlier {}
            div.criterion { label for="adjust" { "Adjust: -2.5 or -10%" } input #adjust autocomplete="off"; }
            footer {
                button #previous type="button" { "Previous" }
                button #next type="button" { "Next (Ctrl+Enter)" }
            }
            h3 { "Judged by running. Type to override." }
            div #by-running {}
        }
    }
}
