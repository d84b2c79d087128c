//! These need the browser's `Intl`.

use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

use super::Words;
use super::translation::Translation;
use crate::browser::intl::Joint;
use crate::rules::countries::{Country, Wording};
use crate::rules::outcome::Outcome;

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test]
fn numbers_and_lists_read_as_english() {
    let words = Words::english();
    assert_eq!(
        [0_u32, 999, 1000, 1_040_005].map(|number| words.digits(number)),
        ["0", "999", "1,000", "1,040,005"]
    );
    assert_eq!(
        [1, 2].map(|count| words.stats_misses(count)),
        ["1 miss", "2 misses"]
    );
    assert_eq!(
        [Joint::And, Joint::Or, Joint::Comma].map(|joint| words.list(&["A", "B", "C"], joint)),
        ["A, B and C", "A, B or C", "A, B, C"]
    );
}

#[wasm_bindgen_test]
fn populations_read_as_people_say_them() {
    let words = Words::english();
    assert_eq!(
        [880, 85_000, 3_100_000, 47_000_000, 1_400_000_000]
            .map(|people| words.card_population(&words.rounded(people))),
        [
            "About 880",
            "About 85,000",
            "About 3.1 million",
            "About 47 million",
            "About 1.4 billion"
        ]
    );
}

#[wasm_bindgen_test]
fn a_message_chooses_by_exact_numbers_plural_forms_and_types() {
    let words = Words::english();
    assert_eq!(
        words.remembered(0),
        "The Mind Reader knows nothing about you."
    );
    assert_eq!(
        words.hangman_standing(1, 3),
        "1 letter to go, 3 chances left."
    );
    assert_eq!(
        words.hangman_standing(4, 1),
        "4 letters to go, 1 chance left."
    );
    assert_eq!(
        words.challenge_won_with_misses(1, true),
        "Won with help, and 1 miss"
    );
    assert_eq!(words.daily_match(Outcome::Lost, 4, 9), "Lost 4 to 9.");
}

#[wasm_bindgen_test]
fn a_players_braces_stay_text() {
    assert_eq!(
        Words::english().list_no_letter(2, "{line} }{"),
        "Line 2, “{line} }{”: A word needs at least one letter."
    );
}

#[wasm_bindgen_test]
fn a_translation_brings_its_own_plurals_numbers_and_countries() {
    let polish = r#"{
        "alphabet": "pl",
        "messages": {
            "yes": [["", "Tak"]],
            "chances-left": [
                ["count=one", "{count} szansa"], ["count=few", "{count} szanse"], ["", "{count} szans"]
            ]
        },
        "tables": { "countries.tsv": "code\tname\nAF\tAfganistan" }
    }"#;
    let json = js_sys::JSON::parse(polish).unwrap().into();
    let words = Words::translated(Translation::of("pl", json).unwrap());
    assert_eq!(words.yes(), "Tak");
    assert_eq!(
        [1, 3, 5, 22, 25_000].map(|count| words.chances_left(count)),
        [
            "1 szansa",
            "3 szanse",
            "5 szans",
            "22 szanse",
            "25\u{a0}000 szans"
        ]
    );
    let first = Country::from_name("Afghanistan").unwrap();
    assert_eq!(words.country_name(first), "Afganistan");
    assert_eq!(words.country(first, Wording::OtherNames), "");
}
