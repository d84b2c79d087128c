//! Free play at Rock, Paper, Scissors.

use yew::prelude::*;

use super::board::Board;
use super::ending::RpsEnding;
use super::free_play::FreePlay;
use super::opponents::Opponents;
use super::options::RpsOptions;
use super::reducer::{State, Style};
use crate::rules::rps::Match;
use crate::table::{AnySource, BoardProps, Ended, GameViews, Scene, Table, use_sitting};
use crate::widgets::Visit;
use crate::widgets::lazy::{lazy, part};

#[component]
pub fn Rps(visit: &Visit) -> Html {
    let sitting = use_sitting(AnySource::new(FreePlay), *visit);
    html! {
        <Table options={lazy(length_options)} ..sitting.table_props()>
            { sitting.board(Style { may_peek: true }) }
            if let Some(ended) = sitting.ended() {
                { State::ending(ended) }
            }
            if let Scene::Choosing = sitting.scene {
                <Opponents table={sitting.table} send={&sitting.send} />
            }
        </Table>
    }
}

part! { rps_ending: fn length_options() -> Html { html! { <RpsOptions /> } } }
part! { rps_ending: fn rps_ending(ended: Ended<Match>) -> Html { html! { <RpsEnding ..ended /> } } }

impl GameViews for State {
    fn board(props: BoardProps<Self>) -> Html {
        html! { <Board ..props /> }
    }

    fn ending(ended: Ended<Match>) -> Html {
        lazy(move || rps_ending(ended.clone()))
    }
}
