//! The box for an answer, with the on-screen keys that type into it.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::{focus, intl};
use crate::features::learn::lesson::Move;
use crate::rules::sets::MAX_TYPED;
use crate::widgets::TypingKeys;
use crate::widgets::hooks::use_keys;
use crate::widgets::typed_text;
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct AnswerBoxProps {
    pub typed: AttrValue,
    pub keys: Rc<Vec<char>>,
    pub language: &'static str,
    pub takes_focus: bool,
    /// The box takes the focus again whenever this changes, as after a hint.
    pub turn: u32,
    pub play: Callback<Move>,
}

#[component]
pub fn AnswerBox(props: &AnswerBoxProps) -> Html {
    let (words, field, play) = (use_words(), use_node_ref(), &props.play);
    use_effect_with(
        (field.clone(), props.takes_focus, props.turn),
        |(field, takes_focus, _)| {
            if *takes_focus {
                focus::move_to(field);
            }
            focus::show_end(field);
        },
    );
    // `None` is the key that deletes.
    let on_key = use_callback(
        (play.clone(), field.clone()),
        |key: Option<char>, (play, field)| {
            if let Some(text) = focus::type_into(field, &String::from_iter(key)) {
                focus::show_end(field);
                play.emit(Move::Type(text.chars().take(MAX_TYPED).collect()));
            }
        },
    );
    // Somebody who starts to type is answering, wherever the focus was.
    let (focused, type_key) = (field.clone(), on_key.clone());
    use_keys(Some(Callback::from(move |key| {
        type_key.emit(Some(key));
        focus::move_to(&focused);
    })));
    // The button's click answers, since a sandboxed frame blocks `submit`. Enter clicks it too.
    let on_answer = use_callback(
        (play.clone(), field.clone()),
        |event: Event, (play, field)| {
            event.prevent_default();
            if let Some(field) = field.cast::<HtmlInputElement>() {
                play.emit(Move::Submit(intl::composed(&field.value())));
            }
        },
    );
    html! {
        <>
            <form class="entry" onsubmit={on_answer.reform(Event::from)}>
                <input ref={field} type="text" id="typed" data-testid="typed" value={&props.typed}
                    lang={props.language} aria-label={words.learn_answer_box()}
                    aria-describedby="prompt exhibit" maxlength={MAX_TYPED.to_string()} enterkeyhint="go"
                    autocomplete="off" autocorrect="off" autocapitalize="off" spellcheck="false"
                    writingsuggestions="false"
                    oninput={play.reform(|event| Move::Type(typed_text(&event)))} />
                <button class="button primary" data-testid="solve" onclick={on_answer.reform(Event::from)}>
                    { words.learn_answer_button() }
                </button>
            </form>
            <TypingKeys keys={&props.keys} language={props.language} {on_key} />
        </>
    }
}
