//! Parlour: Hangman, High/Low and Rock, Paper, Scissors as one Yew app.
//!
//! `docs/structure.md` is the guide. Only the app and the Mind Reader are public:
//!
//! ```
//! use parlour::{Exchange, MindReader, Throw};
//!
//! let mut reader = MindReader::new(7);
//! for _ in 0..10 {
//!     let computer = reader.choose();
//!     reader.observe(Exchange { player: Throw::Rock, computer });
//! }
//! assert_eq!(reader.choose(), Throw::Paper);
//! ```

mod app;
mod browser;
mod features;
mod games;
mod link;
mod rules;
mod store;
mod table;
mod widgets;

pub use app::{App, start};
pub use rules::mind_reader::MindReader;
pub use rules::rps::{Exchange, Throw};
