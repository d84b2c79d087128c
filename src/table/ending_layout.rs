//! How the end of every round is laid out under its board's picture: a headline, the result, what
//! there is to learn from it, and the way on.

use yew::prelude::*;

use super::Seat;
use super::answers::{Answers, use_sleep};
use crate::browser::scroll;
use crate::rules::outcome::Outcome;
use crate::store::Mode;
use crate::widgets::MoreBelow;
use crate::widgets::hooks::{use_autofocus, use_elapsed};

/// The card or review follows the result by a frame or two, and so never holds it up.
const DEBRIEF_AFTER_MS: u32 = 50;

#[derive(Properties, PartialEq)]
pub struct FinaleProps {
    pub seat: Seat,
    pub outcome: Outcome,
    pub heading: AttrValue,
    /// The lines under the heading.
    pub children: Html,
    #[prop_or_default]
    pub debrief: Option<Html>,
    /// The way on in a series, where the table doesn't know it.
    #[prop_or_default]
    pub next: Option<AttrValue>,
    /// What a rematch would be.
    #[prop_or_default]
    pub mode: Option<Mode>,
    /// Its moves came in a run, which may go on past the end.
    #[prop_or_default]
    pub was_played_fast: bool,
}

#[component]
pub fn Finale(props: &FinaleProps) -> Html {
    let (seat, end) = (&props.seat, use_node_ref());
    let heading = use_autofocus(seat.takes_focus);
    use_effect_with(heading.clone(), |heading| {
        scroll::to_top();
        scroll::reveal(heading);
    });
    let shows_debrief = use_elapsed(Some(seat.number), DEBRIEF_AFTER_MS);
    let is_asleep = use_sleep(props.was_played_fast);

    html! {
        <div class="ending" data-asleep={is_asleep.then_some("")}>
            <h2 ref={heading} class="outcome" tabindex="-1" aria-describedby="feedback"
                data-testid="outcome" data-result={props.outcome.key()}>
                { &props.heading }
            </h2>
            <div class="result">{ props.children.clone() }</div>
            if let Some(debrief) = &props.debrief {
                <div class="debrief">{ shows_debrief.then(|| debrief.clone()) }</div>
            }
            <div class="again">
                <MoreBelow end={&end} />
                <Answers seat={seat.clone()} mode={props.mode} next={props.next.clone()} {is_asleep} />
            </div>
            <div ref={end} class="end" />
        </div>
    }
}
