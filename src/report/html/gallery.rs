//! Puts pictures in a page as data, which its script draws when they are opened.

use std::collections::BTreeMap;

use maud::{Markup, html};
use serde_json::json;

use super::parts::{preformatted, sentence};
use super::vault::Vault;
use crate::maze::Handout;
use crate::report::sketch::sketch;
use crate::results::{Drawing, MAX_DRAWN_CELLS, MAX_PICTURES, Outcome, Picture, Route, Verdict, visible};

/// A failure's picture beside the words about it. `rank` counts the failures before it.
pub fn exhibit(picture: Option<&Picture>, rank: usize, words: Markup, vault: &mut Vault) -> Markup {
    exhibit_of_run(picture, Verdict::Wrong, rank, words, vault)
}

/// The verdict tells a program that gave no answer from one that said that there is no route.
pub fn exhibit_of_run(
    picture: Option<&Picture>,
    verdict: Verdict,
    rank: usize,
    words: Markup,
    vault: &mut Vault,
) -> Markup {
    let too_large = |cells| {
        let text = format!("With {cells} cells, this maze is too large to draw. The limit is {MAX_DRAWN_CELLS}.");
        html! { p.absent { (text) } }
    };
    let figure = match picture {
        _ if rank >= MAX_PICTURES => {
            html! { p.absent { "Only the first " (MAX_PICTURES) " failures have a picture." } }
        }
        None => html! {},
        Some(Picture::TooLarge { cells }) => too_large(*cells),
        Some(Picture::Drawn(drawing)) if extent(drawing) > MAX_DRAWN_CELLS => too_large(extent(drawing)),
        Some(picture @ Picture::Drawn(drawing)) => {
            let number = vault.has_room().then(|| keep(drawing, verdict, vault));
            html! {
                @for remark in remarks(drawing) { p.remark { (sentence(&remark)) } }
                figure data-stored=[number] {
                    (preformatted(&sketch(picture)))
                    @if number.is_none() {
                        p.absent { "This is only a sketch: the page has no room for more drawings." }
                    }
                }
            }
        }
    };
    html! { div.exhibit { (figure) div.words { (words) } } }
}

fn remarks(Drawing { note, mark_step, actual, .. }: &Drawing) -> impl Iterator<Item = String> {
    let unkept = mark_step.filter(|&step| actual.truncated && !actual.steps.is_empty() && step >= actual.steps.len());
    let unkept = unkept.map(|step| {
        format!(
            "The first step that differs is step {}, past the {} that can be stepped through. \
             Its place is framed, and its line is marked in the text.",
            step.saturating_add(1),
            actual.steps.len()
        )
    });
    note.clone().into_iter().chain(unkept)
}

fn keep(drawing: &Drawing, verdict: Verdict, vault: &mut Vault) -> usize {
    let Drawing { kind, layers, expected, actual, mark, mark_step, misdrawn, .. } = drawing;
    let ending = match verdict {
        Verdict::Correct | Verdict::Wrong => None,
        Verdict::NeedsReview => actual.cells.is_empty().then_some("none could be read for certain"),
        _ => Some(Outcome::Failed(verdict).meaning()),
    };
    let routes = [(expected, None), (actual, ending)].map(|(route, ending)| {
        let Route { cells, steps, truncated, cut, unplaced } = route;
        let steps: Vec<_> = steps.iter().map(|step| (step.action, step.at, &step.moves, visible(&step.text))).collect();
        let route = json!({
            "cells": cells, "steps": steps, "truncated": truncated, "cut": cut, "unplaced": unplaced,
            "cost": drawing.cost_of(route), "ending": ending,
        });
        vault.keep(route.to_string())
    });
    let shown = |symbol: Option<char>| visible(&String::from_iter(symbol));
    let misdrawn: Vec<_> = misdrawn.iter().map(|it| (it.at, shown(it.expected), shown(it.actual))).collect();
    let symbols = Handout::original(*kind).symbols;
    let letters =
        BTreeMap::from([symbols.start, symbols.goal].map(char::from).map(|tile| (tile, drawing.symbol(tile))));
    let data = json!({
        "kind": kind, "layers": layers, "routes": routes, "mark": mark, "markStep": mark_step,
        "origin": drawing.handout().origin, "letters": letters, "misdrawn": misdrawn,
    });
    vault.keep(data.to_string())
}

/// The cells that would be drawn. Saved results may have been edited, so the rows may be ragged.
fn extent(Drawing { layers, .. }: &Drawing) -> usize {
    let rows = layers.iter().map(Vec::len).max().unwrap_or(0);
    let cols = layers.iter().flatten().map(String::len).max().unwrap_or(0);
    layers.len().saturating_mul(rows.max(1)).saturating_mul(cols.max(1))
}
