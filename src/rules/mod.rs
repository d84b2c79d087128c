//! The games themselves. Nothing here knows of Yew, a browser, a clock or entropy: seeds and
//! dates are passed in, and results come back typed for `ui` to word.

pub mod letters;
pub mod outcome;
pub mod rng;
pub mod rps;
