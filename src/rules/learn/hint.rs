//! What a hint puts in the answer box.

use crate::rules::countries::fold;

/// An answer, up to its first letter that isn't typed yet.
///
/// It is the first of the `answers`, unless the text begins with more of another, and with at least
/// `least` letters of it. `letters` gives the letters by which two texts are compared.
pub fn hinted(
    typed: &str,
    answers: &[String],
    least: usize,
    letters: &dyn Fn(&str) -> Vec<char>,
) -> String {
    let typed = letters(typed);
    let followed = |answer: &str| {
        let pairs = letters(answer).into_iter().zip(&typed);
        pairs.take_while(|(right, typed)| right == *typed).count()
    };
    let mut answer = answers.first().map_or("", String::as_str);
    for other in answers {
        if followed(other) >= least.max(followed(answer) + 1) {
            answer = other;
        }
    }
    let mut hinted = String::new();
    for next in answer.chars() {
        hinted.push(next);
        let is_letter = !fold(&next.to_string()).is_empty();
        if is_letter && !typed.starts_with(&letters(&hinted)) {
            break;
        }
    }
    hinted
}
