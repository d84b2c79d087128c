//! A question with numbered answers, picked by tap, click or key.

use yew::prelude::*;

use super::{art, element, on_click, text};
use crate::ui::hooks::use_keys;

#[derive(Clone, Copy, PartialEq)]
pub struct Choice {
    /// Its handle for tests.
    pub id: &'static str,
    pub label: &'static str,
    /// A lower-case letter that picks it, as well as its number.
    pub letter: Option<char>,
    pub picture: Option<&'static str>,
    pub note: Option<&'static str>,
}

impl Choice {
    pub const fn new(id: &'static str, label: &'static str) -> Self {
        Self {
            id,
            label,
            letter: None,
            picture: None,
            note: None,
        }
    }

    pub const fn letter(self, letter: char) -> Self {
        Self {
            letter: Some(letter),
            ..self
        }
    }

    pub const fn picture(self, name: &'static str) -> Self {
        Self {
            picture: Some(name),
            ..self
        }
    }

    pub const fn note(self, note: &'static str) -> Self {
        Self {
            note: Some(note),
            ..self
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct ChooserProps {
    pub class: &'static str,
    pub choices: &'static [Choice],
    /// While true, nothing can be picked and keys do nothing.
    #[prop_or_default]
    pub asleep: bool,
    /// The place of the pick, or `None` for a typed character that is no option.
    pub on_pick: Callback<Option<usize>>,
}

#[component]
pub fn Chooser(props: &ChooserProps) -> Html {
    let &ChooserProps {
        class,
        choices,
        asleep,
        ref on_pick,
    } = props;
    use_keys(Some(match asleep {
        true => Callback::noop(),
        false => on_pick.reform(move |typed| picked_by(typed, choices)),
    }));

    let mut buttons = Vec::new();
    for (place, choice) in choices.iter().enumerate() {
        let picture = choice.picture.map(|name| art("picture", name));
        let note = choice.note.map(|note| text("span", "note", note));
        buttons.push(html! {
            <button type="button" class="choice" data-testid={choice.id} disabled={asleep}
                onclick={on_click(on_pick, Some(place))}>
                { picture }
                { key_badge(place) }
                { text("span", "label", choice.label) }
                { note }
            </button>
        });
    }
    element("div", class, &buttons)
}

fn picked_by(typed: char, choices: &[Choice]) -> Option<usize> {
    let letter = Some(typed.to_ascii_lowercase());
    let mut numbered = ('1'..='9').zip(choices);
    numbered.position(|(digit, choice)| digit == typed || choice.letter == letter)
}

/// The number key for the option at this place.
pub fn key_badge(place: usize) -> Html {
    text("kbd", "", &format!("{} ", place + 1))
}
