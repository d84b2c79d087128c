//! The results that "Start again" has put aside, and that nobody has handed in.

use std::rc::Rc;

use yew::prelude::*;

use super::hand_in::HandInCard;
use super::own_result::OwnResult;
use crate::link::Link;
use crate::rules::sets::Pupil;
use crate::widgets::store::use_store;
use crate::widgets::words::use_words;
use crate::widgets::{Details, DialogButton};

#[derive(Properties, PartialEq)]
pub struct EarlierProps {
    pub link: Rc<Link>,
    /// The results that the page has now.
    pub current: Pupil,
}

/// The list is read once, so that a result doesn't leave it while its link is being sent.
#[component]
pub fn EarlierResults(EarlierProps { link, current }: &EarlierProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let unsent = use_memo(current.attempt, |_| {
        OwnResult::unsent(&store.read(), link.id, current)
    });
    html! {
        if !unsent.is_empty() {
            <Details class="card earlier-results" summary={html! { words.earlier_results(unsent.len()) }}>
                <ul class="stack" data-testid="earlier-results">
                    for kept in unsent.iter() {
                        <li class="row">
                            <span>
                                { words.earlier_result(kept.value.pupil.found_at_first(), kept.value.pupil.asked(), &words.date(kept.changed)) }
                            </span>
                            <DialogButton id="hand-in-earlier" class="hand-in-dialog" label={words.hand_in_now()} is_small=true>
                                <HandInCard {link} pupil={kept.value.pupil.clone()} />
                                <button class="button" type="button" data-closes="">{ words.close() }</button>
                            </DialogButton>
                        </li>
                    }
                </ul>
            </Details>
        }
    }
}
