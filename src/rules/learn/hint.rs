//! What a hint puts in the answer box.

use crate::rules::countries::fold;

/// An answer, up to its first letter that isn't typed yet. It is the first of the `answers` that
/// starts with all that is typed, or else the first of all. `letters` is a text as it is compared.
pub fn hinted(typed: &str, answers: &[String], letters: &dyn Fn(&str) -> Vec<char>) -> String {
    let typed = letters(typed);
    let begun = answers.iter().find(|it| letters(it).starts_with(&typed));
    let mut hinted = String::new();
    for next in begun.or(answers.first()).map_or("", |it| it).chars() {
        hinted.push(next);
        let is_letter = !fold(&next.to_string()).is_empty();
        if is_letter && !typed.starts_with(&letters(&hinted)) {
            break;
        }
    }
    hinted
}
