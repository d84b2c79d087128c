//! The line over a round that was begun before the player changed the language.

use yew::AttrValue;

use crate::browser::intl::Named;
use crate::rules::hangman::Round;
use crate::rules::playable::Playable;
use crate::widgets::words::Words;

/// `None` if the round is over, or in the player's language. Only for rounds that we deal.
pub fn language_note(round: &Round, words: &Words) -> Option<AttrValue> {
    let alphabet = round.puzzle().alphabet;
    let is_foreign = alphabet != words.lexicon().alphabet() && !round.finished();
    is_foreign.then(|| words.round_language(&words.name(Named::Language, alphabet.language())))
}
