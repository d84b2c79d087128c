//! A missed word beside what was typed for it, letter by letter.

use yew::prelude::*;

use super::length::length_class;
use crate::rules::learn::{self, Letters, Question};
use crate::widgets::Fact;
use crate::widgets::words::Words;

/// Nothing, unless the question's word has yet to be copied.
pub fn difference(question: &Question, words: &Words) -> Html {
    let Some(reply) = question.reply().filter(|_| question.needs_copying()) else {
        return html! {};
    };
    let alphabet = question.alphabet();
    let [typed, right] = learn::difference(&reply.typed, question.answer(), alphabet);
    html! {
        <dl class={classes!("facts", "difference", length_class(typed.len().max(right.len())))} data-testid="difference">
            if !typed.is_empty() {
                <Fact term={words.learn_you_typed()}>{ letters(&typed, true, alphabet.language()) }</Fact>
            }
            <Fact term={words.learn_the_word()}>{ letters(&right, false, alphabet.language()) }</Fact>
        </dl>
    }
}

/// One side of a difference. The letters that the other side lacks are marked.
pub fn letters(letters: &Letters, is_typed: bool, lang: &'static str) -> Html {
    let runs = letters.chunk_by(|one, next| one.1 == next.1);
    html! {
        <bdi class="letters" translate="no" {lang}>
            for run in runs {
                <@{match run[0].1 { true => "span", false if is_typed => "del", false => "ins" }}>
                    { String::from_iter(run.iter().map(|&(letter, _)| letter)) }
                </@>
            }
        </bdi>
    }
}
