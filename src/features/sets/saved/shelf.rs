//! The sets of words whose links were opened or shared here.

use serde::{Deserialize, Serialize};

use crate::link::Link;
use crate::store::{Entry, Store, stored_as};

stored_as!(Link as String, |link| link.code.clone(), |code| Link::read(
    &code
)
.ok());

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Shelved {
    #[serde(rename = "code")]
    pub link: Link,
}

impl Entry for Shelved {
    const KEY: &'static str = "set:";
}

impl Shelved {
    /// Puts a set on the shelf, unless it is there already.
    pub fn add(store: &mut Store, link: &Link, now: u64) {
        if store.get::<Self>(&id(link)).is_none() {
            store.put(&id(link), &Self { link: link.clone() }, now);
        }
    }

    /// Takes a set off the shelf, but keeps its save and results.
    pub fn remove(store: &mut Store, link: &Link) {
        store.delete::<Self>(&id(link));
    }
}

fn id(link: &Link) -> String {
    format!("{:x}", link.id)
}
