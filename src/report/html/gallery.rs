//! Puts pictures in the page as data, which its script draws when they are opened.

use std::collections::HashMap;

use maud::{Markup, PreEscaped, html};
use serde_json::{Value, json};

use super::parts::preformatted;
use crate::report::sketch::sketch;
use crate::results::{Drawing, MAX_DRAWN_CELLS, MAX_PICTURES, Picture, Route, visible};

/// Bounds the page, since one long search takes half a megabyte.
const MAX_ROUTE_BYTES: usize = 32 << 20;

/// Keeps each route once, since a whole class shares the right ones and often the wrong ones.
#[derive(Default)]
pub struct Gallery {
    numbers: HashMap<String, usize>,
    bytes: usize,
    limit: usize,
}

impl Gallery {
    /// Gives the pictures that come next one of so many equal shares of the page.
    pub fn grant_share(&mut self, shares: usize) {
        self.limit += MAX_ROUTE_BYTES / shares.max(1);
    }

    /// A failure's picture beside the words about it. `rank` counts the failures before it.
    pub fn exhibit(&mut self, picture: Option<&Picture>, rank: usize, words: Markup) -> Markup {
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
            Some(picture @ Picture::Drawn(drawing)) => html! {
                figure {
                    (preformatted(&sketch(picture)))
                    @if self.bytes < self.limit {
                        script type="application/json" { (PreEscaped(self.add(drawing))) }
                    } @else {
                        p.absent { "This is only a sketch: the page has no room for more drawings." }
                    }
                }
            },
        };
        html! { div.exhibit { (figure) div.words { (words) } } }
    }

    /// The routes that the pictures refer to.
    pub fn routes(self) -> Markup {
        let mut routes: Vec<_> = self.numbers.into_iter().collect();
        routes.sort_by_key(|&(_, number)| number);
        html! {
            @for (route, number) in routes {
                script type="application/json" id={ "route-" (number) } { (PreEscaped(route)) }
            }
        }
    }

    fn add(&mut self, drawing: &Drawing) -> String {
        let Drawing { kind, layers, expected, actual, mark, mark_step, .. } = drawing;
        let routes = [self.add_route(expected), self.add_route(actual)];
        embeddable(&json!({ "kind": kind, "layers": layers, "routes": routes, "mark": mark, "markStep": mark_step }))
    }

    fn add_route(&mut self, Route { cells, steps, truncated, .. }: &Route) -> usize {
        let steps: Vec<_> = steps.iter().map(|step| (step.action, step.at, &step.moves, visible(&step.text))).collect();
        let route = embeddable(&json!({ "cells": cells, "steps": steps, "truncated": truncated }));
        let next = self.numbers.len();
        *self.numbers.entry(route).or_insert_with_key(|route| {
            self.bytes += route.len();
            next
        })
    }
}

/// The cells that would be drawn. Saved results may have been edited, so the rows may be ragged.
fn extent(Drawing { layers, .. }: &Drawing) -> usize {
    let rows = layers.iter().map(Vec::len).max().unwrap_or(0);
    let cols = layers.iter().flatten().map(String::len).max().unwrap_or(0);
    layers.len().saturating_mul(rows.max(1)).saturating_mul(cols.max(1))
}

/// JSON with no `<`, which could close its element or open a comment.
fn embeddable(value: &Value) -> String {
    value.to_string().replace('<', "\\u003c")
}
