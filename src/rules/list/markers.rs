//! The numbers and bullets before the words of a list, and what trails them.

use crate::rules::sets::text::fold;

/// Markers that could be part of a word, and so count only where the list shows a pattern.
#[derive(Clone, Copy, PartialEq)]
pub enum Pattern {
    /// "1 cat", "2 dog". One alone could be "1 Direction".
    BareNumbers,
    /// "a. cat", "b. dog", or "I.", "II.". One alone could be "e. coli".
    Letters,
    /// "-cat", "-dog". One alone could be "-ful".
    Dashes,
}

impl Pattern {
    pub fn among(words: &[&str], has_clues: bool) -> Option<Self> {
        let label = |place: usize| {
            Some(
                words
                    .get(place)?
                    .split_once(' ')?
                    .0
                    .to_lowercase()
                    .replace(')', "."),
            )
        };
        let is_dashed = |word: &&str| word.starts_with('-') && without_marker(word) == *word;
        match (label(0).as_deref(), label(1).as_deref()) {
            (Some("1"), Some("2")) => Some(Self::BareNumbers),
            (Some("a."), Some("b.")) | (Some("i."), Some("ii.")) => Some(Self::Letters),
            _ if words.len() > 1 && !has_clues && words.iter().all(is_dashed) => Some(Self::Dashes),
            _ => None,
        }
    }

    pub fn strip(self, word: &str) -> &str {
        match (self, word.split_once(' ')) {
            (Self::BareNumbers, Some((label, rest))) if is_number(label) => rest.trim_start(),
            (Self::Letters, Some((label, rest))) if is_lettered(label) => rest.trim_start(),
            (Self::Dashes, _) => word.trim_start_matches('-'),
            _ => word,
        }
    }
}

/// Whether only some words have a number before them, or the numbers skip. Then they may be the
/// words' own, as in "3. Oktober".
pub fn is_oddly_numbered(words: &[&str]) -> bool {
    let number = |word: &&str| {
        let marker = word.strip_suffix(without_marker(word))?;
        marker
            .trim_matches(|c: char| !c.is_ascii_digit())
            .parse::<u16>()
            .ok()
    };
    let numbers: Vec<_> = words.iter().filter_map(number).collect();
    !numbers.is_empty()
        && (numbers.len() < words.len()
            || !numbers.is_sorted_by(|one, next| (*one..=one + 1).contains(next)))
}

/// Takes off bullets, then a number such as "1.", "(2)", "3 -" or "d)".
pub fn without_marker(mut text: &str) -> &str {
    while let Some(rest) = after_bullet(text) {
        text = rest.trim_start();
    }
    let number = text.strip_prefix('(').unwrap_or(text);
    let after = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = match number.len() - after.len() {
        0 => after
            .strip_prefix(|c: char| c.is_alphabetic())
            .and_then(|rest| rest.strip_prefix(')')),
        1..=3 => {
            let mut endings = [".)", ".", ")", ":", " - ", " – ", "- "].into_iter();
            let rest = endings.find_map(|ending| after.strip_prefix(ending));
            // "3.14" and "10:30" don't start with a marker.
            rest.filter(|rest| {
                !rest.starts_with(|c: char| c.is_ascii_digit()) || !after.starts_with(['.', ':'])
            })
        }
        _ => None,
    };
    rest.map_or(text, str::trim_start)
}

/// The text after a leading bullet. The ranges are arrows, shapes, ticks and Word's own bullets.
fn after_bullet(text: &str) -> Option<&str> {
    if let Some(rest) = ["[ ]", "[x]"]
        .iter()
        .find_map(|tick| text.strip_prefix(tick))
    {
        return Some(rest);
    }
    let mut characters = text.chars();
    let is_bullet = match fold(characters.next()?) {
        '-' | '+' => characters.clone().next().is_none_or(char::is_whitespace),
        '*' | '>' | '#' | '·' | '•' | '‣' | '⁃' | '§' => true,
        other => {
            matches!(other, '←'..='⇿' | '─'..='◿' | '★' | '☐'..='☒' | '✅' | '✓'..='✘' | '❖' | '➔'..='➾' | '\u{f000}'..='\u{f0ff}')
        }
    };
    is_bullet.then_some(characters.as_str())
}

/// Whether a cell holds nothing but a marker that can't be meant as anything else.
pub fn is_marker(cell: &str) -> bool {
    without_marker(cell).is_empty()
}

/// Like [`is_marker`], but also accepts "7", "a." and "o" (Word's round bullet, once pasted). These
/// count as markers only if their whole column is like them.
pub fn is_label(cell: &str) -> bool {
    is_marker(cell) || is_number(cell) || is_lettered(cell) || cell == "o"
}

fn is_number(text: &str) -> bool {
    text.chars().all(|character| character.is_ascii_digit())
}

fn is_lettered(text: &str) -> bool {
    text.strip_suffix(['.', ')']).is_some_and(|label| {
        let is_roman = label.chars().all(|c| "ivxlIVXL".contains(c));
        is_roman || (label.chars().count() == 1 && label.chars().all(char::is_alphabetic))
    })
}

/// Splits a word from a note in brackets on its grammar or sound: "(v.)", "(f)", "[kæt]".
pub fn split_note(text: &str) -> Option<(&str, &str)> {
    let (word, note) = text.split_at(text.rfind(['(', '['])?);
    let inside = note
        .strip_prefix('(')
        .and_then(|rest| rest.strip_suffix(')'));
    let is_note = inside.map_or(note.ends_with(']'), is_grammar);
    (is_note && word.ends_with(' ')).then(|| (word.trim_end(), note))
}

/// Whether it names a part of speech or a gender.
pub fn is_grammar(text: &str) -> bool {
    let name = text.trim_end_matches('.').to_lowercase();
    "noun verb adjective adverb preposition n v adj adv prep m f pl"
        .split(' ')
        .any(|known| known == name)
}

/// Removes a trailing comma, semicolon or `**` (Markdown's bold), and quotes around the word.
pub fn unwrapped(word: &str) -> &str {
    let word = word.trim_end_matches([',', ';', ' ']);
    let word = word.strip_suffix("**").unwrap_or(word);
    let inside = ['"', '\''].into_iter().find_map(|quote| {
        let is_quote = |character| fold(character) == quote;
        let inside = word.strip_prefix(is_quote)?.strip_suffix(is_quote)?;
        (!inside.contains(is_quote)).then_some(inside)
    });
    inside.unwrap_or(word)
}
