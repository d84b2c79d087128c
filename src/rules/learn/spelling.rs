//! Marking a word of a set, where spelling is the point.

use super::{Heard, Marking, Verdict};
use crate::rules::alphabet::Alphabet;
use crate::rules::letters::base_letter;
use crate::rules::sets::text::{tidy, to_word};
use crate::rules::sets::{Entry, WordSet};

/// The punctuation around a phrase is no part of its spelling.
const AROUND: [char; 9] = [' ', '.', ',', '!', '?', '¿', '¡', '…', '"'];

/// A word with this many letters may have one wrong and still be nearly right, and then two.
const NEARLY_RIGHT_FROM: [usize; 2] = [3, 8];

/// Each pair of brackets doubles a word's forms. Any after this many are part of its spelling.
const MOST_BRACKETS: usize = 3;

/// The words that are right for an entry: its own, and any other with the same clue.
pub fn answers<'a>(set: &'a WordSet, entry: &'a Entry) -> impl Iterator<Item = &'a str> {
    let shares_clue = |other: &&Entry| !entry.clue.is_empty() && other.clue == entry.clue;
    let others = set.entries.iter().filter(shares_clue);
    [entry].into_iter().chain(others).map(|entry| &*entry.word)
}

/// Whichever right word the text is nearest to, and how near it is.
pub fn nearest_word<'a>(set: &'a WordSet, entry: &'a Entry, typed: &str) -> (Verdict, &'a str) {
    let compared = |word| (nearest_form(typed, word, set.alphabet).0, word);
    let verdicts = answers(set, entry).map(compared);
    (verdicts.min_by_key(|&(verdict, _)| verdict)).unwrap_or((Verdict::Wrong, &entry.word))
}

pub fn mark(set: &WordSet, entry: &Entry, typed: &str) -> Marking {
    let (verdict, word) = nearest_word(set, entry, typed);
    let heard = match word == entry.word {
        true => Heard::Plainly,
        false => Heard::Also(word.into()),
    };
    let is_typed =
        |other: &Entry| nearest_form(typed, &other.word, set.alphabet).0 == Verdict::Right;
    match verdict {
        Verdict::Accent if !set.accents_count => Marking::right(Heard::Respelt(word.into())),
        // It is the wrong word, however like the right one it looks.
        Verdict::Typo if set.entries.iter().any(is_typed) => Marking::wrong(Heard::Plainly),
        _ => Marking { verdict, heard },
    }
}

/// The ways to write a word, from the longest to the shortest. What is in brackets is optional:
/// "(to) run" is also "to run" and "run".
pub fn forms(word: &str) -> Vec<String> {
    let (mut starts, mut rest) = (vec![String::new()], word);
    for _ in 0..MOST_BRACKETS {
        let Some((before, after)) = rest.split_once('(') else {
            break;
        };
        let Some((inside, after)) = after.split_once(')') else {
            break;
        };
        let longer = |start: &String| [inside, ""].map(|part| [start, before, part].concat());
        (starts, rest) = (starts.iter().flat_map(longer).collect(), after);
    }
    let others = starts.into_iter().map(|start| tidy(&(start + rest)));
    let forms = [word.into()].into_iter().chain(others);
    forms.filter(|form| !form.is_empty()).collect()
}

/// The form of a word that the text is nearest to. Where none is near, it is the word as written.
fn nearest_form(typed: &str, word: &str, alphabet: Alphabet) -> (Verdict, String) {
    let compared = forms(word)
        .into_iter()
        .map(|form| (compare(typed, &form, alphabet), form));
    let nearest = compared.min_by_key(|&(nearness, _)| nearness);
    nearest.map_or((Verdict::Wrong, word.into()), |((verdict, _), form)| {
        (verdict, form)
    })
}

/// The verdict, and for a slip how many letters are wrong.
fn compare(typed: &str, word: &str, alphabet: Alphabet) -> (Verdict, usize) {
    let (typed, word) = (plain(typed, alphabet), plain(word, alphabet));
    if alphabet.is_typed_as(word.chars(), &typed) {
        return (Verdict::Right, 0);
    }
    let bare = |text: &str| -> String {
        let letter = |each| base_letter(each).or(alphabet.key_for(each)).unwrap_or(each);
        text.chars().map(letter).collect()
    };
    let length = word.chars().count();
    let forgiven = NEARLY_RIGHT_FROM.iter().filter(|&&from| length >= from);
    match strsim::osa_distance(&bare(&restored(typed, &word, alphabet)), &bare(&word)) {
        0 => (Verdict::Accent, 0),
        slips if slips <= forgiven.count() => (Verdict::Typo, slips),
        _ => (Verdict::Wrong, 0),
    }
}

/// The letters of a text, each with whether the other text has it there too.
pub type Letters = Vec<(char, bool)>;

/// What was typed and the nearest form of the right word, letter by letter.
pub fn difference(typed: &str, word: &str, alphabet: Alphabet) -> [Letters; 2] {
    let word = &nearest_form(typed, word, alphabet).1;
    let small = |text: &str| -> String { text.chars().map(|each| alphabet.small(each)).collect() };
    let typed = restored(small(&to_word(typed)), &small(word), alphabet);
    let (theirs, ours): (Vec<_>, Vec<_>) = (typed.chars().collect(), small(word).chars().collect());
    let ([mut typed, mut right], mut spelt) = ([Vec::new(), Vec::new()], word.chars());
    for change in diff::slice(&theirs, &ours) {
        match change {
            diff::Result::Left(&extra) => typed.push((extra, false)),
            diff::Result::Right(_) => right.extend(spelt.next().map(|missing| (missing, false))),
            diff::Result::Both(..) => {
                let letter = spelt.next().map(|letter| (letter, true));
                typed.extend(letter);
                right.extend(letter);
            }
        }
    }
    [typed, right]
}

/// In lower case, with one kind of apostrophe and dash, and no space beside punctuation.
fn plain(text: &str, alphabet: Alphabet) -> String {
    let is_no_sign = |each: char| !each.is_ascii_punctuation();
    let mut plain = String::new();
    for piece in to_word(text).trim_matches(AROUND).split(' ') {
        if plain.ends_with(is_no_sign) && piece.starts_with(is_no_sign) {
            plain.push(' ');
        }
        plain.extend(piece.chars().map(|letter| alphabet.small(letter)));
    }
    plain
}

/// The typed text with the word's own letters in place of their substitutes, which are no mistake.
fn restored(mut typed: String, word: &str, alphabet: Alphabet) -> String {
    for letter in word.chars() {
        if let Some(other) = alphabet
            .substitute(letter)
            .filter(|other| !word.contains(other))
        {
            typed = typed.replace(other, letter.encode_utf8(&mut [0; 4]));
        }
    }
    typed
}
