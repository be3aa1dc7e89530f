//! What a course may change in a handout, in the form that settings and saved results share.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::flat::direction::{HANDOUT_ORDER, Order};
use super::handout::size_name;
use super::handout::{Handout, Kind};
use super::header::fields;
use super::layered::direction as layered;
use super::layout::axis_named;

const MAX_ORIGIN: u32 = 1000;
const MAX_COST: u32 = 1_000_000;
const MAX_NAME: usize = 20;
const MAX_END: usize = 100;

/// What is left out is as in the original.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case", expecting = "a table of changes to the handout")]
pub struct Terms {
    #[serde(skip_serializing_if = "Option::is_none")]
    order: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    origin: Option<i64>,
    symbols: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    costs: Option<BTreeMap<layered::Direction, i64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<BTreeMap<layered::Direction, String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    header: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    blank_after_layer: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    walled: Option<bool>,
}

/// Why some terms make no handout.
#[derive(Debug)]
pub struct Refusal {
    pub term: &'static str,
    /// The entries of that term that are at fault, if it is a table.
    pub entries: Vec<String>,
    pub message: String,
}

fn refuse<T>(term: &'static str, entries: &[&str], message: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal { term, entries: entries.iter().map(|&entry| entry.into()).collect(), message: message.into() })
}

impl Terms {
    pub fn handout(&self, kind: Kind) -> Result<Handout, Refusal> {
        let given = [
            ("order", Kind::Flat, self.order.is_some()),
            ("origin", Kind::Flat, self.origin.is_some()),
            ("costs", Kind::Layered, self.costs.is_some()),
            ("moves", Kind::Layered, self.moves.is_some()),
            ("blank-after-layer", Kind::Layered, self.blank_after_layer.is_some()),
        ];
        if let Some((term, owner, _)) = given.into_iter().find(|&(_, owner, given)| given && owner != kind) {
            let advice = match term {
                "order" => {
                    "; remove it, since any cheapest path is right in a layered maze, and `moves` renames the moves"
                }
                _ => "",
            };
            return refuse(term, &[], format!("only the {} handout has `{term}`{advice}", owner.name()));
        }
        let mut handout = Handout::original(kind);
        if let Some(order) = &self.order {
            let named = |name: &String| HANDOUT_ORDER.into_iter().find(|direction| direction.to_string() == *name);
            handout.order = match order.iter().map(named).collect::<Option<Vec<_>>>().map(Order::try_from) {
                Some(Ok(whole)) if HANDOUT_ORDER.iter().all(|direction| whole.contains(direction)) => whole,
                _ => return refuse("order", &[], "expected `up`, `right`, `down` and `left`, each once, in any order"),
            };
        }
        handout.origin = match self.origin.map_or(Ok(0), u32::try_from) {
            Ok(origin @ ..=MAX_ORIGIN) => origin,
            _ => return refuse("origin", &[], format!("expected a whole number from 0 to {MAX_ORIGIN}")),
        };
        for (&direction, &cost) in self.costs.iter().flatten() {
            let Ok(cost @ 1..=MAX_COST) = u32::try_from(cost) else {
                return refuse("costs", &[&direction.to_string()], format!("expected a cost from 1 to {MAX_COST}"));
            };
            handout.costs[direction as usize] = cost;
        }
        self.set_symbols(&mut handout)?;
        self.set_layout(&mut handout)?;
        self.set_moves(&mut handout)?;
        Ok(handout)
    }

    fn set_layout(&self, Handout { kind, layout, .. }: &mut Handout) -> Result<(), Refusal> {
        if let Some(text) = &self.header {
            layout.header = header(*kind, text).or_else(|message| refuse("header", &[], message))?;
        }
        let end = self.end.as_deref().unwrap_or_default().trim();
        if end.len() > MAX_END || end.contains(|c: char| c.is_control() && c != '\n') {
            return refuse(
                "end",
                &[],
                format!("expected plain text of at most {MAX_END} characters, such as \"0 0 0\""),
            );
        }
        layout.end = kept(end);
        layout.blank_after_layer = self.blank_after_layer.unwrap_or_default();
        layout.walled = self.walled.unwrap_or_default();
        Ok(())
    }

    fn set_moves(&self, handout: &mut Handout) -> Result<(), Refusal> {
        let Some(moves) = &self.moves else { return Ok(()) };
        let mut names: Vec<_> = handout.moves.split(' ').collect();
        for (&direction, name) in moves {
            let is_word = name.chars().all(char::is_alphabetic) && (1..=MAX_NAME).contains(&name.chars().count());
            let is_sign = name.chars().count() == 1
                && !name.contains(|c: char| c.is_whitespace() || c.is_control() || c.is_numeric());
            if !is_word && !is_sign {
                let message = format!("expected one sign, or a word of at most {MAX_NAME} letters");
                return refuse("moves", &[&direction.to_string()], message);
            }
            names[direction as usize] = name;
        }
        handout.moves = kept(&names.join(" "));
        for (place, (direction, name)) in handout.named_moves().enumerate() {
            let mut earlier = handout.named_moves().take(place);
            if let Some((other, _)) = earlier.find(|(_, other)| other.to_lowercase() == name.to_lowercase()) {
                let advice = match [other, direction].into_iter().find(|direction| !moves.contains_key(direction)) {
                    Some(unset) if unset >= layered::Direction::Up => {
                        format!(
                            "give `{unset}` another name or, if there is one layer, set a `header` with no {{depth}}"
                        )
                    }
                    Some(unset) => format!("give `{unset}` another name"),
                    None => "give one another name".into(),
                };
                let message = format!("`{name}` stands for both `{other}` and `{direction}`; {advice}");
                return refuse("moves", &[&other.to_string(), &direction.to_string()], message);
            }
        }
        Ok(())
    }

