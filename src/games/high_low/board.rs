//! The board on which the player guesses.

use yew::prelude::*;

use super::chips::{Chip, Chips};
use super::entry::Entry;
use super::message::{message, verdict};
use super::number_line::NumberLine;
use super::reducer::{Action, State};
use super::remaining::remaining;
use crate::rules::high_low::{Round, Verdict};
use crate::rules::outcome::Outcome;
use crate::table::{BoardProps, Source, Status};
use crate::widgets::words::{Words, use_words};
use crate::widgets::{Art, Feedback, weather};

#[component]
pub fn Board(props: &BoardProps<State>) -> Html {
    let BoardProps {
        round,
        state,
        seat,
        play,
    } = props;
    let words = use_words();
    let (puzzle, possible, left) = (round.puzzle(), round.possible(), round.chances_left());
    let max = puzzle.range().max();
    let guesses: Vec<u16> = round.turns().iter().map(|turn| turn.guess).collect();

    html! {
        <div class={classes!("board", round.outcome().map(Outcome::key))}>
            <div class="stage">
                <div class="card-place" translate="no">
                    <div>
                        if let Some(name) = round.outcome().and_then(weather) {
                            <Art class="weather" {name} />
                        }
                        <div class="secret back" aria-hidden="true">{ "?" }</div>
                        if seat.is_over {
                            <p class="secret front" data-testid="answer">
                                { words.digits(puzzle.secret()) }
                            </p>
                        }
                    </div>
                </div>
                <NumberLine {max} possible={possible.clone()} {guesses}
                    on_tap={seat.is_playing().then(|| play.reform(Action::Point))} />
            </div>
            <div class="trail">
                if seat.is_playing() {
                    <p class="remaining">{ remaining(round, &possible, &words) }</p>
                }
                <Chips label={words.your_guesses()} chips={chips(round, &words)}
                    is_brief={seat.is_over} />
            </div>
            <div class="panel">
                <Status seat={seat.clone()} text={words.chances_left(left)}
                    pips={(left, puzzle.chances())} />
                <Feedback message={message(round, state, &seat.source, &words)}
                    verdict={verdict(round, state)} turn={state.turn} remark={seat.remark(&words)} />
                if seat.is_playing() {
                    <Entry {max} state={state.clone()} takes_focus={seat.takes_focus} {play}
                        has_coach={!matches!(seat.source, Source::Two(_))} />
                }
            </div>
        </div>
    }
}

fn chips(round: &Round, words: &Words) -> Vec<Chip> {
    let lie = round.lie().filter(|_| round.outcome().is_some());
    let turns = round.turns().iter().enumerate();
    turns
        .map(|(place, turn)| {
            let (class, told) = match turn.verdict {
                _ if lie == Some(place) => ("lie", words.guess_chip_lie()),
                Verdict::TooLow => ("low", words.guess_chip(turn.verdict)),
                Verdict::TooHigh => ("high", words.guess_chip(turn.verdict)),
                Verdict::Correct => ("correct", words.guess_chip(turn.verdict)),
            };
            Chip {
                key: place,
                number: turn.guess,
                class,
                told,
            }
        })
        .collect()
}
