//! The page on which two players play one of the games.

use yew::prelude::*;

use super::ending::RoundEnding;
use super::names::{Names, use_player_names};
use super::options::PairOptions;
use super::passing::Passing;
use super::reducer::{Action, Pair};
use super::scoreboard::Scoreboard;
use super::secret::Secret;
use super::throws::ThrowsBoard;
use crate::browser::{clock, history};
use crate::games::{hangman, high_low};
use crate::link::Route;
use crate::rules::game::Game;
use crate::rules::party::{Play, Throws, with_picture};
use crate::table::{NextStep, Table};
use crate::widgets::Visit;
use crate::widgets::store::{use_saving, use_store};
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct TwoPlayersProps {
    pub game: Game,
    pub visit: Visit,
}

#[component]
pub fn TwoPlayers(&TwoPlayersProps { game, visit }: &TwoPlayersProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let series = move || store.read().get("").unwrap_or_default();
    let pair = use_reducer_eq(|| Pair::open(game, series(), visit.bookmark.is_some()));
    let act = use_callback(pair.dispatcher(), |action, pair| pair.dispatch(action));
    let follow = act.reform(move |()| Action::Follow(series()));
    use_saving(pair.changes(), follow, |store, series| {
        if let Some(series) = series {
            store.put("", series, clock::now());
        }
    });
    use_effect_with(pair.turn().is_none(), |&is_over| {
        history::set_bookmark(is_over.then_some(1))
    });
    let (player_names, keep_player_names) = use_player_names();

    let (names, bout, turn) = (
        Names::new(&player_names, false, &words),
        pair.bout(),
        pair.turn(),
    );
    let (send, is_over) = (act.reform(Action::Command), turn.is_none());
    let (takes_focus, give_up) = (pair.table.has_moved_on, pair.table.give_up(&send));
    let remark = pair.table.remark_in(NextStep::Onward, &words);
    let throws_board = |throws: &Throws| {
        let is_passing = bout.is_some_and(|bout| bout.is_passing);
        html! { <ThrowsBoard throws={throws.clone()} names={names.clone()} {turn} {is_passing}
        {takes_focus} remark={remark.clone()} act={&act} /> }
    };
    let scene = match bout.map(|bout| (&bout.play, bout.is_passing)) {
        None if game == Game::Rps => throws_board(&Throws::default()),
        None => html! {
            <Secret {game} names={names.clone()} setter={pair.setter()} player_names={player_names.clone()}
                keep_player_names={&keep_player_names} {takes_focus} on_hide={act.reform(Action::Hide)} />
        },
        Some((Play::Throws(under_way), _)) => throws_board(under_way),
        Some((_, true)) => html! {
            <Passing name={names.of(pair.setter().other())} on_ready={act.reform(|()| Action::Ready)}
                on_back={act.reform(|()| Action::Unhide)} />
        },
        Some((Play::Hangman(round), false)) => html! {
            <hangman::Board round={with_picture(round, &words.lexicon())} play={act.reform(Action::Hangman)}
                state={pair.hangman.clone()} {takes_focus} {remark} {give_up} />
        },
        Some((Play::HighLow(round), false)) => html! {
            <high_low::Board round={round.clone()} play={act.reform(Action::HighLow)}
                style={high_low::Style::TwoPlayers}
                state={pair.high_low.clone()} {takes_focus} {remark} {give_up} />
        },
    };
    let keys = match bout.map(|bout| &bout.play) {
        Some(Play::Hangman(round)) => hangman::size_class(round.puzzle().alphabet),
        _ => None,
    };
    let context = html! { <Scoreboard names={names.clone()} score={pair.series.score} {turn} /> };
    let options = html! {
        <PairOptions {game} {player_names} {keep_player_names} can_undo_new_match={pair.can_undo_new_match()}
            on_new_match={act.reform(|()| Action::NewMatch)} />
    };
    html! {
        <Table {game} state={pair.table} {is_over} back={Route::Two} class={classes!("sides", keys)}
            {context} {options}>
            { scene }
            if let Some(bout) = bout.filter(|_| is_over) {
                <RoundEnding bout={bout.clone()} next={pair.series.setter} {names} {takes_focus} {send} />
            }
        </Table>
    }
}
