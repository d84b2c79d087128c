//! The choice of words for two teams, or their match once it is made.

use yew::prelude::*;

use crate::features::party::{Material, NameFields, TeamsTable, use_company};
use crate::features::sets::drafts::read;
use crate::features::sets::shelf::Item;
use crate::games::hangman::pool_name;
use crate::link::Route;
use crate::rules::daily::Day;
use crate::rules::hangman::Pool;
use crate::store::Setting;
use crate::widgets::Frame;
use crate::widgets::Nowhere;
use crate::widgets::store::use_stored;
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct TeamsPageProps {
    /// What the address holds.
    pub words: String,
    pub today: Day,
    pub seed: u64,
}

#[component]
pub fn TeamsPage(props: &TeamsPageProps) -> Html {
    let material = use_memo(props.words.clone(), |words| Material::read(words));
    match (*material).clone() {
        _ if props.words.is_empty() => html! { <Choice /> },
        Ok(material) => {
            html! { <TeamsTable {material} today={props.today} seed={props.seed} /> }
        }
        Err(error) => html! { <Nowhere {error} /> },
    }
}

#[component]
fn Choice() -> Html {
    let words = use_words();
    let (company, keep_company) = use_company();
    let (items, _) = use_stored(|store| Item::all(store, &words.lexicon(), read));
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
                        for pool in Pool::values() {
                            <a class="button" href={Material::Pool(pool).route().href()}>{ pool_name(pool, &words) }</a>
                        }
                    </div>
                </section>
                <NameFields {company} are_teams=true on_change={keep_company} />
            </main>
        </Frame>
    }
}
