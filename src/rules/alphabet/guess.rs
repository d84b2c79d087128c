//! Guesses the alphabet of some words.

use std::collections::{BTreeMap, BTreeSet};

use super::Alphabet;

/// Each letter, with the number of words that it is in.
struct Letters(BTreeMap<char, usize>);

impl Letters {
    fn of<'a>(words: impl Iterator<Item = &'a str>) -> Self {
        let mut letters = BTreeMap::new();
        for word in words {
            let distinct: BTreeSet<_> = word.chars().filter(|c| c.is_alphabetic()).collect();
            for letter in distinct {
                *letters.entry(letter).or_default() += 1;
            }
        }
        Self(letters)
    }

    fn count(&self, counts: &dyn Fn(char) -> bool) -> usize {
        let counted = self.0.iter().filter(|&(&letter, _)| counts(letter));
        counted.map(|(_, count)| count).sum()
    }

    fn without_keys(&self, alphabet: Alphabet) -> usize {
        self.count(&|letter| alphabet.spelling(&letter.to_string()).next().is_none())
    }
}

/// The alphabet that has keys for the most of these words' letters, and then owns the most. In a
/// tie, English wins, and then the reader's `languages`. Words in plain A to Z are always English.
///
/// The links of drafts from earlier releases depend on it, so its results must not change.
pub fn guess<'a>(words: impl Iterator<Item = &'a str>, languages: &[Alphabet]) -> Alphabet {
    let letters = Letters::of(words);
    if letters.0.keys().all(char::is_ascii) {
        return Alphabet::ENGLISH;
    }
    let misfit = |&alphabet: &Alphabet| {
        let foreign = letters.count(&|letter| !alphabet.owns(letter));
        (letters.without_keys(alphabet), foreign)
    };
    // `min_by_key` keeps the first of equals, so English wins a tie.
    let english = [Alphabet::ENGLISH].into_iter();
    let candidates = english
        .chain(languages.iter().copied())
        .chain(Alphabet::all());
    candidates.min_by_key(misfit).unwrap_or(Alphabet::ENGLISH)
}

/// The language that a list clearly shows, or else English, where a letter reveals its accents.
/// Of several that fit, the author's `languages` come first, and then the most taught.
pub fn clearly_shown<'a>(words: impl Iterator<Item = &'a str>, languages: &[Alphabet]) -> Alphabet {
    let mut size = 0;
    let letters = Letters::of(words.inspect(|_| size += 1));
    if letters.0.keys().all(char::is_ascii) {
        return Alphabet::ENGLISH;
    }
    let mut candidates: Vec<_> = languages.iter().copied().chain(Alphabet::all()).collect();
    let fewest = candidates.iter().map(|&it| letters.without_keys(it)).min();
    candidates.retain(|&it| Some(letters.without_keys(it)) == fewest);

    // Many languages borrow "café", so é tells only if nothing else does.
    let is_telling = |letter: char| !letter.is_ascii() && !matches!(letter, 'é' | 'É');
    let has_others = letters.count(&is_telling) > 0;
    let is_sign = |letter: char| is_telling(letter) || (!has_others && !letter.is_ascii());
    let signs = |alphabet: Alphabet| {
        // Dutch and Welsh have ä and ö, but rarely.
        let is_rare = |letter| matches!(letter, 'ä' | 'ö') && !alphabet.has_key(letter);
        letters.count(&|it| is_sign(it) && alphabet.owns(it) && !is_rare(alphabet.small(it)))
    };
    let most = candidates.iter().map(|&it| signs(it)).max().unwrap_or(0);
    let best = candidates.iter().find(|&&it| 8 * signs(it) >= 7 * most);
    let best = best.copied().unwrap_or(Alphabet::ENGLISH);

    let is_often = match has_others {
        true => most > 2 || 10 * most >= size || languages.contains(&best),
        false => most > 1 && 4 * most >= size,
    };
    let is_clear = is_often && 2 * most > letters.count(&is_sign);
    match is_clear || !candidates.contains(&Alphabet::ENGLISH) {
        true => best,
        false => Alphabet::ENGLISH,
    }
}
