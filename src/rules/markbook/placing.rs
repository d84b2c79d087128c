//! Which class a pasted result goes in.

use super::roster::{Class, Register};

pub struct Placing {
    /// The id of the class whose page has the paste box.
    class: u32,
    registers: Vec<(u32, Register)>,
}

impl Placing {
    pub fn new(class: u32, classes: &[Class]) -> Self {
        let registers = classes.iter().map(|it| (it.id, it.register())).collect();
        Self { class, registers }
    }

    /// `None` leaves it to the rosters. That is for a name that only another class's roster has,
    /// unless this class has no roster to go by.
    pub fn class_for(&self, name: &str) -> Option<u32> {
        let own = self.registers.iter().find(|(id, _)| *id == self.class);
        let lists_it = |(_, register): &(u32, Register)| !register.candidates(name).is_empty();
        let has_roster = own.is_some_and(|(_, register)| !register.pupils.is_empty());
        let is_elsewhere = || has_roster && self.registers.iter().any(lists_it);
        (own.is_some_and(lists_it) || (self.class != 0 && !is_elsewhere())).then_some(self.class)
    }
}
