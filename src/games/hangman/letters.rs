//! The letters that a real keyboard types.

use yew::prelude::*;

use crate::browser::keys;
use crate::rules::alphabet::Alphabet;
use crate::widgets::hooks::use_listener;

/// Reports each deliberate press of a character key. Outside a field, some systems send the letter
/// after a dead key without its accent, which is then put back.
#[hook]
pub fn use_letters(alphabet: Alphabet, on_letter: Option<Callback<char>>) {
    let follows_dead_key = use_mut_ref(|| false);
    let on_key_down = Callback::from(move |event| {
        let Some(on_letter) = &on_letter else { return };
        if keys::is_dead(&event) {
            follows_dead_key.replace(true);
        } else if let Some(typed) = keys::take_character(&event) {
            let accented = follows_dead_key.take().then(|| alphabet.accented(typed));
            on_letter.emit(accented.flatten().unwrap_or(typed));
        } else if !keys::is_modifier(&event) {
            follows_dead_key.replace(false);
        }
    });
    use_listener("keydown", on_key_down);
}
