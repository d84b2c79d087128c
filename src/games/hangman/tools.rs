//! The Hint button, and the field for saying the whole name.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::reducer::Action;
use crate::browser::{focus, intl};
use crate::rules::alphabet::Alphabet;
use crate::rules::countries::Hint;
use crate::widgets::hooks::use_escape;
use crate::widgets::typed_text;
use crate::widgets::words::{use_lexicon_of, use_words};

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

#[component]
pub fn Tools(props: &ToolsProps) -> Html {
    let (words, play) = (use_words(), &props.play);
    let (opener, field) = (use_node_ref(), use_node_ref());
    let target = if props.name.is_some() {
        &field
    } else {
        &opener
    };
    use_effect_with(
        (props.times_asked, target.clone()),
        |(times_asked, target)| {
            if *times_asked > 0 {
                focus::move_to(target);
            }
        },
    );
    use_escape(Some(play.reform(|()| Action::CloseName)));

    // A country that was dealt in another language can also be named in that language.
    let is_foreign = props.is_country && props.alphabet != words.lexicon().alphabet();
    let dealt_in = use_lexicon_of((is_foreign && props.times_asked > 0).then_some(props.alphabet));
    // The button's click guesses, since a sandboxed frame blocks `submit`. Enter clicks it too.
    let (send, input, ours) = (play.clone(), field.clone(), words.lexicon());
    let on_guess = Callback::from(move |event: Event| {
        event.prevent_default();
        let Some(input) = input.cast::<HtmlInputElement>() else {
            return;
        };
        let typed = intl::composed(&input.value());
        let knows_it = dealt_in
            .as_ref()
            .filter(|lexicon| lexicon.find(&typed).is_some());
        send.emit(Action::TypeName(typed));
        send.emit(Action::SayName(knows_it.unwrap_or(&ours).clone()));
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
            if let Some(name) = props.name.clone() {
                <form class="entry" onsubmit={on_guess.reform(Event::from)}>
                    <input ref={field} type="text" id="solve-name" data-testid="solve-name"
                        value={name}
                        aria-label={words.name_field()} placeholder={words.name_field_placeholder()}
                        maxlength="100" enterkeyhint="go" autocomplete="off" autocorrect="off"
                        spellcheck="false"
                        oninput={play.reform(|event| Action::TypeName(typed_text(&event)))} />
                    <button class="button primary" onclick={on_guess.reform(Event::from)}>
                        { words.guess_button() }
                    </button>
                    <button class="quiet" type="button" data-testid="solve-close"
                        onclick={play.reform(|_| Action::CloseName)}>
                        { words.close() }
                    </button>
                </form>
            }
        </div>
    }
}
