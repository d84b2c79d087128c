//! The two sides' names, which are optional and remembered.

use std::rc::Rc;

use yew::prelude::*;

use super::saved::PlayerNames;
use crate::browser::clock;
use crate::rules::party::Side;
use crate::rules::sets::tidy;
use crate::widgets::store::{use_store, use_stored};
use crate::widgets::typed_text;
use crate::widgets::words::{Words, use_words};

/// The longest name, in characters.
const LONGEST: usize = 16;

/// The stored names, and a callback that saves new ones.
#[hook]
pub fn use_player_names() -> (Rc<PlayerNames>, Callback<PlayerNames>) {
    let store = use_store();
    let player_names = use_stored((), |store, ()| store.get("").unwrap_or_default());
    let keep = use_callback(store, |player_names: PlayerNames, store| {
        store.write(|store| store.put("", &player_names, clock::now()));
    });
    (player_names, keep)
}

/// The two names as they are shown, with a default for one that was left empty.
#[derive(Clone, PartialEq)]
pub struct Names(pub [AttrValue; 2]);

impl Names {
    pub fn new(player_names: &PlayerNames, are_teams: bool, words: &Words) -> Self {
        let typed = if are_teams {
            &player_names.teams
        } else {
            &player_names.players
        };
        Self(Side::BOTH.map(|side| match tidy(&typed[side.place()]) {
            name if name.is_empty() => words.side_name(side.number(), are_teams),
            name => name.chars().take(LONGEST).collect::<String>().into(),
        }))
    }

    pub fn of(&self, side: Side) -> &AttrValue {
        &self.0[side.place()]
    }
}

#[derive(Properties, PartialEq)]
pub struct NameFieldsProps {
    pub player_names: Rc<PlayerNames>,
    #[prop_or_default]
    pub are_teams: bool,
    pub on_change: Callback<PlayerNames>,
}

#[component]
pub fn NameFields(props: &NameFieldsProps) -> Html {
    let (words, are_teams) = (use_words(), props.are_teams);
    let field = |side: Side| {
        let mut player_names = (*props.player_names).clone();
        let value = names_in(&mut player_names, are_teams)[side.place()].clone();
        let oninput = props.on_change.reform(move |event| {
            let mut player_names = player_names.clone();
            names_in(&mut player_names, are_teams)[side.place()] = typed_text(&event);
            player_names
        });
        let usual = words.side_name(side.number(), are_teams);
        html! {
            <input type="text" data-testid={format!("name-{}", side.number())}
                aria-label={words.side_name_field(&usual)} placeholder={&usual}
                maxlength={LONGEST.to_string()} autocomplete="off" autocapitalize="words"
                spellcheck="false" {value} {oninput} />
        }
    };
    html! {
        <fieldset class="names">
            <legend>{ words.side_names() }</legend>
            { for Side::BOTH.map(field) }
        </fieldset>
    }
}

fn names_in(player_names: &mut PlayerNames, are_teams: bool) -> &mut [String; 2] {
    if are_teams {
        &mut player_names.teams
    } else {
        &mut player_names.players
    }
}
