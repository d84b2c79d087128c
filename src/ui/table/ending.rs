//! The end of every round, under its board's picture: the result, what it earned, what there is to
//! learn from it, and the way on.

use yew::prelude::*;

use super::Seat;
use super::answers::{Answers, use_sleep};
use super::challenge::{Invitation, comparison};
use super::earned::Earnings;
use crate::browser::scroll;
use crate::link::Shared;
use crate::store::Record;
use crate::ui::hooks::{use_autofocus, use_elapsed};
use crate::ui::widgets::MoreBelow;
use crate::ui::words::use_words;

/// The card or review follows the result by a frame or two, and so never holds it up.
const DEBRIEF_AFTER_MS: u32 = 50;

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
    let (words, end) = (use_words(), use_node_ref());
    let heading = use_autofocus(seat.takes_focus);
    use_effect_with(heading.clone(), |heading| {
        scroll::to_top();
        scroll::reveal(heading);
    });
    let shows_debrief = use_elapsed(Some(seat.number), DEBRIEF_AFTER_MS);
    let is_asleep = use_sleep(props.was_played_fast);
    let note = props
        .note
        .clone()
        .or_else(|| result.helped.then(|| words.played_with_help()));

    html! {
        <div class="ending" data-asleep={is_asleep.then_some("")}>
            <h2 ref={heading} class="outcome" tabindex="-1" aria-describedby="feedback"
                data-testid="outcome" data-result={result.outcome.key()}>
                { props.heading.clone().unwrap_or_else(|| words.outcome(result.outcome)) }
            </h2>
            <div class="result">
                { props.verdict.clone() }
                <Earnings result={*result} {note} />
            </div>
            if props.debrief.is_some() || props.challenge.is_some() {
                <div class="debrief">
                    if let Some(link) = seat.source.shared() {
                        { comparison(link, result, &words) }
                    }
                    if shows_debrief {
                        { props.debrief.clone() }
                        if let Some(challenge) = props.challenge.clone() {
                            <Invitation {challenge} />
                        }
                    }
                </div>
            }
            <div class="again">
                <MoreBelow end={&end} />
                <Answers seat={seat.clone()} mode={result.mode} next={props.next.clone()}
                    {is_asleep} />
            </div>
            <div ref={end} class="end" />
        </div>
    }
}
