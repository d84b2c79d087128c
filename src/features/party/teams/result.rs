//! The end of a word, and of the match.

use yew::prelude::*;

use crate::features::party::names::Names;
use crate::games::hangman::reveal;
use crate::link::Route;
use crate::rules::outcome::Outcome;
use crate::rules::party::{Side, Teams, Win};
use crate::table::{Command, EndingLayout};
use crate::widgets::Art;
use crate::widgets::hooks::use_autofocus;
use crate::widgets::words::use_words;

#[derive(Properties, PartialEq)]
pub struct WordEndingProps {
    pub teams: Teams,
    pub names: Names,
    pub takes_focus: bool,
    pub send: Callback<Command>,
}

#[component]
pub fn WordEnding(
    WordEndingProps {
        teams,
        names,
        takes_focus,
        send,
    }: &WordEndingProps,
) -> Html {
    let words = use_words();
    let Some(round) = teams.round() else {
        return html! {};
    };
    let (outcome, heading) = match teams.taker(teams.place()) {
        Some(side) => (Outcome::Won, words.teams_scores(names.of(side))),
        None => (Outcome::Lost, words.teams_nobody_scores()),
    };
    let is_last = teams.place() + 1 == teams.puzzles().len();
    let next = if is_last {
        words.teams_see_winner()
    } else {
        words.next_word()
    };
    let (verdict, debrief) = reveal(round.puzzle(), &words);
    html! {
        <EndingLayout {send} takes_focus={*takes_focus} {outcome} {heading} {next} {debrief}>
            { verdict }
        </EndingLayout>
    }
}

#[derive(Properties, PartialEq)]
pub struct MatchResultProps {
    pub teams: Teams,
    pub names: Names,
    pub takes_focus: bool,
    pub on_new_match: Callback<MouseEvent>,
}

#[component]
pub fn MatchResult(props: &MatchResultProps) -> Html {
    let (words, heading, teams) = (use_words(), use_autofocus(props.takes_focus), &props.teams);
    let tiles = |side: Side| teams.tiles()[side.place()];
    let (winner, reason) = match teams.win() {
        Win::OnWords(side) => (Some(side), None),
        Win::OnLetters(side) => (
            Some(side),
            Some(words.teams_on_letters(tiles(side), tiles(side.other()))),
        ),
        Win::Tie => (None, Some(words.teams_tied())),
    };
    html! {
        <div class={classes!("farewell", "champion", winner.map(|side| format!("side-{}", side.number())))}>
            <div class="prize">
                <Art class="weather" name="confetti" />
                <Art class="picture" name="cup" />
            </div>
            <h2 ref={heading} tabindex="-1" data-testid="winner">
                { winner.map_or_else(|| words.outcome(Outcome::Tied), |side| words.teams_wins(props.names.of(side))) }
            </h2>
            if let Some(reason) = reason {
                <p>{ reason }</p>
            }
            <div class="row">
                <button class="button primary" type="button" data-testid="new-match"
                    onclick={&props.on_new_match}>
                    { words.new_match() }
                </button>
                <a class="button" href={Route::Teams(String::new()).href()}>{ words.teams_other_words() }</a>
            </div>
        </div>
    }
}
