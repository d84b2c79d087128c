//! Marking a word of a set, where spelling is the point.

use super::{Heard, Marking, Verdict};
use crate::rules::alphabet::Alphabet;
use crate::rules::letters::base_letter;
use crate::rules::sets::text::to_word;
use crate::rules::sets::{Entry, WordSet};

/// The punctuation around a phrase is no part of its spelling.
const AROUND: [char; 9] = [' ', '.', ',', '!', '?', '¿', '¡', '…', '"'];

/// A word with this many letters may have one wrong and still be nearly right, and then two.
const NEARLY_RIGHT_FROM: [usize; 2] = [3, 8];

/// The words that are right for an entry: its own, and any other with the same clue.
pub fn answers<'a>(set: &'a WordSet, entry: &'a Entry) -> impl Iterator<Item = &'a str> {
    let shares_clue = |other: &&Entry| !entry.clue.is_empty() && other.clue == entry.clue;
    let others = set.entries.iter().filter(shares_clue);
    [entry].into_iter().chain(others).map(|entry| &*entry.word)
}

/// Marks the text against whichever right word it is nearest to.
pub fn mark(set: &WordSet, entry: &Entry, typed: &str) -> Marking {
    let verdicts = answers(set, entry).map(|word| (compare(typed, word, set.alphabet), word));
    let (verdict, word) = verdicts
        .min_by_key(|&(verdict, _)| verdict)
        .unwrap_or((Verdict::Wrong, ""));
    let heard = match word == entry.word {
        true => Heard::Plainly,
        false => Heard::Also(word.into()),
    };
    let is_typed = |other: &Entry| compare(typed, &other.word, set.alphabet) == Verdict::Right;
    match verdict {
        Verdict::Accent if !set.accents_count => Marking::right(Heard::Respelt(word.into())),
        // It is the wrong word, however like the right one it looks.
        Verdict::Typo if set.entries.iter().any(is_typed) => Marking::wrong(Heard::Plainly),
        _ => Marking { verdict, heard },
    }
}

pub fn compare(typed: &str, word: &str, alphabet: Alphabet) -> Verdict {
    let (typed, word) = (plain(typed, alphabet), plain(word, alphabet));
    let is_typed = |form: &str| alphabet.is_typed_as(plain(form, alphabet).chars(), &typed);
    // What is in brackets is optional: "(to) run" is also "run" and "to run".
    let bracketed = word
        .split_once('(')
        .and_then(|(before, rest)| Some((before, rest.split_once(')')?)));
    let is_other_form = bracketed.is_some_and(|(before, (inside, after))| {
        ["", inside]
            .iter()
            .any(|it| is_typed(&[before, it, after].concat()))
    });
    if is_typed(&word) || is_other_form {
        return Verdict::Right;
    }
    let bare = |text: &str| -> String {
        let letter = |each| base_letter(each).or(alphabet.key_for(each)).unwrap_or(each);
        text.chars().map(letter).collect()
    };
    let length = word.chars().count();
    let forgiven = NEARLY_RIGHT_FROM.iter().filter(|&&from| length >= from);
    match strsim::osa_distance(&bare(&restored(typed, &word, alphabet)), &bare(&word)) {
        0 => Verdict::Accent,
        slips if slips <= forgiven.count() => Verdict::Typo,
        _ => Verdict::Wrong,
    }
}

/// The letters of a text, each with whether the other text has it there too.
pub type Letters = Vec<(char, bool)>;

/// What was typed and the right word, letter by letter.
pub fn difference(typed: &str, word: &str, alphabet: Alphabet) -> [Letters; 2] {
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

/// In lower case, with one kind of apostrophe, dash and space.
fn plain(text: &str, alphabet: Alphabet) -> String {
    let text = to_word(text);
    let letters = text.trim_matches(AROUND).chars();
    letters.map(|letter| alphabet.small(letter)).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_in_brackets_may_be_left_out() {
        let verdict = |typed| compare(typed, "(to) run", Alphabet::ENGLISH);
        for typed in ["run", "to run", "(to) run"] {
            assert_eq!(verdict(typed), Verdict::Right);
        }
        assert_eq!(verdict("to"), Verdict::Wrong);
    }
}
