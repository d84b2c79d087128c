//! The line under a board's stage: how the round stands, and the way to give up. It goes when the
//! round is over.

use yew::prelude::*;

use super::Seat;
use super::give_up::GiveUp;

#[derive(Properties, PartialEq)]
pub struct StatusProps {
    pub seat: Seat,
    pub text: AttrValue,
    /// The chances left, and how many there were, to show as pips.
    #[prop_or_default]
    pub pips: Option<(u8, u8)>,
    /// What giving up is called, where it is not that.
    #[prop_or_default]
    pub give_up: Option<AttrValue>,
}

#[component]
pub fn Status(props: &StatusProps) -> Html {
    let seat = &props.seat;
    html! {
        if seat.is_playing() {
            <div class="status">
                if let Some((left, of)) = props.pips {
                    { pips(left, of) }
                }
                <span class="chances" data-testid="chances">{ &props.text }</span>
                if seat.is_started || seat.source.is_free() {
                    <GiveUp seat={seat.clone()} label={props.give_up.clone()} />
                }
            </div>
        }
    }
}

pub fn pips(left: u8, of: u8) -> Html {
    html! {
        <span class="pips">
            for pip in 0..of {
                <i class={(pip >= left).then_some("spent")} />
            }
        </span>
    }
}
