//! The end of every round: the result, what there is to learn from it, and "Play again?".

use yew::prelude::*;

use super::challenge::{Invitation, comparison};
use super::seat::ANSWERS_WAKE_AFTER_MS;
use super::{Command, Seat, onward};
use crate::browser::page;
use crate::link::Shared;
use crate::store::{History, Record, Tally};
use crate::ui::hooks::{use_autofocus, use_elapsed};
use crate::ui::store::use_store;
use crate::ui::widgets::{Choice, Chooser, Fact};
use crate::ui::words::{Words, use_words};

/// The card or review follows the result by a frame or two, and so never holds it up.
const DEBRIEF_AFTER_MS: u32 = 50;

#[derive(Properties, PartialEq)]
pub struct EndingProps {
    pub seat: Seat,
    pub result: Record,
    /// Each of these three replaces the usual words.
    #[prop_or_default]
    pub heading: Option<AttrValue>,
    #[prop_or_default]
    pub note: Option<AttrValue>,
    #[prop_or_default]
    pub question: Option<AttrValue>,
    /// The game's own [`Fact`]s, which come before the streak.
    #[prop_or_default]
    pub figures: Option<Html>,
    /// The same puzzle, for a friend.
    #[prop_or_default]
    pub challenge: Option<Shared>,
    /// The debrief.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Ending(props: &EndingProps) -> Html {
    let EndingProps { seat, result, .. } = props;
    let (store, words) = (use_store(), use_words());
    use_effect_with((), |()| page::scroll_to_top());
    let heading = use_autofocus(seat.takes_focus);
    let shows_debrief = use_elapsed(Some(seat.number), DEBRIEF_AFTER_MS);
    // An ending whose part came late has not been seen yet, and sleeps afresh.
    let came_late = *use_state(|| seat.takes_answer);
    let has_slept = use_elapsed(came_late.then_some(seat.number), ANSWERS_WAKE_AFTER_MS);
    let is_asleep = !seat.takes_answer || (came_late && !has_slept);
    let has_streak = result.mode.has_streak();

    html! {
        <div class="ending">
            <div class="result">
                <h2 ref={heading} tabindex="-1" aria-describedby="feedback"
                    data-testid="outcome" data-result={result.outcome.key()}>
                    { props.heading.clone().unwrap_or_else(|| words.outcome(result.outcome)) }
                </h2>
                if has_streak || props.figures.is_some() {
                    <dl>
                        { props.figures.clone() }
                        if has_streak {
                            { streaks(&store.history, result, &words) }
                        }
                    </dl>
                }
                <p class="note">
                    { props.note.clone().or_else(|| result.helped.then(|| words.played_with_help())) }
                </p>
            </div>
            if let Some(link) = seat.source.shared() {
                { comparison(link, result, &words) }
            }
            if shows_debrief {
                { props.children.clone() }
                if let Some(challenge) = props.challenge.clone() {
                    <Invitation {challenge} />
                }
            }
            <div class="again">
                <p class="question">
                    { props.question.clone().unwrap_or_else(|| question(seat, &store.history, &words)) }
                </p>
                <Chooser<Command> class="answers" choices={answers(props, &words)} {is_asleep}
                    on_pick={&seat.send} on_wrong_key={seat.send.reform(|()| Command::WrongKey)} />
            </div>
        </div>
    }
}

fn streaks(history: &History, result: &Record, words: &Words) -> Html {
    let tally = Tally::of_mode(history, result.mode);
    html! {
        <>
            <Fact term={words.streak()} class="streak" id="streak">{ tally.streak }</Fact>
            <Fact term={words.best()} class="best-streak" id="best-streak">
                { tally.best_streak }
            </Fact>
        </>
    }
}

fn question(seat: &Seat, history: &History, words: &Words) -> AttrValue {
    if seat.source.day().is_none() {
        return words.play_again();
    }
    match onward::next_daily(history, seat.today) {
        Some(game) => words.on_to_daily(game),
        None => words.see_your_day(),
    }
}

/// No letter picks one, because letters are moves at Hangman.
fn answers(EndingProps { seat, result, .. }: &EndingProps, words: &Words) -> Vec<Choice<Command>> {
    let mut answers = vec![
        Choice::new(Command::Again, "again", words.yes()),
        Choice::new(Command::Exit, "exit", words.no()),
    ];
    if seat.offers_choice {
        answers.push(Choice::new(
            Command::Choose(result.mode),
            "rematch",
            words.rematch(),
        ));
    }
    answers
}
