//! What a course may change in a handout, in the form that settings and saved results share.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::flat::direction::{self as flat, HANDOUT_ORDER};
use super::handout::{Handout, Kind};
use super::layered::direction as layered;

const MAX_ORIGIN: u32 = 1000;
const MAX_COST: u32 = 1_000_000;

/// What is left out is as in the original.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table of changes to the handout")]
pub struct Terms {
    #[serde(skip_serializing_if = "Option::is_none")]
    order: Option<Vec<flat::Direction>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    origin: Option<i64>,
    symbols: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    costs: Option<BTreeMap<layered::Direction, i64>>,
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
        ];
        if let Some((term, owner, _)) = given.into_iter().find(|&(_, owner, given)| given && owner != kind) {
            return refuse(term, &[], format!("only the {} handout has `{term}`", owner.name()));
        }
        let mut handout = Handout::original(kind);
        if let Some(order) = &self.order {
            handout.order = match order.as_slice().try_into() {
                Ok(whole) if HANDOUT_ORDER.iter().all(|direction| order.contains(direction)) => whole,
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
        Ok(handout)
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

    /// Every term, changed or not.
    fn of(handout: &Handout) -> Self {
        let is_flat = handout.kind == Kind::Flat;
        let symbols = handout.symbol_names().iter().zip(handout.symbols.all());
        Self {
            order: is_flat.then(|| handout.order.into()),
            origin: is_flat.then_some(handout.origin.into()),
            symbols: symbols.map(|(&name, symbol)| (name.into(), char::from(symbol).into())).collect(),
            costs: (!is_flat).then(|| layered::Direction::ALL.into_iter().zip(handout.costs.map(i64::from)).collect()),
        }
    }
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
