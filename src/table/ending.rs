//! The end of a round that counts: its result, what it earned, and a friend to challenge.

use yew::prelude::*;

use super::challenge::Invitation;
use super::comparison::comparison;
use super::earned::Earnings;
use super::{Finale, Seat};
use crate::link::Shared;
use crate::store::Record;
use crate::widgets::store::use_store;
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct EndingProps {
    pub seat: Seat,
    pub result: Record,
    /// Each of these three replaces the usual words.
    #[prop_or_default]
    pub heading: Option<AttrValue>,
    #[prop_or_default]
    pub note: Option<AttrValue>,
    #[prop_or_default]
    pub next: Option<AttrValue>,
    /// A line under the heading.
    #[prop_or_default]
    pub verdict: Option<Html>,
    /// Its moves came in a run, which may go on past the end.
    #[prop_or_default]
    pub was_played_fast: bool,
    /// The same puzzle, for a friend.
    #[prop_or_default]
    pub challenge: Option<Shared>,
    /// The card, review or report.
    #[prop_or_default]
    pub debrief: Option<Html>,
}

#[component]
pub fn Ending(props: &EndingProps) -> Html {
    let EndingProps { seat, result, .. } = props;
    let (store, words) = (use_store(), use_words());
    let heading = props
        .heading
        .clone()
        .unwrap_or_else(|| words.outcome(result.outcome));
    let note = props
        .note
        .clone()
        .or_else(|| result.timing.is_late().then(|| words.played_late()))
        .or_else(|| result.helped.then(|| words.played_with_help()));
    let comparison = comparison(&seat.source, result, &store.read(), &words);
    let has_debrief = comparison.is_some() || props.debrief.is_some() || props.challenge.is_some();
    let debrief = has_debrief.then(|| {
        html! {
            <>
                { comparison }
                { props.debrief.clone() }
                if let Some(challenge) = props.challenge.clone() {
                    <Invitation source={seat.source.clone()} id={result.id} {challenge} />
                }
            </>
        }
    });
    html! {
        <Finale seat={seat.clone()} outcome={result.outcome} {heading} {debrief} mode={result.mode}
            next={props.next.clone()} was_played_fast={props.was_played_fast}>
            { props.verdict.clone() }
            <Earnings result={*result} {note} />
        </Finale>
    }
}
