//! Asking who is playing, when a set's link opens on an attempt that somebody has begun.

use yew::prelude::*;

use super::earlier::EarlierResults;
use super::hand_in::{HandInProps, use_own_result};
use crate::browser::{history, page};
use crate::widgets::guard::Guard;
use crate::widgets::hooks::{use_autofocus, use_listener};
use crate::widgets::words::use_words;
use crate::widgets::{Art, place};

/// While the question is to be asked, returns the callback that ends it. A reload doesn't ask,
/// since it shows only what was on the screen.
#[hook]
pub fn use_who_is_playing(holds_an_attempt: bool) -> Option<Callback<()>> {
    let is_asking = use_state_eq(|| holds_an_attempt && !place::is_reload());
    use_effect_with(*is_asking, |is_asking| match is_asking {
        true => history::mark_as_new(),
        false => history::mark_as_seen(),
    });
    // Opening the link that a tab already shows doesn't load it again, and only sends `popstate`.
    let (asking, address) = (is_asking.setter(), use_memo((), |()| page::hash()));
    let on_reopen = Callback::from(move |_| {
        if holds_an_attempt && page::hash() == *address && !history::is_closing_a_layer() {
            asking.set(true);
        }
    });
    use_listener("popstate", on_reopen);
    is_asking.then(|| Callback::from(move |()| is_asking.set(false)))
}

#[derive(Clone, Properties, PartialEq)]
pub struct WhoProps {
    /// The attempt that is here.
    pub results: HandInProps,
    /// Puts that attempt aside, and starts another.
    pub on_new: Callback<()>,
    pub on_answer: Callback<()>,
}

#[component]
pub fn Who(props: &WhoProps) -> Html {
    let (words, heading) = (use_words(), use_autofocus(true));
    use_own_result(&props.results);
    let (on_new, on_answer) = (props.on_new.clone(), props.on_answer.clone());
    let start_again = move |_| {
        on_new.emit(());
        on_answer.emit(());
    };
    html! {
        <div class="who" data-testid="who-is-playing">
            <Guard must_be_seen=true />
            <Art class="picture" name="friends" />
            <h2 ref={heading} tabindex="-1">{ words.who_is_playing() }</h2>
            <p>{ words.who_began() }</p>
            <button class="button" type="button" data-testid="its-me" onclick={props.on_answer.reform(drop)}>
                { words.who_same() }
            </button>
            <button class="button" type="button" data-testid="not-you" onclick={start_again}>
                { words.who_new() }
            </button>
            <EarlierResults link={&props.results.link} current={props.results.pupil.clone()} />
        </div>
    }
}
