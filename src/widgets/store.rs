//! The store, as a context. Components render from its snapshot, and write in handlers and effects.

use std::cell::{Ref, RefCell};
use std::ops::Deref;
use std::rc::Rc;

use gloo_timers::callback::{Interval, Timeout};
use wasm_bindgen_futures::spawn_local;
use yew::html::ChildrenProps;
use yew::prelude::*;

use super::hooks::use_listener;
use super::part::part;
use crate::browser::{self, events, history, storage::LocalStorage};
use crate::store::{History, Setting, Settings, Store};

/// Storage that was full gives no sign when there is room again.
const RETRY_EVERY_MS: u32 = 2_000;

/// The part of the store that any page may show. It is all in memory, so a snapshot reads no key.
#[derive(Clone, PartialEq)]
pub struct Snapshot {
    pub settings: Settings,
    pub history: Rc<History>,
    /// How often another tab has erased everything.
    pub erasures: u32,
    pub is_keeping: bool,
    pub has_damaged_data: bool,
    pub has_newer_data: bool,
    pub has_unfinished_import: bool,
}

impl Snapshot {
    fn of(store: &Store) -> Self {
        Self {
            settings: store.settings().clone(),
            history: store.history().clone(),
            erasures: store.erasures(),
            is_keeping: store.is_keeping(),
            has_damaged_data: store.has_damaged_data(),
            has_newer_data: store.has_newer_data(),
            has_unfinished_import: store.has_unfinished_import(),
        }
    }
}

#[derive(Clone)]
struct SharedStore(Rc<RefCell<Store>>);

impl PartialEq for SharedStore {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Clone, PartialEq)]
pub struct StoreHandle {
    store: SharedStore,
    snapshot: Snapshot,
    publish: UseStateSetter<Option<Published>>,
}

impl Deref for StoreHandle {
    type Target = Snapshot;

    fn deref(&self) -> &Snapshot {
        &self.snapshot
    }
}

impl StoreHandle {
    /// The store as it is this moment. Nothing renders again when what is read here changes.
    pub fn read(&self) -> Ref<'_, Store> {
        self.store.0.borrow()
    }

    /// Changes the store and publishes a new snapshot. Call it in handlers and effects only.
    pub fn write<T>(&self, change: impl FnOnce(&mut Store) -> T) -> T {
        let result = self.store.0.borrow_mut().change(change);
        self.publish();
        result
    }

    /// A callback that saves a setting when the player chooses it.
    pub fn on_choose<S: Setting>(&self) -> Callback<S> {
        let store = self.clone();
        Callback::from(move |value| store.write(|store| store.choose(value)))
    }

    fn publish(&self) {
        self.publish.set(Some(Published::of(&self.store)));
    }
}

/// Changes with what is stored. It is a separate context, so that only [`use_stored`] follows it.
#[derive(Clone, Copy, PartialEq)]
struct Revision(u32);

#[derive(Clone, PartialEq)]
struct Published {
    store: SharedStore,
    snapshot: Snapshot,
    revision: Revision,
}

impl Published {
    fn of(store: &SharedStore) -> Self {
        let now = store.0.borrow();
        Self {
            store: store.clone(),
            snapshot: Snapshot::of(&now),
            revision: Revision(now.revision()),
        }
    }
}

/// Shows its children once the store is open. Opening may write repairs, so an effect does it.
#[component]
pub fn StoreProvider(props: &ChildrenProps) -> Html {
    let published = use_state_eq(|| None);
    let publish = published.setter();
    use_effect_with((), |()| {
        let mut store = Store::open(Box::new(LocalStorage::open()), browser::seed());
        spawn_local(async move {
            if store.has_old_data() {
                // Without its old data, the app would look as if it had lost everything.
                let Ok(migrate) = migration().await else {
                    return events::announce("parlour:failed");
                };
                migrate(&mut store);
            }
            let store = SharedStore(Rc::new(RefCell::new(store)));
            publish.set(Some(Published::of(&store)));
        });
    });

    let publish = published.setter();
    let Some(Published {
        store,
        snapshot,
        revision,
    }) = (*published).clone()
    else {
        return html! {};
    };
    html! {
        <ContextProvider<StoreHandle> context={StoreHandle { store, snapshot, publish }}>
            <ContextProvider<Revision> context={revision}>
                { props.children.clone() }
            </ContextProvider<Revision>>
        </ContextProvider<StoreHandle>>
    }
}

