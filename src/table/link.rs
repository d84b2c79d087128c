//! The props of a page that plays a shared link.

use std::rc::Rc;

use yew::prelude::*;

use crate::link::Link;
use crate::store::Slot;
use crate::widgets::Visit;

#[derive(Properties, PartialEq)]
pub struct LinkProps {
    pub link: Rc<Link>,
    /// The link's author is trying it out, so nothing is saved.
    pub is_trial: bool,
    pub visit: Visit,
}

impl LinkProps {
    pub fn slot(&self) -> Slot {
        match self.is_trial {
            true => Slot::Unsaved,
            false => Slot::Link(self.link.id),
        }
    }
}
