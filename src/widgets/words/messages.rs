//! The generated method for each message, and the types that select a message's variant.

use yew::{AttrValue, Html};

use super::language::{Argument, Words};
use crate::link::LinkError;
use crate::rules::countries::{Continent, Hint};
use crate::rules::daily::Rating;
use crate::rules::game::{Game, Variant};
use crate::rules::hangman::Standing;
use crate::rules::high_low::{Certainty, NumberError, Reply, Verdict};
use crate::rules::learn::{Kind, Twins};
use crate::rules::list::file::{FileCaution, FileError};
use crate::rules::list::{LoneLines, Separator};
use crate::rules::markbook::Filed;
use crate::rules::mind_reader::Shift;
use crate::rules::outcome::Outcome;
use crate::rules::rps::{Opponent, Throw};
use crate::rules::sets::{Activity, Drawing};
use crate::store::Theme;

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
