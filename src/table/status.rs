//! The line above a board's message: how the round stands, and the "Give up" button.

use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct StatusProps {
    pub text: AttrValue,
    /// The chances left, and how many there were, to show as dots.
    #[prop_or_default]
    pub pips: Option<(u8, u8)>,
    /// The "Give up" button, or whatever takes its place.
    pub children: Html,
}

#[component]
pub fn Status(props: &StatusProps) -> Html {
    html! {
        <div class="status">
            if let Some((left, of)) = props.pips {
                <span class="pips">
                    for pip in 0..of {
                        <i class={(pip >= left).then_some("spent")} />
                    }
                </span>
            }
            <span class="chances" data-testid="chances">{ &props.text }</span>
            { props.children.clone() }
        </div>
    }
}
