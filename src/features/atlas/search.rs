//! Finding countries by a part of a name or of a capital.

use crate::rules::countries::{Country, Lexicon, SAINTS, fold};
use crate::rules::learn::{self, Kind, nearest};

/// The countries that match. If none does, those whose name or capital is nearest to the text.
pub fn find(typed: &str, lexicon: &Lexicon) -> Vec<Country> {
    let found = matching(typed, lexicon);
    if !found.is_empty() {
        return found;
    }
    let (_, near) = nearest(typed, &|country| terms(country, lexicon));
    near.into_iter().map(|(country, _)| country).collect()
}

/// Whatever leads a lesson to the country or to its capital.
fn terms(country: Country, lexicon: &Lexicon) -> Vec<&str> {
    [Kind::Place, Kind::Capital]
        .map(|kind| learn::terms(country, kind, lexicon))
        .concat()
}

/// The best matches first: the whole of a name, its start, any part of it, a capital, and then
/// any other of its [`terms`].
fn matching(typed: &str, lexicon: &Lexicon) -> Vec<Country> {
    let (letters, starts, named) = (fold(typed), words(typed), lexicon.find(typed));
    if letters.is_empty() {
        return Vec::new();
    }
    let is_in = |name: &str| {
        let parts = fold(name);
        parts.windows(letters.len()).any(|part| part == letters) || begins_words(&starts, name)
    };
    let rank = |country: Country| {
        let matches = [
            named == Some(country),
            fold(lexicon.name(country)).starts_with(&letters),
            lexicon.names(country).any(is_in),
            (lexicon.and_english()).any(|language| language.capitals(country).any(is_in)),
            terms(country, lexicon).into_iter().any(is_in),
        ];
        Some((matches.iter().position(|&matches| matches)?, country))
    };
    let mut found: Vec<_> = Country::all().filter_map(rank).collect();
    found.sort_by_cached_key(|&(rank, country)| (rank, fold(lexicon.name(country))));
    found.into_iter().map(|(_, country)| country).collect()
}

/// Whether each of `starts` begins a word of the name, in order: "st vin" for Saint Vincent.
fn begins_words(starts: &[Vec<char>], name: &str) -> bool {
    let is_saint = |word: &Vec<char>| SAINTS.iter().any(|saint| fold(saint) == *word);
    let mut words = words(name).into_iter();
    starts.iter().all(|start| {
        words.any(|word| word.starts_with(start) || (is_saint(start) && is_saint(&word)))
    })
}

/// A sign such as "&" is no word.
fn words(text: &str) -> Vec<Vec<char>> {
    let words = text.split([' ', '-']).map(fold);
    words.filter(|word| !word.is_empty()).collect()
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
        assert_eq!(names("København"), ["Denmark"]);
        assert_eq!(names("Россия"), ["Russia"]);
        assert_eq!(names("scot"), ["United Kingdom"]);
    }

    #[test]
    fn the_starts_of_its_words_find_a_name() {
        assert_eq!(names("st vin"), ["Saint Vincent and the Grenadines"]);
        assert_eq!(names("Bosnia & Herz"), ["Bosnia and Herzegovina"]);
        assert_eq!(names("trin tob"), ["Trinidad and Tobago"]);
        assert_eq!(names("dem rep con"), ["Democratic Republic of the Congo"]);
    }

    #[test]
    fn a_misspelt_name_finds_its_country_where_nothing_else_matches() {
        assert_eq!(names("Phillipines"), ["Philippines"]);
        assert_eq!(names("Canbera"), ["Australia"]);
        assert_eq!(names("Deutshland"), ["Germany"]);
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
            ["", "?!", "12", "Нарния"]
                .iter()
                .all(|typed| names(typed).is_empty())
        );
    }
}
