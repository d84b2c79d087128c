//! Which new facts come next. A set's words come in their own order. Large countries come first,
//! and those next to countries already met, so that the map grows from what the player can place.

use super::{Deck, Fact, Knowledge};
use crate::rules::countries::Country;

/// Each neighbour that has been met multiplies a country's population by this, for ranking.
const NEIGHBOUR: f32 = 2.0;
/// Neighbours beyond this many add nothing.
const MOST_NEIGHBOURS: usize = 3;

/// No more than `most` facts that haven't been seen. A country's come together.
pub fn next(deck: &Deck, knowledge: &Knowledge, most: usize) -> Vec<Fact> {
    let mut unseen = deck.facts().to_vec();
    unseen.retain(|&fact| !knowledge.has_seen(fact));
    if deck.set().is_some() {
        unseen.truncate(most);
        return unseen;
    }
    let mut countries: Vec<_> = unseen.iter().filter_map(|fact| fact.country()).collect();
    countries.dedup();
    let mut facts: Vec<Fact> = Vec::new();
    loop {
        let is_met = |country| {
            let is_met = |fact| knowledge.has_seen(fact) || facts.contains(&fact);
            Fact::all_of(country).into_iter().any(is_met)
        };
        let Some(next) = best(&countries, is_met) else {
            return facts;
        };
        let own = unseen.iter().filter(|fact| fact.country() == Some(next));
        if facts.len() + own.clone().count() > most {
            return facts;
        }
        facts.extend(own);
        countries.retain(|&country| country != next);
    }
}

fn best(candidates: &[Country], is_met: impl Fn(Country) -> bool) -> Option<Country> {
    let appeal = |country: Country| {
        let near = country.neighbours().filter(|&near| is_met(near)).count();
        country.population() as f32 * NEIGHBOUR.powi(near.min(MOST_NEIGHBOURS) as i32)
    };
    let scored = candidates.iter().map(|&country| (appeal(country), country));
    scored
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, country)| country)
}
