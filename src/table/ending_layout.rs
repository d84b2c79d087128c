//! The layout of every ending: a heading, the result, a card or review, and the buttons that go on.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::next_buttons::NextButtons;
use super::{Command, NextStep};
use crate::browser::{focus, presses, scroll};
use crate::rules::mode::Mode;
use crate::rules::outcome::Outcome;
use crate::widgets::MoreBelow;
use crate::widgets::guard::{shield, use_sleep};
use crate::widgets::hooks::{use_back, use_elapsed};

/// The card or review is drawn this long after the result, so that it never delays the result.
const DEBRIEF_AFTER_MS: u32 = 50;

#[derive(Properties, PartialEq)]
pub struct EndingLayoutProps {
    pub send: Callback<Command>,
    pub takes_focus: bool,
    #[prop_or_default]
    pub next_step: NextStep,
    pub outcome: Outcome,
    pub heading: AttrValue,
    /// The lines under the heading.
    pub children: Html,
    #[prop_or_default]
    pub debrief: Option<Html>,
    /// The button's label for [`NextStep::Onward`].
    #[prop_or_default]
    pub next: Option<AttrValue>,
    /// The mode that "Rematch" plays.
    #[prop_or_default]
    pub mode: Option<Mode>,
    /// "Last result" has brought it, so Back returns to what was showing.
    #[prop_or_default]
    pub is_look_back: bool,
}

#[component]
pub fn EndingLayout(props: &EndingLayoutProps) -> Html {
    let (end, heading) = (use_node_ref(), use_node_ref());
    use_effect_with(
        (heading.clone(), props.takes_focus),
        |(heading, takes_focus)| {
            let (heading, takes_focus) = (heading.clone(), *takes_focus);
            // Each of these makes the browser lay the page out, so they wait until Yew has also
            // updated the board, which it does after a new component's effects.
            spawn_local(async move {
                if takes_focus {
                    focus::move_to(&heading);
                }
                scroll::to_top();
                scroll::reveal(&heading);
            });
        },
    );
    let shows_debrief = use_elapsed(Some(0), DEBRIEF_AFTER_MS);
    let is_asleep = use_sleep(presses::rhythm(), true);
    use_back(
        props.is_look_back,
        props.send.reform(|()| Command::LookBack),
    );

    html! {
        <div class="ending">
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
                <NextButtons next_step={props.next_step} send={&props.send}
                    mode={props.mode} next={props.next.clone()} {is_asleep} />
            </div>
            <div ref={end} class="end" />
            { shield(is_asleep) }
        </div>
    }
}
