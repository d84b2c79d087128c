//! A question that is answered in the box.

use yew::prelude::*;

use super::answer_box::AnswerBox;
use super::exhibit::{Dictation, exhibit, prompt};
use super::panel::{Onward, QuestionProps, dont_know, marking};
use crate::browser::focus;
use crate::features::learn::lesson::{Action, Move};
use crate::features::learn::saved::Listens;
use crate::features::learn::voice::{Speak, Voice};
use crate::rules::learn::{Doubt, Fact, Form};
use crate::widgets::hooks::{use_autofocus, use_on_change};
use crate::widgets::store::use_store;
use crate::widgets::words::{Words, use_words};

#[component]
pub fn Typing(props: &QuestionProps) -> Html {
    let (store, words, question) = (use_store(), use_words(), &props.question);
    // On a touch screen, the box's focus would bring up a second keyboard over the picture.
    let is_touched = *use_memo((), |()| focus::is_touch_screen());
    let heading = use_autofocus(props.takes_focus() && is_touched);
    let listens: Listens = store.settings.get();
    let dictation = Dictation::of(question, props.voice, listens);
    use_on_change(listens.0, props.on(|| Move::Uncover));
    let kind = match question.fact {
        Fact::Country(_, kind) => kind.key(),
        Fact::Word(_) => "word",
    };
    let on_deaf = store.on_choose().reform(|_| Listens(false));
    let class = classes!(
        (question.form == Form::Dictation).then_some("dictated"),
        question.needs_copying().then_some("copying"),
        question.is_done().then_some("answered"),
    );
    html! {
        <div class={classes!("board", "typing", class)}>
            <div class="stage" data-testid="question" data-kind={kind}>
                <h2 ref={heading} class="prompt" id="prompt" tabindex="-1">
                    { prompt(props, dictation, &words) }
                </h2>
                <div class="exhibit" id="exhibit">{ exhibit(props, dictation, on_deaf, &words) }</div>
            </div>
            <div class="panel">
                { marking(props, dictation == Some(Dictation::Shown), &words) }
                if question.is_done() {
                    <Onward ..props.clone() />
                } else {
                    <div class="helps">{ helps(props, dictation, &words) }</div>
                    <AnswerBox typed={question.typed.clone()} keys={&props.keys}
                        language={question.alphabet().language()} turn={props.lesson.turn}
                        takes_focus={!is_touched && (props.takes_focus() || props.lesson.turn > 0)}
                        play={props.send.reform(Action::Move)} />
                }
            </div>
        </div>
    }
}

/// The buttons between the message and the box.
fn helps(props: &QuestionProps, dictation: Option<Dictation>, words: &Words) -> Html {
    let question = &props.question;
    let is_open = question.marking().is_none();
    let gives_hints = is_open && !props.lesson.attempt.round.is_test;
    // Hearing it would give a clue's word away, and a dictation has a large button of its own.
    let may_hear = match dictation {
        _ if !is_open => true,
        Some(dictation) => !matches!(dictation, Dictation::Spoken(_)),
        None => gives_hints && question.form == Form::Clue,
    };
    let on_speak = match question.form {
        Form::Clue => props.on(|| Move::Hear),
        _ => Callback::noop(),
    };
    let meant = |name: &String| {
        let meant = name.clone();
        html! {
            <button class="button small primary" type="button" data-testid="did-you-mean"
                onclick={props.send.reform(move |_| Action::Move(Move::Submit(meant.clone())))}>
                { name }
            </button>
        }
    };
    html! {
        <>
            if let Some(Doubt::DidYouMean(names)) = &question.doubt {
                { for names.iter().map(meant) }
            } else if gives_hints {
                <button class="button small" type="button" data-testid="hint"
                    onclick={props.on(|| Move::Hint)}>
                    { words.learn_hint() }
                </button>
            }
            if let (Voice::Ready(language), true) = (props.voice, may_hear) {
                <Speak text={question.spoken()} {language} {on_speak} />
            }
            if is_open {
                { dont_know(props, "quiet", words) }
            }
        </>
    }
}
