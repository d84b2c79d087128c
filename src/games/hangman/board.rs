//! The Hangman board.

use yew::prelude::*;

use super::drawing::Picture;
use super::hints::Hints;
use super::keyboard::Keyboard;
use super::letters::use_letters;
use super::message::message;
use super::reducer::{Action, State};
use super::tiles::Tiles;
use super::tools::Tools;
use crate::rules::outcome::Outcome;
use crate::rules::sets::picture_for;
use crate::table::{BoardProps, Source, Status};
use crate::widgets::Feedback;
use crate::widgets::store::use_store;
use crate::widgets::words::use_words;

#[component]
pub fn Board(props: &BoardProps<State>) -> Html {
    let BoardProps {
        round,
        state,
        seat,
        play,
    } = props;
    let (store, words) = (use_store(), use_words());
    let on_letter = use_callback(play.clone(), |letter, play| {
        play.emit(Action::Letter(letter))
    });
    let alphabet = round.puzzle().alphabet;
    use_letters(alphabet, seat.is_playing().then(|| on_letter.clone()));

    let drawing = seat
        .source
        .word_set()
        .map_or(store.settings.drawing, |set| set.drawing);
    let (left, chances) = (round.chances_left(), round.puzzle().chances.count());
    let clue = &round.puzzle().clue;
    // Words make way for the drawing at the end, and a picture stays.
    let is_hinted = round.helped() || (!clue.is_empty() && picture_for(clue).is_none());
    let is_teams = matches!(seat.source, Source::Teams(_));
    let result = round.outcome().map(Outcome::key);
    let is_solving = state.name.is_some() && seat.is_playing();
    html! {
        <div class={classes!("board", is_solving.then_some("solving"), result)}>
            <div class={classes!("stage", is_hinted.then_some("hinted"))}>
                <Picture {drawing} misses={round.misses()} {chances} outcome={round.outcome()} />
                <Hints puzzle={round.puzzle().clone()} taken={round.hints()} />
                <Tiles tiles={round.tiles()} {alphabet}
                    takes_focus={seat.takes_focus && seat.is_playing()} />
            </div>
            <div class="panel">
                <Status seat={seat.clone()} text={words.chances_left(left)} pips={(left, chances)} />
                <Feedback message={message(round, state, drawing, is_teams, &words)} turn={state.turn}
                    remark={seat.remark(&words)} />
                if seat.is_playing() {
                    <div class="controls">
                        <Tools is_country={round.puzzle().code.is_some()} {alphabet}
                            next_hint={round.next_hint()} name={state.name.clone()}
                            times_asked={state.times_asked} {play} />
                        <Keyboard round={round.clone()} {on_letter} />
                    </div>
                }
            </div>
        </div>
    }
}
