//! A question that is answered on the Hangman board: typed whole, or a letter at a time.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::lesson::Action;
use super::message::prompt;
use super::onward::{Onward, QuestionProps};
use super::picture::picture;
use crate::browser::{focus, intl};
use crate::games::hangman::{Keyboard, Tiles};
use crate::table::Status;
use crate::widgets::hooks::{use_autofocus, use_keys};
use crate::widgets::store::use_store;
use crate::widgets::words::use_words;
use crate::widgets::{Feedback, typed_text};

#[component]
pub fn Naming(
    QuestionProps {
        asking,
        plan,
        message,
        takes_focus,
        send,
    }: &QuestionProps,
) -> Html {
    let (store, words) = (use_store(), use_words());
    let (question, round) = (&asking.question, asking.question.round());
    let (is_open, alphabet) = (question.recall().is_none(), round.puzzle().alphabet);
    let on_letter = use_callback(send.clone(), |letter, send| {
        send.emit(Action::Letter(letter))
    });
    // On a touch screen, the field's focus would bring up a keyboard over the picture.
    let is_touched = *use_memo((), |()| focus::is_touch_screen());
    let heading = use_autofocus(*takes_focus && is_touched);

    let left = round.chances_left();
    html! {
        <div class="board solving naming">
            <div class="stage" data-testid="question" data-kind={question.fact.kind.key()}>
                <h2 ref={heading} class="prompt" id="prompt" tabindex="-1">
                    { prompt(question, *plan, &words) }
                </h2>
                <div class="exhibit" id="exhibit">
                    { picture(question, *plan, store.settings.get(), &words) }
                </div>
                <Tiles tiles={round.tiles()} {alphabet} takes_focus=false />
            </div>
            <div class="panel">
                if is_open {
                    <Status text={words.chances_left(left)} pips={(left, round.puzzle().chances.count())}>
                        <button class="quiet" type="button" data-testid="dont-know"
                            onclick={send.reform(|_| Action::DontKnow)}>
                            { words.learn_dont_know() }
                        </button>
                    </Status>
                }
                <Feedback message={message.clone()} turn={asking.turn} />
                if is_open {
                    <div class="controls">
                        <NameField typed={asking.typed.clone()}
                            takes_focus={*takes_focus && !is_touched} {send} />
                        <Keyboard round={round.clone()} {on_letter} />
                    </div>
                } else {
                    <Onward {send} />
                }
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct NameFieldProps {
    typed: AttrValue,
    takes_focus: bool,
    send: Callback<Action>,
}

#[component]
fn NameField(
    NameFieldProps {
        typed,
        takes_focus,
        send,
    }: &NameFieldProps,
) -> Html {
    let (words, field) = (use_words(), use_autofocus(*takes_focus));
    // Somebody who starts to type is saying the name, wherever the focus was.
    let on_key = use_callback(
        (send.clone(), field.clone(), typed.clone()),
        |key, (send, field, typed)| {
            send.emit(Action::Type(format!("{typed}{key}")));
            focus::move_to(field);
        },
    );
    use_keys(Some(on_key));
    // The button's click answers, since a sandboxed frame blocks `submit`. Enter clicks it too.
    let on_say = use_callback(
        (send.clone(), field.clone()),
        |event: Event, (send, field)| {
            event.prevent_default();
            let text = field
                .cast::<HtmlInputElement>()
                .map(|field| field.value())
                .unwrap_or_default();
            if text.is_empty() {
                focus::move_to(field);
            }
            send.emit(Action::Say(intl::composed(&text)));
        },
    );
    html! {
        <form class="entry" onsubmit={on_say.reform(Event::from)}>
            <input ref={field} type="text" id="solve-name" data-testid="solve-name" value={typed}
                aria-label={words.name_field()} aria-describedby="prompt exhibit"
                placeholder={words.name_field_placeholder()} maxlength="100" enterkeyhint="go"
                autocomplete="off" autocorrect="off" spellcheck="false"
                oninput={send.reform(|event| Action::Type(typed_text(&event)))} />
            <button class="button primary" data-testid="solve" onclick={on_say.reform(Event::from)}>
                { words.learn_answer_button() }
            </button>
        </form>
    }
}
