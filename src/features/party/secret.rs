//! The screen on which one player hides a word or a number.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::names::Names;
use super::pictures::Pictures;
use super::saved::PlayerNames;
use super::secret_field::SecretField;
use crate::browser::focus;
use crate::browser::intl::{self, Named};
use crate::rules::alphabet::Script;
use crate::rules::game::Game;
use crate::rules::hangman::Chances;
use crate::rules::high_low::{NumberError, Range};
use crate::rules::party::{Play, Side, hide_number, hide_word};
use crate::rules::sets::{Fault, MAX_CLUE, MAX_WORD};
use crate::store::Settings;
use crate::widgets::hooks::use_autofocus;
use crate::widgets::store::use_store;
use crate::widgets::words::{Words, use_words};
use crate::widgets::{Art, Feedback, Message, Tone};

#[derive(Properties, PartialEq)]
pub struct SecretProps {
    pub game: Game,
    pub names: Names,
    pub setter: Side,
    pub player_names: Rc<PlayerNames>,
    pub keep_player_names: Callback<PlayerNames>,
    pub takes_focus: bool,
    pub on_hide: Callback<Play>,
}

#[component]
pub fn Secret(props: &SecretProps) -> Html {
    let (settings, words, game) = (use_store().settings.clone(), use_words(), props.game);
    let (field, clue) = (use_autofocus(props.takes_focus), use_node_ref());
    // Why the secret was refused, and a count of the refusals.
    let refusal = use_state(|| (None, 0));
    let secret = use_mut_ref(String::new);
    let on_hidden = use_callback(
        (
            props.player_names.clone(),
            props.keep_player_names.clone(),
            props.on_hide.clone(),
        ),
        |play: Play, (player_names, keep_player_names, on_hide)| {
            // Keep the alphabet for the next word, so that the keyboard gives no hint about it.
            if let Play::Hangman(round) = &play {
                keep_player_names.emit(PlayerNames {
                    alphabet: Some(round.puzzle().alphabet),
                    ..(**player_names).clone()
                });
            }
            on_hide.emit(play);
        },
    );
    let on_refused = use_callback((refusal.clone(), field.clone()), |why, (refusal, field)| {
        refusal.set((Some(why), refusal.1 + 1));
        focus::move_to(field);
    });
    let submit = {
        let (secret, clue, player_names, settings) = (
            secret.clone(),
            clue.clone(),
            props.player_names.clone(),
            settings.clone(),
        );
        Callback::from(move |()| {
            let typed = intl::composed(&secret.borrow());
            match hide(game, &typed, &text_in(&clue), &player_names, &settings) {
                Ok(play) => on_hidden.emit(play),
                Err(why) => on_refused.emit(why),
            }
        })
    };
    let onkeydown = use_callback(submit.clone(), |press: KeyboardEvent, submit| {
        if press.key() == "Enter" && !press.is_composing() && !press.repeat() {
            // Otherwise Enter would go on to press the next screen's button.
            press.prevent_default();
            submit.emit(());
        }
    });

    let why = |refusal| Message::new(Tone::Slip, reason(refusal, &settings, &words));
    let is_number = game == Game::HighLow;
    let label = match is_number {
        true => words.secret_number(settings.get::<Range>().max()),
        false => words.secret_word(),
    };
    html! {
        <div class="hiding">
            <Art class="picture" name={format!("game-{}", game.key())} />
            <h2>{ words.secret_heading(props.names.of(props.setter), is_number) }</h2>
            <p class="note">{ words.secret_look_away(props.names.of(props.setter.other())) }</p>
            <SecretField field={&field} {secret} {label} {is_number} onkeydown={&onkeydown} />
            <Feedback message={refusal.0.map(why).unwrap_or_default()} turn={refusal.1} />
            if !is_number {
                <label class="field">
                    { words.secret_clue() }
                    <input ref={&clue} type="text" data-testid="clue" autocomplete="off"
                        enterkeyhint="done" {onkeydown} />
                </label>
            }
            <div class="row">
                <button class="button primary" type="button" data-testid="hide" onclick={submit.reform(drop)}>
                    { words.secret_hide() }
                </button>
                if !is_number {
                    <Pictures chances={settings.get::<Chances>()} on_pick={&props.on_hide} />
                }
            </div>
        </div>
    }
}

fn text_in(field: &NodeRef) -> String {
    let field = field.cast::<HtmlInputElement>();
    field
        .map(|field| intl::composed(&field.value()))
        .unwrap_or_default()
}

#[derive(Clone, Copy, PartialEq)]
enum Refusal {
    Number(NumberError),
    Word(Fault),
}

/// Makes a round from the secret, or says why it can't.
fn hide(
    game: Game,
    typed: &str,
    clue: &str,
    player_names: &PlayerNames,
    settings: &Settings,
) -> Result<Play, Refusal> {
    if game == Game::HighLow {
        return hide_number(typed, settings.get()).map_err(Refusal::Number);
    }
    let languages: Vec<_> = player_names
        .alphabet
        .into_iter()
        .chain(intl::alphabets())
        .collect();
    hide_word(typed, clue, &languages, settings.get()).map_err(Refusal::Word)
}

/// It quotes none of the secret.
fn reason(refusal: Refusal, settings: &Settings, words: &Words) -> AttrValue {
    let fault = match refusal {
        Refusal::Number(error) => {
            return words.secret_no_number(error, settings.get::<Range>().max());
        }
        Refusal::Word(fault) => fault,
    };
    match fault {
        Fault::Script(Script::OTHER) => words.secret_unknown_script(),
        Fault::Script(Script(code)) => words.secret_script(&words.name(Named::Script, code)),
        Fault::Letter(_) => words.secret_mixed(),
        Fault::Symbol(_) => words.secret_symbol(),
        Fault::NoLetter => words.secret_no_letter(),
        Fault::ClueTooLong => words.secret_clue_too_long(MAX_CLUE),
        Fault::WordTooLong | Fault::TextTooBig => words.secret_too_long(MAX_WORD),
    }
}
