//! Says that the page goes on below the window, where a bar at its foot would hide that.

use web_sys::Element;
use yew::prelude::*;

use super::Art;
use crate::browser::scroll::{self, Watch};
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct MoreBelowProps {
    /// The last thing on the page.
    pub end: NodeRef,
}

#[component]
pub fn MoreBelow(props: &MoreBelowProps) -> Html {
    let words = use_words();
    let sees_end = use_state_eq(|| true);
    use_effect_with((props.end.clone(), sees_end.setter()), |(end, sees_end)| {
        let (end, sees_end) = (end.cast::<Element>(), sees_end.clone());
        let watch = end.and_then(|end| Watch::new(&end, move |seen| sees_end.set(seen)));
        move || drop(watch)
    });

    // Keys and screen readers scroll by themselves, so this is for fingers and mice alone.
    html! {
        if !*sees_end {
            <div class="more-below" aria-hidden="true">
                <button type="button" tabindex="-1" data-testid="more"
                    onclick={|_| scroll::down(0.6)}>
                    { words.more_below() }
                    <Art class="icon" name="down" />
                </button>
            </div>
        }
    }
}
