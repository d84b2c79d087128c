//! What the screen for a stage of a turn is given.

use std::rc::Rc;

use yew::prelude::*;

use crate::rules::duel::{Duel, Step};

#[derive(Properties, PartialEq)]
pub struct StageProps {
    pub duel: Rc<Duel>,
    pub takes_focus: bool,
    pub act: Callback<Step>,
}
