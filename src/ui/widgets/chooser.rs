//! A question with numbered answers, picked by tap, click or key.

use yew::prelude::*;

use super::{art, button};
use crate::ui::hooks::{use_delay, use_keys, use_local};
use crate::ui::markup::{El, el};

#[derive(Clone, Copy)]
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

/// `on_pick` gets the place of the pick, or `None` for a typed character that is no option.
/// For the first `sleep_ms`, nothing can be picked and keys do nothing.
pub fn chooser(
    selector: &'static str,
    choices: &'static [Choice],
    sleep_ms: u32,
    on_pick: Callback<Option<usize>>,
) -> El {
    html! { <Chooser {selector} {choices} {sleep_ms} {on_pick} /> }.into()
}

#[derive(Properties)]
struct ChooserProps {
    selector: &'static str,
    choices: &'static [Choice],
    sleep_ms: u32,
    on_pick: Callback<Option<usize>>,
}

/// Every render of the parent makes a new callback, so there is nothing else worth comparing.
impl PartialEq for ChooserProps {
    fn eq(&self, other: &Self) -> bool {
        self.on_pick == other.on_pick
    }
}

#[component]
fn Chooser(props: &ChooserProps) -> Html {
    let choices = props.choices;
    let sleeping = use_local(props.sleep_ms > 0);
    let asleep = sleeping.get();
    let wake = move || {
        if asleep {
            sleeping.set(false);
        }
    };
    use_delay(0, props.sleep_ms, Box::new(wake));
    use_keys(Some(match asleep {
        true => Callback::noop(),
        false => props.on_pick.reform(move |typed| picked_by(typed, choices)),
    }));

    let mut buttons = el(props.selector);
    for (place, choice) in choices.iter().enumerate() {
        buttons = buttons.child(
            button("button.choice", choice.id)
                .attr_if(asleep, "disabled", "")
                .sends(&props.on_pick, Some(place))
                .maybe(choice.picture.map(|name| art("svg.picture", name)))
                .child(key_badge(place))
                .child(el("span.label").text(choice.label))
                .maybe(choice.note.map(|note| el("span.note").text(note))),
        );
    }
    buttons.into()
}

fn picked_by(typed: char, choices: &[Choice]) -> Option<usize> {
    let letter = Some(typed.to_ascii_lowercase());
    let mut numbered = ('1'..='9').zip(choices);
    numbered.position(|(digit, choice)| digit == typed || choice.letter == letter)
}

/// The number key for the option at this place.
pub fn key_badge(place: usize) -> El {
    el("kbd").text(format!("{} ", place + 1))
}
