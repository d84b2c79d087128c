//! Finding countries by a part of a name or of a capital.

use crate::rules::countries::{Country, Lexicon, fold};

/// The countries that match. If none does, those whose name is a letter or two from the text.
pub fn find(typed: &str, lexicon: &Lexicon) -> Vec<Country> {
    let found = matching(typed, lexicon);
    if !found.is_empty() {
        return found;
    }
    let letters = fold(typed);
    let slips = (letters.len() / 4).min(2);
    let is_near = |name: &str| strsim::generic_levenshtein(&letters, &fold(name)) <= slips;
    Country::all()
        .filter(|&country| lexicon.names(country).any(is_near))
        .collect()
}

/// The best matches first: the whole of a name, its start, any part of it, and then a capital.
fn matching(typed: &str, lexicon: &Lexicon) -> Vec<Country> {
    let (letters, named) = (fold(typed), lexicon.find(typed));
    let is_in = |name: &str| {
        fold(name)
            .windows(letters.len().max(1))
            .any(|part| part == letters)
    };
    let rank = |country: Country| {
        let matches = [
            named == Some(country),
            !letters.is_empty() && fold(lexicon.name(country)).starts_with(&letters),
            lexicon.names(country).any(is_in),
            (lexicon.and_english()).any(|language| language.capitals(country).any(is_in)),
        ];
        Some((matches.iter().position(|&matches| matches)?, country))
    };
    let mut found: Vec<_> = Country::all().filter_map(rank).collect();
    found.sort_by_cached_key(|&(rank, country)| (rank, fold(lexicon.name(country))));
    found.into_iter().map(|(_, country)| country).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(typed: &str) -> Vec<&'static str> {
        find(typed, &Lexicon::ENGLISH)
            .into_iter()
            .map(Country::name)
            .collect()
    }

    #[test]
    fn any_name_or_capital_finds_its_country_however_it_is_typed() {
        assert_eq!(names(" COTE d ivoire"), ["Côte d'Ivoire"]);
        assert_eq!(names("burma"), ["Myanmar"]);
        assert_eq!(names("st lucia"), ["Saint Lucia"]);
        assert_eq!(names("bogota"), ["Colombia"]);
        assert_eq!(names("Kiev"), ["Ukraine"]);
    }

    #[test]
    fn a_misspelt_name_finds_its_country_where_nothing_else_matches() {
        assert_eq!(names("Phillipines"), ["Philippines"]);
        assert_eq!(names("Irak"), ["Iran", "Iraq"]);
        assert_eq!(names("Austria"), ["Austria"]);
    }

    #[test]
    fn the_whole_name_comes_before_those_that_hold_it() {
        assert_eq!(
            names("guinea"),
            [
                "Guinea",
                "Guinea-Bissau",
                "Equatorial Guinea",
                "Papua New Guinea"
            ]
        );
    }

    #[test]
    fn what_has_no_letters_finds_nothing() {
        assert!(
            ["", "?!", "12", "Россия"]
                .iter()
                .all(|typed| names(typed).is_empty())
        );
    }
}
