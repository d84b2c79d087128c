//! Guesses the alphabet of some words, and the encoding of a file.

use std::collections::{BTreeMap, BTreeSet};

use super::{Alphabet, Script};

/// The alphabet that has keys for the most of these words' letters, and then owns the most. In a
/// tie, English wins, and then the reader's `languages`. Words in plain A to Z are always English.
pub fn guess<'a>(words: impl Iterator<Item = &'a str>, languages: &[Alphabet]) -> Alphabet {
    // Each letter, with the number of words that it is in.
    let mut letters = BTreeMap::<char, usize>::new();
    for word in words {
        let distinct: BTreeSet<_> = word.chars().filter(|c| c.is_alphabetic()).collect();
        for letter in distinct {
            *letters.entry(letter).or_default() += 1;
        }
    }
    if letters.keys().all(char::is_ascii) {
        return Alphabet::ENGLISH;
    }
    let lacking = |has: &dyn Fn(char) -> bool| -> usize {
        let lacked = letters.iter().filter(|&(&letter, _)| !has(letter));
        lacked.map(|(_, count)| count).sum()
    };
    let misfit = |alphabet: &Alphabet| {
        (
            lacking(&|letter| alphabet.spelling(&letter.to_string()).next().is_some()),
            lacking(&|letter| alphabet.owns(letter)),
        )
    };
    // `min_by_key` keeps the first of equals, so English wins a tie.
    let english = [Alphabet::ENGLISH].into_iter();
    let candidates = english
        .chain(languages.iter().copied())
        .chain(Alphabet::all());
    candidates.min_by_key(misfit).unwrap_or(Alphabet::ENGLISH)
}

/// Takes one file decoded in several ways, and returns the few that look most like real text: the
/// likeliest first, without duplicates. In a tie the earlier one wins.
pub fn by_likelihood(mut texts: Vec<String>) -> Vec<String> {
    let mut seen = BTreeSet::new();
    texts.retain(|text| seen.insert(text.clone()));
    texts.sort_by_cached_key(|text| oddness(text));
    texts.truncate(MOST_TEXTS);
    texts
}

const MOST_TEXTS: usize = 4;
/// How many characters of a text are judged. More would only take longer.
const SAMPLE: usize = 3_000;

/// Lower is likelier. It counts the signs of a wrong encoding, and breaks ties by the row of the
/// best-fitting alphabet, since the table lists the most taught languages first.
fn oddness(text: &str) -> (usize, usize) {
    let characters: Vec<char> = text.chars().take(SAMPLE).collect();
    let unusual: Vec<char> = text
        .chars()
        .filter(|c| !c.is_ascii())
        .take(SAMPLE / 10)
        .collect();
    let is_foreign = |alphabet: Alphabet, character: char| {
        !alphabet.owns(character) && !"‘’“”„«»–—…¿¡€°\u{a0}".contains(character)
    };
    let foreign = Alphabet::all().map(|alphabet| {
        let foreign = unusual.iter().filter(|&&c| is_foreign(alphabet, c));
        foreign.count()
    });
    let odd_pairs = characters
        .windows(2)
        .filter(|pair| is_odd_pair(pair[0], pair[1]));
    let is_accented = |&c: &char| !c.is_ascii() && Script::of(c) == Some(Script::LATIN);
    let accented_runs = characters
        .windows(3)
        .filter(|run| run.iter().all(is_accented));
    // Marks between two letters, as in "Gr”áe".
    let is_stray = |run: &&[char]| {
        let is_mark = !run[1].is_ascii() && !run[1].is_alphabetic() && run[1] != '’';
        is_mark && run[0].is_alphabetic() && run[2].is_alphabetic()
    };
    let strays = characters.windows(3).filter(is_stray);
    let (foreign, alphabet) = foreign.zip(0..).min().unwrap_or_default();
    (
        foreign + odd_pairs.count() + accented_runs.count() + strays.count(),
        alphabet,
    )
}

/// Whether two neighbouring letters mix scripts, or put a non-ASCII capital after a small letter.
fn is_odd_pair(first: char, second: char) -> bool {
    let scripts = Script::of(first).zip(Script::of(second));
    let is_mixed = scripts.is_some_and(|(one, other)| one != other);
    is_mixed || (first.is_lowercase() && second.is_uppercase() && !second.is_ascii())
}
