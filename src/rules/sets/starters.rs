//! The built-in sets for young children. Each clue is a picture.

use super::{Drawing, Entry, WordSet};
use crate::rules::countries::Lexicon;
use crate::rules::hangman::Chances;

const ENGLISH: &str = include_str!("../../../locales/en/starters.tsv");

/// How many words each has.
const WORDS: usize = 25;

/// The pictures of `starters.tsv`. Every board of Hangman needs these, but not their words.
const PICTURES: &str = "\
    🐈🐕🐖🐄🐎🐐🦊🐻🦁🐅🦓🐒🐁🐇🐸🐟🦆🦉🦇🐜🦀🐌🐍🐋🐪\
    🥚🍞🍈🍕🍌🍐🍋🍑🍇🍒🍉🍓🍍🥭🥥🥕🍅🥔🧅🥦🥜🍪🥪🍩🧁\
    🛏🚪🔑🔔🥁🎈🪁🚌🚲🚀🚜⛺🧦👗👑💍🥄🧹🪑✏✂🔨🧼🪜🎸";

/// The rows of `starters.tsv`: a set's title, a picture and its word.
fn rows(lexicon: &Lexicon) -> impl Iterator<Item = (&str, &str, &str)> {
    let table = lexicon.tables().map_or(ENGLISH, |tables| tables.starters());
    table.lines().skip(1).filter_map(|row| {
        let mut cells = row.split('\t');
        Some((cells.next()?, cells.next()?, cells.next()?))
    })
}

pub fn starters(lexicon: &Lexicon) -> Vec<WordSet> {
    let mut sets: Vec<WordSet> = Vec::new();
    for (title, picture, word) in rows(lexicon) {
        let entry = Entry::new(word, picture);
        match sets.last_mut().filter(|set| set.title == title) {
            Some(set) => set.entries.push(entry),
            None => sets.push(WordSet {
                chances: Chances::GENEROUS,
                drawing: Drawing::Balloons,
                is_shuffled: true,
                ..WordSet::new(title, lexicon.alphabet(), vec![entry])
            }),
        }
    }
    sets
}

/// Whether it is a starter, in any language. A teacher's copy of one has a family.
pub fn is_starter(set: &WordSet) -> bool {
    let has_picture = |entry: &Entry| picture_for(&entry.clue).is_some();
    set.family.is_none() && set.entries.len() == WORDS && set.entries.iter().all(has_picture)
}

/// The emoji for a word of the starter set with this title.
pub fn emoji_for<'a>(title: &str, word: &str, lexicon: &'a Lexicon) -> Option<&'a str> {
    let mut rows = lexicon.and_english().flat_map(rows);
    rows.find_map(|(set, picture, named)| (set == title && named == word).then_some(picture))
}

/// If a clue is just an emoji that we have a picture for, that picture's name, such as `1f408`.
pub fn picture_for(clue: &str) -> Option<String> {
    let mut characters = clue.chars().filter(|&it| it != '\u{fe0f}');
    let emoji = characters.next().filter(|_| characters.next().is_none())?;
    PICTURES
        .chars()
        .any(|it| it == emoji)
        .then(|| format!("{:x}", u32::from(emoji)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::alphabet::Alphabet;
    use crate::rules::sets::is_playable;

    #[test]
    fn a_copy_of_a_starter_is_not_one() {
        for mut set in starters(&Lexicon::ENGLISH) {
            assert!(is_starter(&set));
            set.family = Some(1);
            assert!(!is_starter(&set));
        }
    }

    #[test]
    fn every_starter_is_a_short_word_with_a_picture() {
        let sets = starters(&Lexicon::ENGLISH);
        assert_eq!(
            sets.iter().map(|set| set.entries.len()).collect::<Vec<_>>(),
            [25; 3]
        );
        for Entry { word, clue, .. } in sets.iter().flat_map(|set| &set.entries) {
            assert!(
                is_playable(word, Alphabet::ENGLISH) && word.len() <= 10,
                "{word}"
            );
            assert!(picture_for(clue).is_some());
        }
        assert_eq!(PICTURES.chars().count(), 75);
        assert_eq!(picture_for("🐈 purrs"), None);
    }
}
