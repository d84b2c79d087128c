//! What may be typed for a letter that a keyboard lacks.

use super::Alphabet;

/// Each letter, what may be typed for it, and in which languages. No languages means all of them.
const SUBSTITUTES: [(char, &str, &str); 16] = [
    ('ß', "ss", ""),
    ('æ', "ae", ""),
    ('œ', "oe", ""),
    ('ĳ', "ij", ""),
    ('…', "...", ""),
    // A capital Σ stands for both.
    ('ς', "σ", ""),
    ('ä', "ae", "de"),
    ('ö', "oe", "de"),
    ('ü', "ue", "de"),
    ('å', "aa", "da no"),
    ('ø', "oe", "da no"),
    ('ё', "е", "ru"),
    ('ș', "ş", "ro"),
    ('ş', "ș", "ro"),
    ('ț', "ţ", "ro"),
    ('ţ', "ț", "ro"),
];

impl Alphabet {
    pub fn substitute(self, letter: char) -> Option<&'static str> {
        let is_ours = |languages: &str| languages.split(' ').any(|it| it == self.language());
        let (_, typed, _) = SUBSTITUTES.iter().find(|(each, _, languages)| {
            *each == letter && (languages.is_empty() || is_ours(languages))
        })?;
        Some(typed)
    }

    /// Whether the text is these small letters, each as itself or as its substitute.
    pub fn is_typed_as(self, mut letters: impl Iterator<Item = char>, text: &str) -> bool {
        let left = letters.try_fold(text, |rest, letter| {
            let own = rest.strip_prefix(letter);
            own.or_else(|| rest.strip_prefix(self.substitute(letter)?))
        });
        left.is_some_and(str::is_empty)
    }
}
