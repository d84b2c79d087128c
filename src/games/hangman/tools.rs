//! The buttons for a hint, and for typing the whole answer.

use yew::prelude::*;

use super::answer_form::{AnswerForm, AnswerFormProps};
use super::reducer::Action;
use crate::rules::alphabet::Alphabet;
use crate::rules::countries::Hint;
use crate::widgets::lazy::{lazy, part};
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct ToolsProps {
    pub is_country: bool,
    pub alphabet: Alphabet,
    pub next_hint: Option<Hint>,
    /// The field's text, while it is open.
    pub name: Option<String>,
    pub times_asked: u32,
    pub play: Callback<Action>,
}

part! { hangman_answer: fn answer_form(props: AnswerFormProps) -> Html { html! { <AnswerForm ..props /> } } }

#[component]
pub fn Tools(props: &ToolsProps) -> Html {
    let (words, play, opener) = (use_words(), &props.play, use_node_ref());
    let form = props.name.clone().map(|typed| AnswerFormProps {
        typed,
        country_alphabet: props.is_country.then_some(props.alphabet),
        times_asked: props.times_asked,
        opener: opener.clone(),
        play: play.clone(),
    });
    html! {
        <div class="tools">
            <div class="row">
                if props.is_country {
                    <button class="button" type="button" data-testid="hint"
                        onclick={play.reform(|_| Action::Hint)}>
                        { props.next_hint.map_or_else(|| words.hint_button_spent(), |hint| words.hint_button(hint)) }
                    </button>
                }
                <button ref={opener} class="button" type="button" data-testid="solve"
                    onclick={play.reform(|_| Action::OpenName)}>
                    { words.type_the_answer() }
                </button>
            </div>
            if let Some(form) = form {
                { lazy(move || answer_form(form.clone())) }
            }
        </div>
    }
}
