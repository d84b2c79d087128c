//! Recognising a country in what a player types.

use super::{Country, Lexicon, Wording};
use crate::rules::letters::{base_letter, is_combining_mark};

/// Any of these may be typed for another.
pub const SAINTS: [&str; 6] = ["Saint", "Sainte", "Sankt", "Sint", "St.", "Ste."];

impl Country {
    /// Finds a country by any of its English names.
    pub fn from_name(text: &str) -> Option<Self> {
        Lexicon::ENGLISH.find(text)
    }
}

impl Lexicon {
    /// Finds the country that a text names, ignoring case, accents, punctuation and small words.
    /// Other names count, and so do forms like "St Lucia", "Korea, South" and "Myanmar (Burma)".
    pub fn find(&self, text: &str) -> Option<Country> {
        self.spelt(text).or_else(|| {
            let (first, second) = text.split_once([',', '(', '/'])?;
            let twice = || {
                self.spelt(first)
                    .filter(|&one| self.spelt(second) == Some(one))
            };
            self.spelt(&[second, first].concat()).or_else(twice)
        })
    }

    fn spelt(&self, text: &str) -> Option<Country> {
        let typed = fold(text);
        self.and_english()
            .find_map(|language| Country::all().find(|&country| language.answers(country, &typed)))
    }

    /// A country's accepted names in this language, without titles. The main name comes first.
    pub fn names(&self, country: Country) -> impl Iterator<Item = &str> {
        [Wording::Name, Wording::OtherNames, Wording::AlsoAccepted]
            .into_iter()
            .flat_map(move |column| self.list(country, column))
    }

    /// Whether the text could mean two countries, as "Congo" can. [`Self::find`] gives neither.
    pub fn is_ambiguous(&self, text: &str) -> bool {
        let typed = fold(text);
        let shares = |language: &Self, country| {
            let is_shared = |rest: &[char]| {
                let mut shared = language.list(country, Wording::SharedName);
                shared.any(|name| spells(rest, name))
            };
            language.past_titles(country, &typed, &is_shared)
        };
        self.and_english()
            .any(|language| Country::all().any(|country| shares(language, country)))
    }

    pub(super) fn answers(&self, country: Country, typed: &[char]) -> bool {
        let is_name = |rest: &[char]| self.names(country).any(|name| spells(rest, name));
        self.past_titles(country, typed, &is_name)
    }

    /// Whether `is_right` accepts the letters, as they are or after titles such as "Kingdom of".
    fn past_titles(&self, country: Country, typed: &[char], is_right: Rest) -> bool {
        let goes_on =
            |rest: &[char]| rest.len() < typed.len() && self.past_titles(country, rest, is_right);
        let mut titles = self.list(country, Wording::Titles).chain(["the"]);
        is_right(typed) || titles.any(|title| starts_with(typed, title, &goes_on))
    }
}

/// The text for comparing: in lower case, and without accents, spaces or punctuation.
pub fn fold(text: &str) -> Vec<char> {
    folded(text).collect()
}

fn folded(text: &str) -> impl Iterator<Item = char> {
    let letters = text.chars().filter(|&character| !is_filler(character));
    letters.flat_map(char::to_lowercase).flat_map(|letter| {
        let (first, second) = match letter {
            'ß' => ('s', Some('s')),
            'æ' => ('a', Some('e')),
            'œ' => ('o', Some('e')),
            'ё' => ('е', None),
            'й' => ('и', None),
            'ї' => ('і', None),
            'ґ' => ('г', None),
            _ => (base_letter(letter).unwrap_or(letter), None),
        };
        [first]
            .into_iter()
            .chain(second)
            .filter(|&each| !is_combining_mark(each))
    })
}

/// Spaces, punctuation, loose accents and the invisible marks that come with pasted text.
fn is_filler(character: char) -> bool {
    match character {
        '0'..='9' | 'A'..='Z' | 'a'..='z' => false,
        '\0'..='\u{bf}' | '\u{2b0}'..='\u{2ff}' | '\u{2000}'..='\u{206f}' => true,
        '\u{2212}' | '\u{3000}'..='\u{3002}' | '\u{feff}'..='\u{ff0f}' => true,
        _ => is_combining_mark(character),
    }
}

/// Whether the folded text is this name.
pub fn spells(typed: &[char], name: &str) -> bool {
    starts_with(typed, name, &<[char]>::is_empty)
}

/// A test for the typed letters that are left once a prefix has matched.
type Rest<'a> = &'a dyn Fn(&[char]) -> bool;

/// Whether `typed` starts with `words`, and `is_right` accepts what is left. A small word such as
/// "and", "de" or "и" may be left out.
fn starts_with(typed: &[char], words: &str, is_right: Rest) -> bool {
    if words.is_empty() {
        return is_right(typed);
    }
    let (word, others) = words.split_once([' ', '-']).unwrap_or((words, ""));
    let goes_on = |start: &str| {
        let mut rest = typed.iter();
        folded(start).all(|letter| rest.next() == Some(&letter))
            && starts_with(rest.as_slice(), others, is_right)
    };
    // `is_lowercase` would add a table of its own to Hangman's download.
    let is_small = word.starts_with(|first: char| first.to_uppercase().ne([first]))
        && word.chars().count() <= 3;
    goes_on(word)
        || (is_small && starts_with(typed, others, is_right))
        || (SAINTS.contains(&word) && SAINTS.into_iter().any(goes_on))
}
