//! Everything that players see.
//!
//! `app` provides the words and the store, and `router` shows the page that the address names,
//! from its part of the download (`parts`). A game (`hangman`, `high_low`, `rps`) is a reducer and
//! a board, laid on the `table`, which deals, saves and ends rounds for all of them. `two` lays
//! the same boards for two players or teams, and `learn` asks its questions with Hangman's tiles and
//! the `chart`.

mod app;
mod chart;
mod cue;
mod hangman;
mod high_low;
mod hooks;
mod later;
mod learn;
mod loading;
mod notices;
mod pages;
mod parts;
mod reminder;
mod router;
mod rps;
mod store;
mod table;
mod two;
mod visit;
mod widgets;
mod words;

pub use app::{App, start};
