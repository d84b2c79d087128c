//! Removes comments and spacing, and nothing else. After gzip that is most of what a full minifier
//! saves, and it adds no parser to everyone's first build.

mod css;
mod html;
mod js;

pub use css::css;
pub use html::html;
pub use js::js;

/// Splits `text`, which starts with a quotation mark, just after the mark that closes it.
fn split_string(text: &str) -> (&str, &str) {
    let mut characters = text.char_indices();
    let opening = characters.next().map(|(_, mark)| mark);
    while let Some((index, character)) = characters.next() {
        if character == '\\' {
            characters.next();
        } else if Some(character) == opening {
            return text.split_at(index + 1);
        }
    }
    (text, "")
}

/// What follows the first `end`.
fn after<'a>(text: &'a str, end: &str) -> &'a str {
    text.split_once(end).map_or("", |(_, rest)| rest)
}

/// Splits off the first character.
fn split_character(text: &str) -> (&str, &str) {
    text.split_at(text.chars().next().map_or(0, char::len_utf8))
}
