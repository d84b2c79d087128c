//! Parlour: three classic games as one Yew app.

pub mod rules;
