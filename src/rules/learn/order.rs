//! Which country to meet next: large ones first, and those next to countries already met, so that
//! the map grows from what the player can place.

use crate::rules::countries::Country;

/// Each neighbour that has been met multiplies a country's population by this, for ranking.
const NEIGHBOUR: f32 = 2.0;
/// Neighbours beyond this many add nothing.
const MOST_NEIGHBOURS: usize = 3;

pub fn best(candidates: &[Country], is_met: impl Fn(Country) -> bool) -> Option<Country> {
    let appeal = |country: Country| {
        let near = country.neighbours().filter(|&near| is_met(near)).count();
        country.population() as f32 * NEIGHBOUR.powi(near.min(MOST_NEIGHBOURS) as i32)
    };
    let scored = candidates.iter().map(|&country| (appeal(country), country));
    scored
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, country)| country)
}
