//! One of the games for two players, laid on the table.

use yew::prelude::*;

use super::ending::BoutEnding;
use super::names::{Names, use_company};
use super::options::PairOptions;
use super::pair::{Action, Pair};
use super::passing::Passing;
use super::scoreboard::Scoreboard;
use super::secret::Secret;
use super::throws::DuelBoard;
use crate::browser::{clock, page};
use crate::games::{hangman, high_low};
use crate::rules::daily::Day;
use crate::rules::game::Game;
use crate::rules::party::{Duel, Play, with_picture};
use crate::table::{Sounds, Source, Table};
use crate::widgets::store::{use_other_tabs, use_store};
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct TwoPlayersProps {
    pub game: Game,
    pub today: Day,
    /// Set after a reload or Back, if an ending was showing.
    pub bookmark: Option<u64>,
}

#[component]
pub fn TwoPlayers(
    &TwoPlayersProps {
        game,
        today,
        bookmark,
    }: &TwoPlayersProps,
) -> Html {
    let (store, words) = (use_store(), use_words());
    let pair = use_reducer_eq(|| Pair::open(game, store.read().series(), bookmark.is_some()));
    let act = use_callback(pair.dispatcher(), |action, pair| pair.dispatch(action));
    use_saving(&pair, &act);
    let (company, keep_company) = use_company();

    let (names, bout, turn) = (
        Names::new(&company, false, &words),
        pair.bout(),
        pair.turn(),
    );
    let seat = pair.staging.seat(
        Source::Two(game),
        today,
        turn.is_none(),
        act.reform(Action::Command),
    );
    let duel = |duel: &Duel| {
        let is_passing = bout.is_some_and(|bout| bout.is_passing);
        html! { <DuelBoard duel={duel.clone()} names={names.clone()} {turn} {is_passing} seat={seat.clone()} act={&act} /> }
    };
    let scene = match bout.map(|bout| (&bout.play, bout.is_passing)) {
        None if game == Game::Rps => duel(&Duel::default()),
        None => html! {
            <Secret {game} names={names.clone()} setter={pair.setter()} company={company.clone()}
                keep_company={&keep_company} takes_focus={seat.takes_focus} on_hide={act.reform(Action::Hide)} />
        },
        Some((Play::Duel(under_way), _)) => duel(under_way),
        Some((_, true)) => html! {
            <Passing name={names.of(pair.setter().other())} on_ready={act.reform(|()| Action::Ready)}
                on_back={act.reform(|()| Action::Unhide)} />
        },
        Some((Play::Hangman(round), false)) => html! {
            <hangman::Board round={with_picture(round, &words.lexicon())} state={pair.hangman.clone()} seat={seat.clone()}
                play={act.reform(Action::Hangman)} />
        },
        Some((Play::HighLow(round), false)) => html! {
            <high_low::Board round={round.clone()} state={pair.high_low.clone()} seat={seat.clone()}
                play={act.reform(Action::HighLow)} />
        },
    };
    let keys = match bout.map(|bout| &bout.play) {
        Some(Play::Hangman(round)) => hangman::size_class(round.puzzle().alphabet),
        _ => None,
    };
    let context = html! { <Scoreboard names={names.clone()} score={pair.series.score} {turn} /> };
    let options = html! {
        <PairOptions {game} {company} {keep_company} can_undo_new_match={pair.can_undo_new_match()}
            on_new_match={act.reform(|()| Action::NewMatch)} />
    };
    html! {
        <Table seat={seat.clone()} class={classes!("sides", keys)} {context} {options}>
            if let Some(sounding) = seat.sounding {
                <Sounds {sounding} />
            }
            { scene }
            if let Some(bout) = bout.filter(|_| seat.is_over) {
                <BoutEnding bout={bout.clone()} next={pair.series.setter} {names} {seat} />
            }
        </Table>
    }
}

#[hook]
fn use_saving(pair: &Pair, act: &Callback<Action>) {
    let store = use_store();
    let follow = use_callback((store.clone(), act.clone()), |(), (store, act)| {
        let series = store.read().series();
        act.emit(Action::Follow(series));
    });
    use_other_tabs(follow);
    use_effect_with(pair.series.clone(), move |series| {
        store.write(|store| store.keep_series(series, clock::now()))
    });
    use_effect_with(pair.turn().is_none(), |&is_over| {
        page::set_bookmark(is_over.then_some(1))
    });
}
