//! A link as a row with a picture, which leads to something other than one of the games.

use yew::prelude::*;

use super::Art;
use crate::link::Route;

#[derive(Properties, PartialEq)]
pub struct RowLinkProps {
    pub route: Route,
    /// The picture's name. It is the row's CSS class too.
    pub picture: &'static str,
    pub label: AttrValue,
    pub note: AttrValue,
    /// The link's `data-testid`.
    #[prop_or_default]
    pub id: Option<&'static str>,
    /// The link's `data-due`.
    #[prop_or_default]
    pub due: Option<usize>,
    /// Badges for the end of the row.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn RowLink(props: &RowLinkProps) -> Html {
    html! {
        <a class={classes!("choice", "row-link", format!("to-{}", props.picture))} href={props.route.href()}
            data-testid={props.id} data-due={props.due.map(|due| due.to_string())}>
            <Art class="picture" name={props.picture} />
            <span class="label">{ &props.label }{ " " }</span>
            <span class="note">{ &props.note }{ " " }</span>
            <span class="badges">{ props.children.clone() }</span>
        </a>
    }
}
