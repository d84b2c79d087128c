//! The one button in the line over a set's board or question.

use yew::prelude::*;

use super::hand_in::{HandInNow, HandInProps};
use crate::browser::history;
use crate::link::Route;
use crate::widgets::lazy::{lazy_unseen, part};
use crate::widgets::words::Words;

/// What the button does, while there is nothing to hand in.
pub enum WayOut {
    EndTrial,
    NotYou(Callback<MouseEvent>),
    UndoStart(Callback<MouseEvent>),
}

/// While it is the button for handing in, the results are kept as they stand.
pub fn line_button(results: Option<HandInProps>, way_out: Option<WayOut>, words: &Words) -> Html {
    if let Some(results) = results.filter(|it| it.pupil.asked() > 0) {
        return lazy_unseen(move || hand_in_button(results.clone()));
    }
    let (id, label, onclick) = match way_out {
        None => return html! {},
        Some(WayOut::EndTrial) => {
            let leave = Callback::from(|_| history::go_back_or_to(&Route::Sets.href()));
            ("end-trial", words.set_end_trial(), leave)
        }
        Some(WayOut::NotYou(onclick)) => ("not-you", words.set_not_you(), onclick),
        Some(WayOut::UndoStart(onclick)) => ("undo-start", words.set_undo_start(), onclick),
    };
    html! { <button class="quiet" type="button" key={id} data-testid={id} {onclick}>{ label }</button> }
}

part! { set_ending: fn hand_in_button(props: HandInProps) -> Html { html! { <HandInNow ..props /> } } }
