//! How large a clue or a word is drawn.

/// The style sheet makes a short text larger than a long one.
pub fn length_class(characters: usize) -> &'static str {
    match characters {
        ..=2 => "sign",
        3..=12 => "short",
        13..=28 => "middling",
        _ => "long",
    }
}
