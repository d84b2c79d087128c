//! What a pupil has around a set, in Hangman and in lessons alike: being asked who is playing, and
//! handing in.

mod earlier;
mod hand_in;
mod line_button;
mod own_result;
mod stored;
mod who;

use yew::prelude::*;

use crate::widgets::Frame;
use crate::widgets::lazy::{lazy, part};
pub use earlier::EarlierResults;
pub use hand_in::{HandInCard, HandInProps};
pub use line_button::{WayOut, line_button};
pub use own_result::OwnResult;
pub use who::{WhoProps, use_who_is_playing};

/// The page that asks who is playing, in place of the set's own.
pub fn who_is_playing(title: AttrValue, props: WhoProps) -> Html {
    html! {
        <Frame {title}>
            <main class="sheet hangman">{ lazy(move || who_card(props.clone())) }</main>
        </Frame>
    }
}

part! { set_ending: fn who_card(props: WhoProps) -> Html { html! { <who::Who ..props /> } } }
