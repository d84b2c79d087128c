//! Word sets: writing one (`create`), the shelf that they stand on, and playing one.

mod create;
mod drafts;
mod pictures;
mod play;
mod printed;
mod pupil;
mod saved;
mod shelf;
mod shelving;
#[cfg(test)]
mod tests;
mod words;

pub use create::Create;
pub use drafts::new_draft;
pub use pictures::PictureGames;
pub use play::PlaySet;
pub use pupil::{
    EarlierResults, HandInCard, HandInProps, OwnResult, WayOut, WhoProps, line_button,
    use_who_is_playing, who_is_playing,
};
pub use saved::{KeptDraft, SavedDraft, Shelved};
pub use shelf::{Item, Shelf, count_imported};
pub use shelving::use_shelving;
