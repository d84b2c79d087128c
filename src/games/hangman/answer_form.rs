//! The field for typing the whole answer.

use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::reducer::Action;
use crate::browser::{focus, intl};
use crate::rules::alphabet::Alphabet;
use crate::widgets::hooks::use_escape;
use crate::widgets::typed_text;
use crate::widgets::words::{use_lexicon_of, use_words};

#[derive(Clone, Properties, PartialEq)]
pub struct AnswerFormProps {
    pub typed: String,
    /// The round's alphabet, if its answer is a country.
    pub country_alphabet: Option<Alphabet>,
    /// Each press of the button that opens the field gives it the focus again.
    pub times_asked: u32,
    /// That button, which gets the focus back.
    pub opener: NodeRef,
    pub play: Callback<Action>,
}

#[component]
pub fn AnswerForm(props: &AnswerFormProps) -> Html {
    let (words, field, play) = (use_words(), use_node_ref(), &props.play);
    use_effect_with((props.times_asked, field.clone()), |(_, field)| {
        focus::move_to(field)
    });
    let opener = props.opener.clone();
    // With a phone's keyboard up, the button is hidden until the board has been drawn again.
    use_effect_with((), |()| {
        || spawn_local(async move { focus::move_to(&opener) })
    });
    let close = play.reform(|()| Action::CloseName);
    use_escape(Some(close.clone()));

    // A country that was dealt in another language can also be named in that language.
    let (send, input, ours) = (play.clone(), field.clone(), words.lexicon());
    let dealt_in = use_lexicon_of(props.country_alphabet.filter(|&its| its != ours.alphabet()));
    // The button's click guesses, since a sandboxed frame blocks `submit`. Enter clicks it too.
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
        <form class="entry" onsubmit={on_guess.reform(Event::from)}>
            <input ref={field} type="text" id="solve-name" data-testid="solve-name"
                value={props.typed.clone()}
                aria-label={words.name_field()} placeholder={words.name_field_placeholder()}
                maxlength="100" enterkeyhint="go" autocomplete="off" autocorrect="off"
                spellcheck="false"
                oninput={play.reform(|event| Action::TypeName(typed_text(&event)))} />
            <button class="button primary" onclick={on_guess.reform(Event::from)}>
                { words.guess_button() }
            </button>
            <button class="quiet" type="button" data-testid="solve-close" onclick={close.reform(drop)}>
                { words.close() }
            </button>
        </form>
    }
}
