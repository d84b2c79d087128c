//! What the player can answer.

use yew::AttrValue;

use super::reducer::Action;
use crate::rules::high_low::{Reply, Reverse};
use crate::widgets::Choice;
use crate::widgets::words::Words;

/// The answers on offer, and the sentence that lists their keys.
pub fn choices(
    round: &Reverse,
    clash: &[usize],
    words: &Words,
) -> (Vec<Choice<Action>>, AttrValue) {
    let say = |reply, id| Choice {
        letter: words.reverse_reply_key(reply).chars().next(),
        ..Choice::new(Action::Say(reply), id, words.reverse_reply(reply))
    };
    let undo_key = words.undo_key().chars().next();
    let take_back = |place: usize, id| {
        let &(guess, reply) = round.answers().get(place)?;
        let label = words.take_back(reply == Reply::Higher, guess);
        Some(Choice {
            letter: undo_key.filter(|_| place + 1 == round.answers().len()),
            ..Choice::new(Action::TakeBack(place), id, label)
        })
    };
    let undo = round.answers().last().map(|_| Choice {
        letter: undo_key,
        ..Choice::new(Action::Undo, "undo", words.undo())
    });
    let (choices, keys) = match *clash {
        [] => (
            vec![
                Some(say(Reply::Higher, "say-higher")),
                Some(say(Reply::Lower, "say-lower")),
                Some(say(Reply::Correct, "say-correct")),
                undo,
            ],
            words.reverse_keys(!round.answers().is_empty()),
        ),
        [only] => (
            vec![take_back(only, "take-back")],
            words.take_it_back_keys(),
        ),
        [first, second, ..] => (
            vec![
                take_back(first, "take-back-earlier"),
                take_back(second, "take-back"),
            ],
            words.take_back_either_keys(),
        ),
    };
    (choices.into_iter().flatten().collect(), keys)
}
