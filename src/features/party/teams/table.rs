//! Two teams at the Hangman board.

use yew::prelude::*;

use super::reducer::{Action, TeamsMatch};
use super::result::{MatchResult, WordEnding};
use super::saved::KeptTeams;
use super::team_words::TeamWords;
use crate::browser::{self, clock};
use crate::features::party::names::{NameFields, Names, use_player_names};
use crate::features::party::scoreboard::Scoreboard;
use crate::features::sets::Shelved;
use crate::games::hangman::{self, meetings};
use crate::link::Route;
use crate::rules::game::Game;
use crate::table::{NextStep, Table};
use crate::widgets::hooks::use_on_change;
use crate::widgets::store::{use_saving, use_store};
use crate::widgets::words::use_words;
use crate::widgets::{Art, SoundFields};

#[derive(Properties, PartialEq)]
pub struct TeamsProps {
    pub team_words: TeamWords,
    /// The seed of a new match, if there is none to resume.
    pub seed: u64,
}

#[component]
pub fn TeamsTable(props: &TeamsProps) -> Html {
    let (store, words, team_words) = (use_store(), use_words(), &props.team_words);
    let contest = use_reducer_eq(|| {
        let fresh = team_words.deal(&meetings(&store.history), props.seed, &words.lexicon());
        TeamsMatch::open(
            team_words.clone(),
            store.read().get(&team_words.name()),
            &fresh,
        )
    });
    let act = use_callback(contest.dispatcher(), |action, contest| {
        contest.dispatch(action)
    });
    let follow = use_callback(
        (store.clone(), team_words.name(), act.clone()),
        |(), (store, name, act)| {
            let kept = store.read().get(name);
            kept.into_iter()
                .for_each(|kept| act.emit(Action::Follow(kept)));
        },
    );
    let (name, link) = (team_words.name(), team_words.link());
    use_saving(contest.changes(), follow, move |store, kept| {
        let Some(kept) = kept else { return };
        store.put(&name, kept, clock::now());
        link.iter()
            .for_each(|link| Shelved::add(store, link, clock::now()));
    });
    let deal = use_callback(
        (store.history.clone(), team_words.clone(), words.lexicon()),
        |(), (history, team_words, lexicon)| {
            team_words.deal(&meetings(history), browser::seed(), lexicon)
        },
    );
    let with_fresh = |action: fn(KeptTeams) -> Action| {
        let deal = deal.clone();
        act.reform(move |()| action(deal.emit(())))
    };
    let new_match = with_fresh(Action::NewMatch).reform(|_: MouseEvent| ());
    use_on_change(words.lexicon(), with_fresh(Action::Translate));
    let (player_names, keep_player_names) = use_player_names();

    let (teams, names) = (&contest.teams, Names::new(&player_names, true, &words));
    let is_over = teams.round().is_some() && teams.turn().is_none();
    let (send, table) = (act.reform(Action::Command), contest.table);
    let (takes_focus, link) = (table.has_moved_on, team_words.link());
    let note = (teams.round().filter(|_| link.is_none()))
        .and_then(|round| hangman::language_note(round, &words));
    let style = hangman::Style {
        drawing: link.and_then(|link| Some(link.word_set()?.drawing)),
        is_teams: true,
    };
    let keys = teams
        .round()
        .and_then(|round| hangman::size_class(round.puzzle().alphabet));
    let context = html! {
        <Scoreboard names={names.clone()} score={teams.score()} turn={teams.turn()}>
            if teams.round().is_some() {
                <p class="place">{ words.teams_place(teams.place() + 1, teams.puzzles().len()) }</p>
            }
        </Scoreboard>
    };
    let tools = html! {
        if contest.can_undo() {
            <button class="icon-button" type="button" data-testid="undo"
                onclick={act.reform(|_| Action::Undo)}>
                <Art class="icon" name="look-back" />
                <span>{ words.teams_undo() }</span>
            </button>
        }
    };
    let options = html! {
        <>
            <NameFields {player_names} are_teams=true on_change={keep_player_names} />
            <SoundFields />
            <button class="button" type="button" data-testid="new-match" data-closes="" onclick={&new_match}>
                { words.new_match() }
            </button>
        </>
    };
    html! {
        <Table game={Game::Hangman} state={table} {is_over} title={words.teams_title()} back={Route::Two}
            class={classes!("sides", "teams", keys)} {context} {note} {tools} {options}>
            if let Some(round) = teams.round() {
                <hangman::Board round={round.clone()} play={act.reform(Action::Play)}
                    state={contest.board.clone()} {style}
                    {takes_focus} remark={table.remark_in(NextStep::Onward, &words)}
                    give_up={table.give_up(&send)} />
                if is_over {
                    <WordEnding teams={teams.clone()} {names} {takes_focus} {send} />
                }
            } else {
                <MatchResult teams={teams.clone()} {names} {takes_focus} on_new_match={new_match} />
            }
        </Table>
    }
}
