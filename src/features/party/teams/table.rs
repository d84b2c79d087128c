//! Two teams at the Hangman board.

use yew::prelude::*;

use super::Material;
use super::reducer::{Action, Contest};
use super::result::{MatchResult, WordEnding};
use crate::browser::{self, clock};
use crate::features::party::{NameFields, Names, Scoreboard, use_company};
use crate::games::hangman;
use crate::rules::daily::Day;
use crate::table::{Sounds, Source, Table};
use crate::widgets::store::{use_other_tabs, use_store};
use crate::widgets::words::use_words;
use crate::widgets::{Art, SoundFields};

#[derive(Properties, PartialEq)]
pub struct TeamsProps {
    pub material: Material,
    pub today: Day,
    /// For the match, if there is none to resume.
    pub seed: u64,
}

#[component]
pub fn TeamsTable(props: &TeamsProps) -> Html {
    let (store, words, material) = (use_store(), use_words(), &props.material);
    let contest = use_reducer_eq(|| {
        let fresh = material.deal(&store.history.meetings(), props.seed, &words.lexicon());
        Contest::open(
            material.clone(),
            store.read().teams(&material.name()),
            &fresh,
        )
    });
    let act = use_callback(contest.dispatcher(), |action, contest| {
        contest.dispatch(action)
    });
    use_saving(&contest, material, &act);
    let new_match = use_callback(
        (
            store.history.clone(),
            material.clone(),
            words.lexicon(),
            act.clone(),
        ),
        |_, (history, material, lexicon, act)| {
            act.emit(Action::NewMatch(material.deal(
                &history.meetings(),
                browser::seed(),
                lexicon,
            )));
        },
    );
    let (company, keep_company) = use_company();

    let (teams, names) = (&contest.teams, Names::new(&company, true, &words));
    let is_over = teams.round().is_some() && teams.turn().is_none();
    let seat = contest.staging.seat(
        Source::Teams(material.link()),
        props.today,
        is_over,
        act.reform(Action::Command),
    );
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
            <button class="icon-button" type="button" data-testid="undo" onclick={act.reform(|_| Action::Undo)}>
                <Art class="icon" name="look-back" />
                <span>{ words.teams_undo() }</span>
            </button>
        }
    };
    let options = html! {
        <>
            <NameFields {company} are_teams=true on_change={keep_company} />
            <SoundFields />
            <button class="button" type="button" data-testid="new-match" data-closes="" onclick={&new_match}>
                { words.new_match() }
            </button>
        </>
    };
    html! {
        <Table seat={seat.clone()} class={classes!("sides", "teams", keys)} {context} {tools} {options}>
            if let Some(sounding) = seat.sounding {
                <Sounds {sounding} />
            }
            if let Some(round) = teams.round() {
                <hangman::Board round={round.clone()} state={contest.board.clone()} seat={seat.clone()}
                    play={act.reform(Action::Play)} />
                if is_over {
                    <WordEnding teams={teams.clone()} {names} {seat} />
                }
            } else {
                <MatchResult teams={teams.clone()} {names} takes_focus={seat.takes_focus} on_new_match={new_match} />
            }
        </Table>
    }
}

#[hook]
fn use_saving(contest: &Contest, material: &Material, act: &Callback<Action>) {
    let (store, name) = (use_store(), material.name());
    let follow = use_callback(
        (store.clone(), name.clone(), act.clone()),
        |(), (store, name, act)| {
            let kept = store.read().teams(name);
            kept.into_iter()
                .for_each(|kept| act.emit(Action::Follow(kept)));
        },
    );
    use_other_tabs(follow);
    let link = material.link();
    use_effect_with(contest.kept(), move |kept| {
        store.write(|store| {
            store.keep_teams(&name, kept, clock::now());
            link.iter()
                .for_each(|link| store.shelve(link.id, &link.code, clock::now()));
        });
    });
}
