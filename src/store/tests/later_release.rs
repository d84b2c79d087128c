//! What a later release adds is left alone in storage, and a file that holds it is refused.

use serde_json::{Value, json};

use super::*;

#[test]
fn unknown_keys_settings_and_modes_outlast_play_and_packing() {
    let (storage, _) = device();
    let later = [
        ("parlour:v2:badge:1", "première"),
        ("parlour:v2:setting:theme", "sepia"),
        ("parlour:v2:open:wordle", "{}"),
    ];
    later.iter().for_each(|(key, text)| storage.put(key, text));
    let round = "3 1 {wordlew 3 6  }\n";
    storage.put("parlour:v2:finished:one:1", round);

    let mut store = tab(&storage);
    (100..170).for_each(|id| win(&mut store, id));
    store.export();
    assert_eq!(keys_with(&storage, ":pack:").len(), 1);
    assert!(
        later
            .iter()
            .all(|&(key, text)| storage.get(key).as_deref() == Some(text))
    );
    assert!(storage.entries().values().any(|text| text.contains(round)));
    assert!(!store.has_damaged_data());
}

#[test]
fn a_file_with_an_unknown_mode_or_kind_of_entry_is_refused_as_newer() {
    let changes: [fn(&mut Value); 6] = [
        |file| file["rounds"][0]["mode"] = "wordle".into(),
        |file| {
            file["open"]["wordle"] = json!({ "id": "c", "mode": "wordle", "step": 4, "round": {} })
        },
        |file| file["entries"]["badge:1"] = "{}".into(),
        // Nor can an entry take the place of one of the store's own keys.
        |file| file["entries"]["local:backup"] = "1".into(),
        |file| file["entries"]["open:rps"] = "scribble".into(),
        |file| file["entries"]["finished:one:1"] = "scribble".into(),
    ];
    for change in changes {
        let mut file = serde_json::from_str(version_2::FILE).unwrap();
        change(&mut file);
        let (storage, mut store) = device();
        assert_eq!(store.import(&file.to_string()), Err(ImportError::Newer));
        assert_eq!(storage.size(), 0);
    }
}
