//! A clue that is one of our pictures.

use yew::prelude::*;

use crate::browser::page;
use crate::rules::sets::picture_for;

/// The clue is an emoji, which is also the picture's alt text. `None` if it has no picture.
pub fn picture_clue(clue: &str) -> Option<Html> {
    let src = page::asset(&format!("pictures/{}.svg", picture_for(clue)?));
    Some(html! { <img class="picture-clue" {src} alt={clue.to_owned()} width="36" height="36" /> })
}
