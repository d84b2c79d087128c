//! Checks a language's tables, and fails the build on any fault. `build.rs` compiles this with the
//! game's rules, so each name is checked by the same code that will play it.

use std::collections::BTreeMap;

use std::collections::HashMap;

use crate::rules::alphabet::Alphabet;
use crate::rules::countries::{Country, Lexicon, Wording, fold, items};

/// What a word may hold beside the letters of its alphabet.
const PUNCTUATION: &str = " -'.,";

/// The same limit as for a word in a set, so that a link can carry the name.
const LONGEST: usize = 40;

/// Describes each fault in a sentence that names the country or the word.
pub fn faults(language: &str, tables: &BTreeMap<&'static str, String>) -> Vec<String> {
    let [countries, learning, starters] =
        ["countries.tsv", "learning.tsv", "starters.tsv"].map(|name| &tables[name]);
    let Some(alphabet) = Alphabet::of(language) else {
        return vec![format!("data/alphabets.tsv has no alphabet for {language}")];
    };
    let disorder = [("countries.tsv", countries), ("learning.tsv", learning)];
    if let Some(fault) = disorder.into_iter().find_map(out_of_order) {
        return vec![fault];
    }
    let own = tables.clone();
    let lexicon = Lexicon::new(language, move |name| own.get(name).cloned());
    let mut faults = ambiguities(&lexicon);
    for (country, learning_row) in Country::all().zip(learning.lines().skip(1)) {
        let code = country.code();
        let at = |fault: String| format!("{}: {fault}", code.as_str());
        let hidden =
            [Wording::Name, Wording::Capital].map(|column| lexicon.wording(country, column));
        faults.extend(
            hidden
                .iter()
                .filter_map(|word| unplayable(word, alphabet))
                .map(at),
        );
        faults.extend(flag_fault(learning_row, lexicon.name(country)).map(at));
    }
    let words = starters
        .lines()
        .skip(1)
        .filter_map(|row| row.split('\t').nth(2));
    faults.extend(words.filter_map(|word| unplayable(word, alphabet)));
    faults
}

fn out_of_order((file, table): (&str, &String)) -> Option<String> {
    let mut rows = table.lines().skip(1);
    let mut codes = Country::all().map(Country::code);
    let missing =
        codes.find(|code| rows.next().and_then(|row| row.get(..2)) != Some(code.as_str()))?;
    let code = missing.as_str();
    Some(format!(
        "{file} has no row for {code} in the place where English has it"
    ))
}

/// Finds names that would match two countries, within this language or between it and English.
fn ambiguities(lexicon: &Lexicon) -> Vec<String> {
    let (mut owners, mut faults) = (HashMap::new(), Vec::new());
    for language in lexicon.and_english() {
        for country in Country::all() {
            let shared =
                items(language.wording(country, Wording::SharedName)).map(|name| (name, None));
            let own = language
                .names(country)
                .map(|name| (name, Some(country.code())));
            for (name, owner) in shared.chain(own) {
                let first = *owners.entry(fold(name)).or_insert(owner);
                if first != owner {
                    let [one, other] = [&first, &owner]
                        .map(|code| code.as_ref().map_or("a shared name", |code| code.as_str()));
                    faults.push(format!(
                        "“{name}” is ambiguous: it is both {one} and {other}"
                    ));
                }
            }
        }
    }
    faults
}

fn unplayable(word: &str, alphabet: Alphabet) -> Option<String> {
    let has_no_key = |&tile: &char| alphabet.key_for(tile).is_none() && !PUNCTUATION.contains(tile);
    if let Some(tile) = alphabet.lay_out(word).find(has_no_key) {
        Some(format!(
            "“{word}” can't be won, since no key reveals “{tile}”"
        ))
    } else if alphabet.spelling(word).next().is_none() {
        Some("a name, a capital or a starter's word is missing".into())
    } else {
        (word.chars().count() > LONGEST).then(|| format!("“{word}” is over {LONGEST} characters"))
    }
}

fn flag_fault(learning_row: &str, name: &str) -> Option<String> {
    let (flag, name) = (
        fold(learning_row.split('\t').nth(1).unwrap_or_default()),
        fold(name),
    );
    if flag.is_empty() {
        Some("learning.tsv doesn't describe its flag".into())
    } else {
        let names_it = name.len() > 4 && flag.windows(name.len()).any(|part| part == name);
        names_it.then(|| "learning.tsv names it in the description of its flag".into())
    }
}
