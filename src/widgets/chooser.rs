//! A question with numbered answers, picked by tap, click or key.

use yew::prelude::*;

use super::Art;
use crate::browser::keys::Shortcut;
use crate::widgets::hooks::use_shortcuts;

#[derive(Clone, PartialEq)]
pub struct Choice<T> {
    pub value: T,
    /// The button's `data-testid`.
    pub id: AttrValue,
    pub label: AttrValue,
    /// A lower-case letter that picks it, as well as its number.
    pub letter: Option<char>,
    pub picture: Option<&'static str>,
    pub note: Option<AttrValue>,
}

impl<T> Choice<T> {
    pub fn new(value: T, id: impl Into<AttrValue>, label: AttrValue) -> Self {
        Self {
            value,
            id: id.into(),
            label,
            letter: None,
            picture: None,
            note: None,
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct ChooserProps<T: PartialEq> {
    pub class: &'static str,
    pub choices: Vec<Choice<T>>,
    pub on_pick: Callback<T>,
    /// Called when a typed character picks none of the choices.
    pub on_wrong_key: Callback<()>,
    /// Keys do nothing, and the buttons are dimmed. The guard's shield takes the taps.
    #[prop_or_default]
    pub is_asleep: bool,
    /// Two quick taps on one answer are two picks, and not a double tap.
    #[prop_or_default]
    pub is_played_fast: bool,
}

#[component]
pub fn Chooser<T: Copy + PartialEq + 'static>(props: &ChooserProps<T>) -> Html {
    let is_asleep = props.is_asleep;
    let (choices, on_pick, on_wrong_key) = (
        props.choices.clone(),
        props.on_pick.clone(),
        props.on_wrong_key.clone(),
    );
    use_shortcuts(Callback::from(move |typed| {
        match picked_by(typed, &choices) {
            _ if is_asleep => {}
            Some(value) => on_pick.emit(value),
            None => on_wrong_key.emit(()),
        }
    }));

    let pick = |value| props.on_pick.reform(move |_| value);
    html! {
        <div class={props.class} data-taps={props.is_played_fast.then_some("repeated")}>
            for (place, choice) in props.choices.iter().enumerate() {
                <ChoiceButton key={choice.id.as_str()} {place} id={&choice.id} label={&choice.label}
                    picture={choice.picture} note={choice.note.clone()} {is_asleep}
                    onclick={pick(choice.value)} />
            }
        </div>
    }
}

fn picked_by<T: Copy>(typed: Shortcut, choices: &[Choice<T>]) -> Option<T> {
    let mut numbered = ('1'..='9').zip(choices);
    let (_, choice) = numbered.find(|(digit, choice)| {
        typed.is(*digit) || choice.letter.is_some_and(|letter| typed.is(letter))
    })?;
    Some(choice.value)
}

#[derive(Properties, PartialEq)]
struct ChoiceButtonProps {
    place: usize,
    id: AttrValue,
    label: AttrValue,
    picture: Option<&'static str>,
    note: Option<AttrValue>,
    is_asleep: bool,
    onclick: Callback<MouseEvent>,
}

/// It is never `disabled`, since Tab would then pass it by.
#[component]
fn ChoiceButton(props: &ChoiceButtonProps) -> Html {
    html! {
        <button class="choice" type="button" data-testid={&props.id}
            aria-disabled={props.is_asleep.then_some("true")} onclick={&props.onclick}>
            if let Some(name) = props.picture {
                <Art class="picture" {name} />
            }
            { key_badge(props.place) }
            <span class="label">{ &props.label }</span>
            if let Some(note) = &props.note {
                <span class="note">{ note }</span>
            }
        </button>
    }
}

/// The badge that shows the number key of the choice at this index.
pub fn key_badge(place: usize) -> Html {
    html! { <kbd translate="no">{ format!("{} ", place + 1) }</kbd> }
}