    fn set_symbols(&self, handout: &mut Handout) -> Result<(), Refusal> {
        let names = handout.symbol_names();
        let mut symbols = handout.symbols.all();
        for (name, text) in &self.symbols {
            let Some(place) = names.iter().position(|known| known == name) else {
                let message = format!("unknown symbol `{name}`, expected one of {}", names.join(", "));
                return refuse("symbols", &[name], message);
            };
            symbols[place] = match *text.as_bytes() {
                [symbol] if symbol.is_ascii_graphic() || symbol == symbols[place] => symbol,
                [b' '] => return refuse("symbols", &[name], "only the floor of a flat maze can be a space"),
                _ => return refuse("symbols", &[name], "expected one ASCII letter, digit or sign"),
            };
        }
        for (place, (name, symbol)) in names.iter().zip(symbols).enumerate() {
            if let Some(other) = symbols[..place].iter().position(|&other| other == symbol).map(|at| names[at]) {
                let unset = [other, name].into_iter().find(|&name| !self.symbols.contains_key(name));
                let advice = format!("give {} another symbol", unset.map_or("one".into(), |name| format!("`{name}`")));
                let message = format!("`{}` stands for both `{other}` and `{name}`; {advice}", char::from(symbol));
                return refuse("symbols", &[other, name], message);
            }
        }
        handout.symbols = symbols.into();
        Ok(())
    }

    /// The names of the moves and the layout are given only where they are changed, and the rest always.
    fn of(handout: &Handout) -> Self {
        let (layout, original) = (handout.layout, Handout::original(handout.kind));
        let moves = layered::Direction::ALL.into_iter().zip(handout.moves.split(' ').map(String::from));
        let is_flat = handout.kind == Kind::Flat;
        let symbols = handout.symbol_names().iter().zip(handout.symbols.all());
        Self {
            order: is_flat.then(|| handout.order.map(|direction| direction.to_string()).into()),
            origin: is_flat.then_some(handout.origin.into()),
            symbols: symbols.map(|(&name, symbol)| (name.into(), char::from(symbol).into())).collect(),
            costs: (!is_flat).then(|| layered::Direction::ALL.into_iter().zip(handout.costs.map(i64::from)).collect()),
            moves: (handout.moves != original.moves).then(|| moves.collect()),
            header: (layout.header != original.layout.header).then(|| layout.header.into()),
            blank_after_layer: layout.blank_after_layer.then_some(true),
            end: (!layout.end.is_empty()).then(|| layout.end.into()),
            walled: layout.walled.then_some(true),
        }
    }
}

/// A header as it was set, with the handout's own names for its sizes.
pub fn header(kind: Kind, text: &str) -> Result<&'static str, String> {
    let name = |axis| format!("{{{}}}", size_name(kind, axis));
    let (depth, [rows, cols]) = (name(0), [1, 2].map(name));
    let names = if kind == Kind::Flat { format!("{rows} and {cols}") } else { format!("{cols}, {rows} and {depth}") };
    let (mut header, mut axes, mut rest) = (String::new(), Vec::new(), text.trim());
    while !rest.is_empty() {
        let Some((size, after)) = rest.strip_prefix('{').and_then(|rest| rest.split_once('}')) else {
            return Err(format!("expected sizes in braces, such as \"{cols} {rows}\", or \"\" for no header"));
        };
        let Some(axis) = axis_named(size).filter(|&axis| axis > 0 || kind == Kind::Layered) else {
            return Err(format!("unknown size `{}`; the sizes are {names}", crate::source::visible(size)));
        };
        if axes.contains(&axis) {
            return Err(format!("expected each size once, found {} twice", name(axis)));
        }
        let (between, next) = after.split_at(after.find('{').unwrap_or(after.len()));
        let is_plain =
            fields(between).next().is_none() && between.matches('\n').count() <= 1 && !between.contains('\r');
        if !is_plain || between.is_empty() != next.is_empty() {
            return Err("expected only sizes, with a space, a comma, an `x` or \"\\n\" between each two".into());
        }
        axes.push(axis);
        header.extend([&name(axis), between]);
        rest = next;
    }
    match axes.is_empty() || (axes.contains(&1) && axes.contains(&2)) {
        true => Ok(kept(&header)),
        false => Err(format!("expected both {rows} and {cols}, or \"\" for no header")),
    }
}

/// One copy of each text, for the rest of the run, so that a handout stays a small plain value.
fn kept(text: &str) -> &'static str {
    static KEPT: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    let text = kept.get(text).copied().unwrap_or_else(|| text.to_owned().leak());
    kept.insert(text);
    text
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Saved {
    Flat(Terms),
    Layered(Terms),
}

impl Serialize for Handout {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.kind {
            Kind::Flat => Saved::Flat(Terms::of(self)),
            Kind::Layered => Saved::Layered(Terms::of(self)),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Handout {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Saved::deserialize(deserializer)? {
            Saved::Flat(terms) => terms.handout(Kind::Flat),
            Saved::Layered(terms) => terms.handout(Kind::Layered),
        }
        .map_err(|refusal| serde::de::Error::custom(format_args!("{}: {}", refusal.term, refusal.message)))
    }
}
