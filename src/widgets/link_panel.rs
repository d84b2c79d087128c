//! A link, the ways to share it, and a warning if it is too long for some of them.

use yew::prelude::*;

use super::qr::{CAPACITY, ShowQr};
use super::{LinkField, Share};
use crate::browser::page;
use crate::link::Route;
use crate::widgets::words::use_words;

/// In characters: the most that Google Classroom and Discord take.
const LONGEST_MESSAGE: usize = 2_000;

#[derive(Properties, PartialEq)]
pub struct LinkPanelProps {
    pub id: &'static str,
    pub label: AttrValue,
    pub route: Route,
    /// The heading above the QR code.
    pub title: AttrValue,
    /// Called on any click or copy in the panel, since the link may then have been shared.
    #[prop_or_default]
    pub on_share: Callback<()>,
    /// For a set: what can be printed under its QR code.
    #[prop_or_default]
    pub to_print: Option<Html>,
}

#[component]
pub fn LinkPanel(props: &LinkPanelProps) -> Html {
    let words = use_words();
    let address = AttrValue::from(page::address_of(&props.route.href()));
    let length = address.len();
    html! {
        <div class="stack link-panel" onclick={props.on_share.reform(drop)}
            oncopy={props.on_share.reform(drop)}>
            <LinkField id={props.id} label={&props.label} address={&address} />
            <Share text={&address}>
                if length <= CAPACITY {
                    <ShowQr {address} title={&props.title} to_print={props.to_print.clone()} />
                }
            </Share>
            if length > LONGEST_MESSAGE {
                <p class="caution" data-testid="link-warning">
                    { words.link_too_long(length, LONGEST_MESSAGE, length > CAPACITY) }
                </p>
            }
        </div>
    }
}