part! { migration: fn migration() -> fn(&mut Store) { Store::migrate } }

#[hook]
pub fn use_store() -> StoreHandle {
    use_context().expect("every page is inside the StoreProvider")
}

/// Whenever another tab may have written: brings the store up to date, then calls back.
#[hook]
pub fn use_other_tabs(on_change: Callback<()>) {
    let store = use_store();
    let catch_up = Callback::from(move |()| {
        store.write(Store::catch_up);
        on_change.emit(());
    });
    // A page that was hidden or frozen may have missed `storage` events.
    use_listener("visibilitychange", catch_up.reform(drop));
    use_listener("pageshow", catch_up.reform(drop));

    // One move can be many `storage` events, so wait for the last of them.
    let waiting = use_mut_ref(|| None);
    let on_storage = Callback::from(move |_| {
        let catch_up = catch_up.clone();
        waiting.replace(Some(Timeout::new(10, move || catch_up.emit(()))));
    });
    use_listener("storage", on_storage);
}

/// Reads what is not in the snapshot, such as the shelf. It is read again after this tab or another
/// has written, and when `inputs` change.
#[hook]
pub fn use_stored<I, T, F>(inputs: I, read: F) -> Rc<T>
where
    I: PartialEq + 'static,
    T: 'static,
    F: FnOnce(&Store, &I) -> T,
{
    let (store, revision) = (use_store(), use_context::<Revision>());
    let value = use_memo((revision, inputs), |(_, inputs)| {
        read(&store.read(), inputs)
    });
    // Reading changes nothing, so damage that it met is set aside by a write, even of nothing.
    use_effect(move || {
        if store.read().has_new_damage() {
            store.write(|_| ());
        }
    });
    value
}

/// Joins a page's reducer to the store. `save` runs at the start and whenever `changes` differ, and
/// `follow` whenever another tab may have written.
///
/// What `follow` brought must not be among the `changes`: by the time that it was saved, the other
/// tab could have played on, and would lose that move.
#[hook]
pub fn use_saving<C, F>(changes: C, follow: Callback<()>, save: F)
where
    C: PartialEq + 'static,
    F: FnOnce(&mut Store, &C) + 'static,
{
    let store = use_store();
    use_effect_with(changes, move |changes| {
        store.write(|store| save(store, changes))
    });
    use_other_tabs(follow);
}

/// Lets a page take in what its link brought, and returns what came of that once it has run.
///
/// A reload or Back must not bring back what has been deleted since. So the page is bookmarked once
/// all is kept, and `take_in` is told whether the link is new, which is when it has no bookmark.
#[hook]
pub fn use_arrival<T, F>(bookmark: Option<u64>, take_in: F) -> Option<T>
where
    T: Clone + 'static,
    F: FnOnce(&mut Store, bool) -> T + 'static,
{
    let (store, outcome) = (use_store(), use_state(|| None));
    let (writer, set_outcome) = (store.clone(), outcome.setter());
    use_effect_with((), move |()| {
        set_outcome.set(Some(
            writer.write(|store| take_in(store, bookmark.is_none())),
        ));
    });
    use_effect_with(outcome.is_some() && store.is_keeping, |&is_kept| {
        if is_kept {
            history::set_bookmark(Some(1));
        }
    });
    (*outcome).clone()
}

/// While storage refuses writes, tries them again every few seconds and when the page closes. After
/// another tab has erased everything, lets writes through again once the player acts.
#[hook]
pub fn use_upkeep() {
    let store = use_store();
    let shared = store.store.clone();
    let unlock = Callback::from(move |_| shared.0.borrow_mut().unlock());
    use_listener("keydown", unlock.clone());
    use_listener("click", unlock.clone());
    use_listener("input", unlock.clone());
    use_listener("drop", unlock);

    let is_keeping = store.is_keeping;
    let retry = Callback::from(move |()| {
        if !is_keeping {
            store.write(Store::retry);
        }
    });
    use_listener("pagehide", retry.reform(drop));
    use_effect_with(is_keeping, |is_keeping| {
        let timer = (!is_keeping).then(|| Interval::new(RETRY_EVERY_MS, move || retry.emit(())));
        move || drop(timer)
    });
}
