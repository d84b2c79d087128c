//! Rock, Paper, Scissors for two: in turn by touch, or both at once on a keyboard.

use yew::prelude::*;

use super::names::Names;
use super::passing::Passing;
use super::reducer::{Action, Hand};
use crate::browser::intl::Joint;
use crate::browser::keys::Shortcut;
use crate::browser::presses;
use crate::games::rps::{Hands, picture};
use crate::rules::outcome::Outcome;
use crate::rules::party::{Side, Throws};
use crate::rules::rps::{Exchange, Throw};
use crate::widgets::guard::{shield, use_sleep};
use crate::widgets::hooks::{use_autofocus, use_shortcuts};
use crate::widgets::words::{Words, use_words};
use crate::widgets::{Art, Feedback, Message, Tone};

#[derive(Properties, PartialEq)]
pub struct ThrowsProps {
    pub throws: Throws,
    pub names: Names,
    /// The side that a tap throws for. `None` once the round is over.
    pub turn: Option<Side>,
    pub is_passing: bool,
    pub takes_focus: bool,
    pub remark: Option<AttrValue>,
    pub act: Callback<Action>,
}

#[component]
pub fn ThrowsBoard(props: &ThrowsProps) -> Html {
    let ThrowsProps {
        throws, names, act, ..
    } = props;
    let words = use_words();
    let heading = use_autofocus(props.takes_focus && props.turn.is_some());
    let after = throws.exchanges().len();
    let is_revealing = after > 0 && throws.thrown_by().is_none();
    if let Some(turn) = props.turn.filter(|_| props.is_passing) {
        return html! {
            <>
                <Passing name={names.of(turn)} on_ready={act.reform(|()| Action::Ready)} />
                <Keys {act} {after} />
            </>
        };
    }

    // While a throw waits, both fists are closed.
    let last = throws
        .exchanges()
        .last()
        .copied()
        .filter(|_| throws.thrown_by().is_none());
    let outcome = throws.winner().map(outcome_for_side_one);
    let turn = 2 * throws.exchanges().len() as u32 + u32::from(throws.thrown_by().is_some());
    html! {
        <div class={classes!("board", "duel", last.map(|_| "revealing"))}>
            <div class="stage">
                <h2 ref={heading} class="versus" tabindex="-1" aria-describedby="feedback">
                    { words.throws_goal(Throws::GOAL) }
                </h2>
                <div class="tally" key={throws.exchanges().len()} data-testid="tally" role="img"
                    aria-label={words.throws_standing(names.of(Side::One), throws.wins(Side::One), names.of(Side::Two), throws.wins(Side::Two))}>
                    { for Side::BOTH.map(|side| pips(throws.wins(side))) }
                </div>
                <div class="arena">
                    // A new key replays the reveal.
                    <Hands key={turn} names={names.0.clone()} {last} {outcome}
                        pumps={last.is_some()} are_people=true />
                </div>
            </div>
            <div class="panel">
                <Feedback message={message(throws, last, names, &words)} {turn} remark={props.remark.clone()} />
                if let Some(side) = props.turn {
                    { buttons(side, props, &words) }
                    <Keys key={after} {act} {after} {is_revealing} />
                }
            </div>
        </div>
    }
}

pub fn outcome_for_side_one(winner: Side) -> Outcome {
    match winner {
        Side::One => Outcome::Won,
        Side::Two => Outcome::Lost,
    }
}

#[derive(Properties, PartialEq)]
struct KeysProps {
    /// How many exchanges the board shows.
    after: usize,
    /// Both hands have just opened.
    #[prop_or_default]
    is_revealing: bool,
    act: Callback<Action>,
}

/// Takes every key while it is mounted, and guards the opened hands against stray presses.
#[component]
fn Keys(props: &KeysProps) -> Html {
    let is_asleep = use_sleep(presses::rhythm(), props.is_revealing) && props.is_revealing;
    let act = if is_asleep {
        Callback::noop()
    } else {
        props.act.clone()
    };
    let inputs = (use_words(), act, props.after);
    let on_key = use_callback(inputs, |typed: Shortcut, &(ref words, ref act, after)| {
        for side in Side::BOTH {
            if let Some((throw, _)) = keys_of(side, words).find(|&(_, key)| typed.is(key)) {
                act.emit(Action::ThrowBy(side, Hand { throw, after }));
            }
        }
    });
    use_shortcuts(on_key);
    shield(is_asleep)
}

fn keys_of(side: Side, words: &Words) -> impl Iterator<Item = (Throw, char)> + use<> {
    let keys: Vec<_> = words.throws_keys(side == Side::One).chars().collect();
    Throw::ALL.into_iter().zip(keys)
}

fn pips(wins: usize) -> Html {
    html! {
        <span class="pips">
            for pip in 0..Throws::GOAL {
                <i class={(pip >= wins).then_some("spent")} />
            }
        </span>
    }
}

fn buttons(side: Side, props: &ThrowsProps, words: &Words) -> Html {
    let legend = |side: Side| {
        let keys: Vec<_> = keys_of(side, words)
            .map(|(_, key)| key.to_uppercase().to_string())
            .collect();
        html! { <kbd>{ words.throws_legend(props.names.of(side), &words.list(&keys, Joint::Comma)) }</kbd> }
    };
    // No tap shield for a first throw: its position in the markup would give the throw away.
    let taps = props.throws.thrown_by().is_none().then_some("repeated");
    let after = props.throws.exchanges().len();
    html! {
        <>
            <p class="prompt" id="prompt">{ words.throws_prompt(props.names.of(side)) }</p>
            <div class={classes!("controls", "throws", format!("side-{}", side.number()))}
                role="group" aria-labelledby="prompt" data-taps={taps}>
                for throw in Throw::ALL {
                    <button class="choice" type="button" data-testid={format!("throw-{}", picture(throw))}
                        onclick={props.act.reform(move |_| Action::Throw(Hand { throw, after }))}>
                        <Art class="picture" name={picture(throw)} />
                        <span class="label">{ words.throw_name(throw) }</span>
                    </button>
                }
            </div>
            <p class="throw-keys">{ for Side::BOTH.map(legend) }</p>
        </>
    }
}

fn message(throws: &Throws, last: Option<Exchange>, names: &Names, words: &Words) -> Message {
    let Some(last) = last else {
        let waiting = throws
            .thrown_by()
            .map(|side| words.throws_thrown(names.of(side)));
        return Message::new(
            Tone::Plain,
            waiting.unwrap_or_else(|| words.throws_welcome()),
        );
    };
    let [one, two] = &names.0;
    let thrown = words.throws_exchange(
        one,
        &words.throw_name(last.player),
        two,
        &words.throw_name(last.computer),
    );
    let verdict = match Throws::taker(last) {
        Some(Side::One) => vec![words.throw_beats(last.player), words.throws_point(one)],
        Some(Side::Two) => vec![words.throw_beats(last.computer), words.throws_point(two)],
        None => vec![words.throws_match()],
    };
    let tell = if throws.winner().is_some() {
        Message::and_spoken
    } else {
        Message::and
    };
    verdict.into_iter().fold(Message::spoken(thrown), tell)
}
