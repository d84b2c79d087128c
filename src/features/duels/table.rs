//! The page of one duel, at whichever stage its turn is.

use yew::prelude::*;

use super::replay::{Replay, use_steps};
use super::round::{RoundProps, round_page};
use super::saved;
use super::sending::{Sending, ended};
use super::setting::SetTask;
use super::throws::Throwing;
use super::verdict::Whose;
use crate::browser::clock;
use crate::features::party::{Scoreboard, SecretAlphabet};
use crate::link::Route;
use crate::rules::duel::{Answer, Arrival, Duel, Puzzle, Stage, Step, Task};
use crate::rules::game::Game;
use crate::rules::party::Side;
use crate::store::Slot;
use crate::table::{Table, TableState};
use crate::widgets::store::{use_store, use_stored};
use crate::widgets::words::{Words, use_words};
use crate::widgets::{SoundFields, Visit};

#[derive(Properties, PartialEq)]
pub struct DuelTableProps {
    /// The game of the duel, if it isn't stored yet.
    pub game: Game,
    pub id: u64,
    pub visit: Visit,
    /// What the link that led here turned out to be.
    #[prop_or(Arrival::New)]
    pub arrival: Arrival,
}

/// Tells one screen of a duel from the next.
fn screen_of(duel: &Duel) -> u32 {
    let is_opening = duel.game == Game::Rps && duel.ours.answer.is_some();
    let flags = 2 * u32::from(duel.is_ended) + u32::from(is_opening);
    // Sending only changes the words on its screen.
    u32::from(duel.ours.number) << 8 | (duel.stage.min(Stage::Send) as u32) << 2 | flags
}

/// How many rounds we have finished in this turn: the friend's puzzle, and then one that was dealt.
fn rounds_played(duel: &Duel) -> u8 {
    let to_beat = duel.ours.task.as_ref().and_then(|task| task.to_beat);
    u8::from(duel.ours.answer.is_some()) + u8::from(to_beat.is_some())
}

#[component]
pub fn DuelTable(
    &DuelTableProps {
        game,
        id,
        visit,
        arrival,
    }: &DuelTableProps,
) -> Html {
    let (store, words) = (use_store(), use_words());
    let duel = use_stored((game, id), |store, &(game, id)| {
        saved::get(store, id).unwrap_or_else(|| Duel::new(game, id))
    });
    let screen = screen_of(&duel);
    // A step is meant for the screen that it was made on, and not for one that has replaced it.
    let act = use_callback((store, screen), move |step, &(ref store, screen)| {
        store.write(|store| {
            let mut duel = saved::get(store, id).unwrap_or_else(|| Duel::new(game, id));
            if screen_of(&duel) == screen {
                duel.apply(step);
                saved::put(store, id, &duel, clock::now());
            }
        });
    });
    let (first_screen, first_played) = *use_memo((), |()| (screen, rounds_played(&duel)));
    let has_moved_on = first_screen != screen;
    let replayed = replayed(&duel);
    let steps = use_steps(screen, replayed.map(|(answer, _)| &answer.played));

    let friend = words.friend_name(&duel.friend);
    // Our own throws count once the last of them has been opened.
    let [ours, theirs] = match (duel.stage, steps.is_done, duel.theirs.score) {
        (Stage::Solve, false, [theirs, ours]) => [ours, theirs],
        _ => duel.ours.score,
    };
    let turn = match duel.stage {
        _ if duel.is_ended => None,
        Stage::Wait => Some(Side::Two),
        _ => Some(Side::One),
    };
    let news = about_link(arrival, &words)
        .filter(|_| !has_moved_on && rounds_played(&duel) == first_played);
    let context = html! {
        <>
            <Scoreboard sides={vec![(words.you(), ours.into()), (friend.clone(), theirs.into())]} {turn} />
            if let Some(news) = &news {
                <p class="arrival" data-testid="duel-note">{ news }{ " " }{ words.duel_standing(&duel) }</p>
            }
        </>
    };
    let options = html! {
        <>
            if duel.game == Game::Hangman {
                <SecretAlphabet />
            }
            <SoundFields />
            if !duel.is_ended {
                <button class="button" type="button" data-testid="end-duel" data-closes=""
                    onclick={act.reform(|_| Step::End)}>
                    { words.duel_end() }
                </button>
            }
        </>
    };

    if let Some((task, whose)) = round_to_play(&duel) {
        return round_page(yew::props!(RoundProps {
            task: task.clone(),
            slot: Slot::Link(duel.round_id()),
            visit,
            whose,
            welcome: welcome(&duel, task, &friend, &words).filter(|_| news.is_none()),
            friend,
            context,
            options,
            on_end: act.reform(Step::Finish),
            on_next: act.reform(|_| Step::GoOn),
        }));
    }
    let state = TableState {
        scene_number: screen,
        has_moved_on,
        sound: steps.sound,
        remark: None,
    };
    let is_over = replayed.is_some() && steps.is_done;
    let scene = match (duel.stage, replayed) {
        _ if duel.is_ended => ended(&duel, &act, &words),
        (_, Some((answer, whose))) => html! {
            <Replay answer={answer.clone()} {whose} {friend} {steps} act={&act} takes_focus={has_moved_on}
                may_be_forwarded={duel.stage == Stage::Watch && duel.may_be_forwarded()} />
        },
        (Stage::Send | Stage::Wait, _) => {
            html! { <Sending duel={duel.clone()} act={&act} takes_focus={has_moved_on} /> }
        }
        _ if duel.game == Game::Rps => {
            html! { <Throwing duel={duel.clone()} act={&act} takes_focus={has_moved_on} /> }
        }
        _ => html! { <SetTask duel={duel.clone()} act={&act} takes_focus={has_moved_on} /> },
    };
    html! {
        <Table game={duel.game} {state} {is_over} back={Route::DUELS} class="sides duel" {context} {options}>
            { scene }
        </Table>
    }
}

/// The round of Hangman or High/Low that is on the table.
fn round_to_play(duel: &Duel) -> Option<(&Task, Whose)> {
    match duel.stage {
        _ if duel.is_ended || duel.game == Game::Rps => None,
        Stage::Solve => Some((duel.theirs.task.as_ref()?, Whose::Ours)),
        Stage::Try => Some((duel.ours.task.as_ref()?, Whose::Trial)),
        _ => None,
    }
}

/// The answer that is being shown move by move: the friend's, or our own five throws.
fn replayed(duel: &Duel) -> Option<(&Answer, Whose)> {
    match (duel.stage, duel.game) {
        _ if duel.is_ended => None,
        (Stage::Watch, _) => Some((duel.theirs.answer.as_ref()?, Whose::Theirs)),
        (Stage::Solve, Game::Rps) => Some((duel.ours.answer.as_ref()?, Whose::Ours)),
        _ => None,
    }
}

/// Says what kind of round this is, where the board alone would not.
fn welcome(duel: &Duel, task: &Task, friend: &str, words: &Words) -> Option<AttrValue> {
    match &task.puzzle {
        Puzzle::Hangman(word) if word.code.is_some() => Some(words.duel_welcome_country()),
        _ => (duel.theirs.number == 1).then(|| words.duel_welcome(friend)),
    }
}

fn about_link(arrival: Arrival, words: &Words) -> Option<AttrValue> {
    match arrival {
        Arrival::New => None,
        Arrival::Repeated => Some(words.duel_link_repeated()),
        Arrival::Rival => Some(words.duel_link_rival()),
        Arrival::Old => Some(words.duel_link_old()),
        Arrival::Own => Some(words.duel_link_own()),
    }
}
