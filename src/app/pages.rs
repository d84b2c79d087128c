//! The page for each route, and the part of the download that holds it.
//!
//! The build puts code in the part that reaches it, so a page's part gets whatever only it uses.
//! `parts.json` tells the page of the same parts: their addresses, their styles and what follows them.

use std::rc::Rc;

use wasm_split_helpers::SplitLoaderError;
use yew::prelude::*;

use super::kept::HOLDINGS;
use super::menu::Menu;
use super::parts::{Pages, pages};
use crate::features::{atlas, classes, daily, duels, learn, party, sets, settings, stats};
use crate::games::{hangman, high_low, rps};
use crate::link::{Link, LinkError, Route, Shared, When};
use crate::rules::game::{Game, Variant};
use crate::table::LinkProps;
use crate::widgets::lazy::{Fetched, part};
use crate::widgets::{NotFound, Visit};

pages! {
    |visit|
    menu {
        Route::Menu => html! { <Menu today={visit.today} /> },
        Route::Unknown => html! { <NotFound /> },
    }
    hangman {
        Route::Game(Game::Hangman) => html! {
            <hangman::Hangman {visit} ending={duels::ending_with_invitation::<hangman::State>} />
        },
    }
    high_low {
        Route::Game(Game::HighLow) => high_low_page(high_low::FreePlay::Classic, visit),
        Route::Variant(Variant::Liar) => high_low_page(high_low::FreePlay::Liar, visit),
    }
    reverse {
        Route::Variant(Variant::Reverse) => html! { <high_low::ReversePage ..visit /> },
    }
    rps {
        Route::Game(Game::Rps) => html! { <rps::Rps ..visit /> },
    }
    links {
        Route::Play(code) => hangman_link(&code, false, visit),
        Route::Try(code) => hangman_link(&code, true, visit),
    }
    daily {
        Route::Daily(when, None) => html! {
            <daily::DayPage day={when.day(visit.today)} today={visit.today} />
        },
        Route::Friend(day, game, code) => html! { <daily::FriendsLink {day} {game} {code} {visit} /> },
    }
    daily_hangman {
        Route::Daily(when, Some(Game::Hangman)) => daily_round::<hangman::State>(when, visit),
    }
    daily_high_low {
        Route::Daily(when, Some(Game::HighLow)) => daily_round::<high_low::State>(when, visit),
    }
    daily_rps {
        Route::Daily(when, Some(Game::Rps)) => daily_round::<rps::State>(when, visit),
    }
    settings {
        Route::Settings => html! { <settings::SettingsPage /> },
    }
    stats {
        Route::Stats => html! { <stats::Stats holdings={&HOLDINGS} is_for_transfer=false /> },
        Route::Transfer => html! { <stats::Stats holdings={&HOLDINGS} is_for_transfer=true /> },
    }
    atlas {
        Route::Atlas => html! { <atlas::AtlasPage today={visit.today} /> },
    }
    learn {
        Route::Learn => html! { <learn::Learn today={visit.today} /> },
    }
    sets {
        Route::Sets => html! { <sets::Shelf><classes::ClassLinks /></sets::Shelf> },
    }
    pictures {
        Route::Pictures => html! { <sets::PictureGames /> },
    }
    create {
        route @ (Route::Create | Route::NewSet | Route::Draft(_)) => html! { <sets::Create {route} {visit} /> },
    }
    classes {
        Route::Results(code) => html! { <classes::HandInPage {code} bookmark={visit.bookmark} /> },
        Route::Class(set) => html! { <classes::ClassPage {set} /> },
    }
    party {
        Route::Two => html! { <party::Lobby /> },
        Route::TwoGame(game) => html! { <party::TwoPlayers {game} {visit} /> },
        Route::Teams(words) => html! { <party::TeamsPage {words} seed={visit.seed} /> },
    }
}

/// Fetches the route's part, and draws its page. It is ready at once if the part is already here.
pub async fn view(route: Route, visit: Visit) -> Fetched {
    // Only a link's code says which game it is for, and nearly all are for Hangman.
    if let Route::Play(code) | Route::Try(code) = &route
        && let Some(props) =
            high_low_link(code.clone(), matches!(route, Route::Try(_)), visit).await?
    {
        return high_low_challenge(props).await;
    }
    Ok(Part::of(&route).fetch().await?(route, visit))
}

fn high_low_page(source: high_low::FreePlay, visit: Visit) -> Html {
    let ending = duels::ending_with_invitation::<high_low::State>;
    html! { <high_low::HighLow {source} {visit} {ending} /> }
}

fn daily_round<G: daily::DailyGame>(when: When, visit: Visit) -> Html {
    html! { <daily::DailyRound<G> day={when.day(visit.today)} {visit} /> }
}

fn open_link(code: &str, is_trial: bool, visit: Visit) -> Result<LinkProps, LinkError> {
    let link = Rc::new(Link::read(code)?);
    Ok(LinkProps {
        link,
        is_trial,
        visit,
    })
}

fn hangman_link(code: &str, is_trial: bool, visit: Visit) -> Html {
    match open_link(code, is_trial, visit) {
        Ok(opened) => match opened.link.word_set().cloned().map(Rc::new) {
            Some(set) => html! { <sets::PlaySet {set} {opened} /> },
            None => html! { <duels::Challenge<hangman::State> ..opened /> },
        },
        Err(error) => html! { <NotFound {error} /> },
    }
}

part! {
    links: fn high_low_link(code: String, is_trial: bool, visit: Visit) -> Option<LinkProps> {
        let opened = open_link(&code, is_trial, visit).ok();
        opened.filter(|opened| matches!(opened.link.shared, Shared::HighLow { .. }))
    }
}

part! {
    high_low_link: fn high_low_challenge(opened: LinkProps) -> Html {
        html! { <duels::Challenge<high_low::State> ..opened /> }
    }
}
