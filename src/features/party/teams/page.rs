//! The page on which two teams choose their words, and then play.

use yew::prelude::*;

use super::table::TeamsTable;
use super::team_words::TeamWords;
use crate::features::party::names::{NameFields, use_player_names};
use crate::features::sets::Item;
use crate::games::hangman::pool_name;
use crate::link::Route;
use crate::rules::hangman::Pool;
use crate::widgets::Frame;
use crate::widgets::NotFound;
use crate::widgets::store::use_store;
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct TeamsPageProps {
    /// A pool's name or a set's code, from the address. Empty until the teams have chosen.
    pub words: String,
    pub seed: u64,
}

#[component]
pub fn TeamsPage(props: &TeamsPageProps) -> Html {
    let team_words = use_memo(props.words.clone(), |words| TeamWords::read(words));
    match (*team_words).clone() {
        _ if props.words.is_empty() => html! { <Choice /> },
        Ok(team_words) => {
            html! { <TeamsTable {team_words} seed={props.seed} /> }
        }
        Err(error) => html! { <NotFound {error} /> },
    }
}

#[component]
fn Choice() -> Html {
    let words = use_words();
    let (player_names, keep_player_names) = use_player_names();
    // Not `use_stored`: each letter of a team's name is a write, and would read every set again.
    let store = use_store();
    let items = use_memo(words.lexicon(), |lexicon| Item::all(&store.read(), lexicon));
    let sets = items
        .iter()
        .filter_map(|item| Some((&item.set, item.link.as_ref()?)));
    html! {
        <Frame title={words.teams_title()} back={Route::Two}>
            <main class="sheet">
                <p>{ words.teams_rules() }</p>
                <section class="card">
                    <h2>{ words.word_sets() }</h2>
                    <div class="row">
                        for (set, link) in sets {
                            <a class="button" href={Route::Teams(link.code.clone()).href()}>
                                <bdi translate="no">{ words.set_title(&set.title) }</bdi>
                            </a>
                        }
                    </div>
                    <a href={Route::NewSet.href()}>{ words.shelf_new() }</a>
                </section>
                <section class="card">
                    <h2>{ words.teams_countries() }</h2>
                    <div class="row">
                        for pool in Pool::ALL {
                            <a class="button" href={TeamWords::Pool(pool).route().href()}>
                                { pool_name(pool, &words) }
                            </a>
                        }
                    </div>
                </section>
                <NameFields {player_names} are_teams=true on_change={keep_player_names} />
            </main>
        </Frame>
    }
}
