//! The board on which the computer guesses.

use yew::prelude::*;

use super::reducer::{Action, State};
use crate::browser::focus;
use crate::rules::high_low::{Possible, Reply, Reverse};
use crate::ui::high_low::chips::{Chip, Chips};
use crate::ui::high_low::number_line::NumberLine;
use crate::ui::high_low::remaining::remain;
use crate::ui::hooks::use_autofocus;
use crate::ui::table::{BoardProps, Status};
use crate::ui::widgets::{Choice, Chooser, Feedback, Message, Tone};
use crate::ui::words::{Words, use_words};

/// The computer never needs more.
const MOST_GUESSES: u8 = 7;

#[component]
pub fn Board(props: &BoardProps<State>) -> Html {
    let BoardProps {
        save,
        state,
        seat,
        play,
    } = props;
    let (words, round) = (use_words(), &save.round);
    let clash = round.contradiction().unwrap_or_default();

    // The buttons change with a contradiction, and the focus must not stay on one that now means
    // something else.
    let card = use_autofocus(seat.takes_focus && seat.is_playing());
    let has_answered = state.turn > 0;
    use_effect_with((clash.len(), card.clone()), move |(_, card)| {
        if has_answered {
            focus::move_to(card);
        }
    });

    let (choices, keys) = choices(&clash, &words);
    let possible = Possible {
        fitting: round.remaining().into_iter().collect(),
        needing_lie: Vec::new(),
    };
    let guesses: Vec<u16> = round.answers().iter().map(|&(guess, _)| guess).collect();
    let left = MOST_GUESSES.saturating_sub(guesses.len() as u8);
    let guess = round.guess().or(round.found());
    html! {
        <div class="board">
            <div class="stage">
                <p ref={card} class="secret shown" tabindex="-1" aria-describedby="feedback"
                    data-testid={guess.map(|_| "computer-guess")}>
                    { guess.map_or_else(|| "?!".into(), |guess| guess.to_string()) }
                </p>
                <NumberLine max=100 {possible} {guesses} />
                <p class="remaining">
                    { round.remaining().map_or_else(|| words.none_remains(), |run| remain(run, &words)) }
                </p>
                <Chips label={words.your_answers()} chips={chips(round, &clash, &words)} />
            </div>
            <Status seat={seat.clone()} text={words.chances_left(left)} pips={(left, MOST_GUESSES)}
                give_up={words.reverse_start_over()} />
            <Feedback message={message(round, &clash, &words)} turn={state.turn}
                remark={state.wrong_key.then_some(keys).or_else(|| seat.remark(&words))} />
            if seat.is_playing() {
                <Chooser<Action> class="controls answers" {choices}
                    on_pick={play} on_wrong_key={play.reform(|()| Action::WrongKey)} />
            }
        </div>
    }
}

/// With the sentence that lists their keys.
fn choices(clash: &[usize], words: &Words) -> (Vec<Choice<Action>>, AttrValue) {
    let say = |reply, id| Choice {
        letter: words.reverse_reply_key(reply).chars().next(),
        ..Choice::new(Action::Say(reply), id, words.reverse_reply(reply))
    };
    let take_back = |place, id, label| Choice::new(Action::TakeBack(place), id, label);
    match *clash {
        [] => (
            vec![
                say(Reply::Higher, "say-higher"),
                say(Reply::Lower, "say-lower"),
                say(Reply::Correct, "say-correct"),
            ],
            words.reverse_keys(),
        ),
        [only] => (
            vec![take_back(only, "take-back", words.take_it_back())],
            words.take_it_back_keys(),
        ),
        [first, second, ..] => (
            vec![
                take_back(first, "take-back-earlier", words.take_back_first()),
                take_back(second, "take-back", words.take_back_second()),
            ],
            words.take_back_either_keys(),
        ),
    }
}

fn chips(round: &Reverse, clash: &[usize], words: &Words) -> Vec<Chip> {
    let answers = round.answers().iter().enumerate();
    answers
        .map(|(place, &(number, reply))| Chip {
            key: number.into(),
            number,
            class: match reply {
                _ if clash.contains(&place) => "lie",
                Reply::Higher => "low",
                Reply::Lower => "high",
                Reply::Correct => "correct",
            },
            told: words.reverse_chip(reply),
        })
        .collect()
}

fn message(round: &Reverse, clash: &[usize], words: &Words) -> Message {
    let answers = round.answers();
    let clashing: Vec<_> = clash
        .iter()
        .filter_map(|&place| answers.get(place).copied())
        .collect();
    let guess = round.guess().unwrap_or_default();
    match (round.found(), &clashing[..]) {
        (Some(found), _) => Message::new(Tone::Good, words.reverse_found(found, answers.len())),
        (None, []) if answers.is_empty() => Message::new(Tone::Plain, words.reverse_welcome(guess)),
        (None, []) => Message::new(Tone::Plain, words.reverse_question(guess)),
        (None, &[(only, reply)]) => Message::new(
            Tone::Slip,
            words.reverse_out_of_range(reply == Reply::Higher, only),
        ),
        (None, &[(first, reply), (second, _), ..]) => Message::new(
            Tone::Slip,
            words.reverse_clash(reply == Reply::Higher, first, second),
        ),
    }
}
