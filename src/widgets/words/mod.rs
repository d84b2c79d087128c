//! Every word that players see. `build.rs` turns each message of `locales/en/` into a method of
//! [`Words`], so `chances-left` is `words.chances_left(3)`. `docs/words.md` is the guide.

mod language;
mod messages;
mod provider;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;
mod translation;

pub use language::Words;
pub use provider::{WordsProvider, use_language, use_lexicon_of, use_words};
