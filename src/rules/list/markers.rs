//! The numbers and bullets before the words of a list, and the notes after them.

use crate::rules::sets::text::fold;

/// How to take off markers that could be part of a word, if the list shows that they aren't.
/// One alone could be "1 Direction", "e. coli" or "-ful".
pub fn pattern(words: &[&str], has_clues: bool) -> fn(&str) -> &str {
    let label = |place: usize| Some(words.get(place)?.split_once(' ')?.0.replace(')', "."));
    let labels = [0, 1].map(|place| label(place).unwrap_or_default().to_lowercase());
    let are_dashed = words.len() > 1 && words.iter().all(|word| word.starts_with('-'));
    match labels.join(" ").as_str() {
        "1 2" | "a. b." | "i. ii." => |word| match word.split_once(' ') {
            Some((label, rest)) if is_label(label) => rest.trim_start(),
            _ => word,
        },
        _ if are_dashed && !has_clues => |word| word.trim_start_matches('-'),
        _ => |word| word,
    }
}

/// Takes off bullets, then a number such as "1.", "(2)", "3 -" or "d)".
pub fn without_marker(mut text: &str) -> &str {
    while let Some(rest) = after_bullet(text) {
        text = rest.trim_start();
    }
    let number = text.strip_prefix('(').unwrap_or(text);
    let after = number.trim_start_matches(|c: char| c.is_ascii_digit());
    // "3.14" and "10:30" don't start with a marker.
    let goes_on = |rest: &str| rest.starts_with(char::is_numeric) && after.starts_with(['.', ':']);
    let mut endings = [".)", ".", ")", ":", " - ", " – ", "- "].into_iter();
    let rest = match number.len() - after.len() {
        0 => (after.strip_prefix(char::is_alphabetic)).and_then(|rest| rest.strip_prefix(')')),
        1..=4 => endings.find_map(|ending| after.strip_prefix(ending)),
        _ => None,
    };
    (rest.filter(|rest| !goes_on(rest))).map_or(text, str::trim_start)
}

/// The text after a leading bullet. The ranges are arrows, shapes, ticks and Word's own bullets.
fn after_bullet(text: &str) -> Option<&str> {
    let mut rest = text.chars();
    let is_bullet = match fold(rest.next()?) {
        '[' => return text.strip_prefix("[ ]").or(text.strip_prefix("[x]")),
        '-' | '+' => rest.clone().next().is_none_or(char::is_whitespace),
        '*' | '>' | '#' | '·' | '•' | '‣' | '⁃' | '§' | '★' | '✅' | '❖' => true,
        '←'..='⇿' | '─'..='◿' | '☐'..='☒' | '✓'..='✘' | '➔'..='➾' => true,
        other => matches!(other, '\u{f000}'..='\u{f0ff}'),
    };
    is_bullet.then_some(rest.as_str())
}

/// Whether it is only a marker, or "7", "a.", "IV." or "o" (Word's round bullet, once pasted).
pub fn is_label(cell: &str) -> bool {
    let is_letter =
        |it: &str| it.chars().count() == 1 || it.chars().all(|c| "ivxlIVXL".contains(c));
    let is_lettered = cell.strip_suffix(['.', ')']).is_some_and(is_letter);
    without_marker(cell).chars().all(char::is_numeric) || is_lettered || cell == "o"
}

/// Whether it is a word after a number, such as "3. owl".
pub fn is_numbered(text: &str) -> bool {
    text.starts_with(char::is_numeric) && without_marker(text) != text && !is_label(text)
}

/// Splits a word from a note after it: "(v.)", "[kæt]", "/kæt/".
pub fn split_note(text: &str) -> Option<(&str, &str)> {
    let mut pairs = [(" (", ')'), (" [", ']'), (" /", '/')].into_iter();
    let (opening, _) = pairs.find(|(_, closing)| text.ends_with(*closing))?;
    let (word, note) = text.split_at(text.rfind(opening)?);
    Some((word.trim_end(), note.trim_start()))
}

/// Likewise from several, as in "hobby (n) /ˈhɒbi/".
pub fn split_notes(text: &str) -> (&str, &str) {
    let shorter = std::iter::successors(Some(text), |text| Some(split_note(text)?.0));
    let word = shorter.take(4).last().unwrap_or(text);
    (word, text[word.len()..].trim_start())
}

/// Whether it names a part of speech or a gender, or gives a sound in square brackets.
pub fn is_grammar(text: &str) -> bool {
    let name = text.trim_matches(['(', ')', '.']).to_lowercase();
    let known = "noun verb adjective adverb preposition n v adj adv prep m f pl";
    text.starts_with('[') || known.split(' ').any(|known| known == name)
}

/// Removes a trailing comma, semicolon or `**` (Markdown's bold), and quotes around the word.
pub fn unwrapped(word: &str) -> &str {
    let word = word
        .trim_end_matches([',', ';', ' '])
        .trim_end_matches("**");
    let inside = ['"', '\''].into_iter().find_map(|quote| {
        let is_quote = |character| fold(character) == quote;
        let inside = word.strip_prefix(is_quote)?.strip_suffix(is_quote)?;
        (!inside.contains(is_quote)).then_some(inside)
    });
    inside.unwrap_or(word)
}
