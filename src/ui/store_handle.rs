//! The store, as a prop.

use std::cell::{Ref, RefCell, RefMut};
use std::rc::Rc;

use yew::prelude::*;

use crate::browser::{self, storage::LocalStorage};
use crate::store::{Setting, Store};

#[derive(Clone)]
pub struct StoreHandle {
    store: Rc<RefCell<Store>>,
    /// Counts the app's renders, so that a handle differs once the store may have changed.
    revision: u32,
    rerender: UseForceUpdateHandle,
}

impl PartialEq for StoreHandle {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision
    }
}

impl StoreHandle {
    pub fn read(&self) -> Ref<'_, Store> {
        self.store.borrow()
    }

    /// The app renders again afterwards: Yew only schedules that here, so the borrow is over by then.
    pub fn write(&self) -> RefMut<'_, Store> {
        self.rerender.force_update();
        self.store.borrow_mut()
    }

    /// For a look that needs `&mut` only in case it finds damage. It causes no render, so an
    /// effect may call it after every one.
    pub fn inspect(&self) -> RefMut<'_, Store> {
        self.store.borrow_mut()
    }

    pub fn setting<S: Setting>(&self) -> S {
        self.read().setting()
    }
}

/// Opens the store. Only the app's root calls this.
#[hook]
pub fn use_store() -> StoreHandle {
    let store = use_mut_ref(|| Store::open(Box::new(LocalStorage::open()), browser::seed()));
    let revision = super::hooks::use_render_count();
    let rerender = use_force_update();
    StoreHandle {
        store,
        revision,
        rerender,
    }
}

/// The props of a page that needs nothing but the store.
#[derive(Properties, PartialEq)]
pub struct PageProps {
    pub store: StoreHandle,
}
