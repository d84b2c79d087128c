//! What an import adds, keeps and refuses.

use super::version_1::FILE;
use super::*;
use crate::store::LARGEST_FILE;

/// Also checks that the refusal changed nothing.
fn refusal(file: impl AsRef<str>) -> ImportError {
    let (storage, mut store) = device();
    win(&mut store, 1);
    let before = (storage.entries(), store.export());
    let error = store.import(file.as_ref()).unwrap_err();
    assert_eq!((storage.entries(), store.export()), before);
    error
}

fn file_with_a_round_under_way() -> (String, Save) {
    let (_, mut store) = device();
    let save = play(&mut store, 1, &[10]);
    (store.export(), save)
}

#[test]
fn an_import_says_what_it_added_and_a_second_adds_nothing() {
    let (storage, mut store) = device_with(&version_1::records()[..2]);
    let added = store.import(FILE).unwrap();
    assert_eq!(
        (added.rounds, added.open_rounds, added.of(Memory::KEY).count),
        ([10, 7, 4], version_1::open_rounds().len(), 1)
    );
    let before = storage.entries();
    assert_eq!(store.import(FILE), Ok(Imported::default()));
    assert_eq!(storage.entries(), before);
}

#[test]
fn a_round_under_way_takes_the_place_of_one_with_no_move() {
    let ((file, theirs), (_, mut store)) = (file_with_a_round_under_way(), device());
    play(&mut store, 2, &[]);
    store.import(&file).unwrap();
    assert_eq!(store.load::<Round>(SLOT), Some(theirs));
}

#[test]
fn a_round_under_way_takes_the_place_of_one_that_is_over() {
    let ((file, theirs), (_, mut store)) = (file_with_a_round_under_way(), device());
    win(&mut store, 2);
    store.import(&file).unwrap();
    assert_eq!(store.load::<Round>(SLOT), Some(theirs));
}

#[test]
fn an_old_file_cannot_reopen_a_round_that_has_ended() {
    let ((file, _), (_, mut store)) = (file_with_a_round_under_way(), device());
    win(&mut store, 1);
    let next = play(&mut store, 2, &[]);
    assert_eq!(store.import(&file), Ok(Imported::default()));
    assert_eq!(store.load::<Round>(SLOT), Some(next));
}

#[test]
fn a_file_that_an_editor_saved_again_imports_the_same() {
    let imported = |text: &str| {
        let (_, mut store) = device();
        store.import(text).map(|_| store.export())
    };
    let expected = imported(FILE).unwrap();
    let layouts = [
        FILE.replace('\n', "\r\n"),
        FILE.replace('\n', "\r"),
        FILE.replace('\n', "").replace("\": ", "\":"),
        FILE.replace(", \"", " ,\n\t\""),
        FILE.replace("\\u00e8", "è"),
        format!("\n\n{FILE}  \n"),
        FILE.replace("\"day\": 44", "\"day\": 44.0")
            .replace("1771000000000", "1.771e12")
            .replace("\"lieAt\": 1", "\"lieAt\": 1.0"),
    ];
    for layout in &layouts {
        for text in [layout.clone(), format!("\u{feff}{layout}")] {
            assert_eq!(imported(&text).as_ref(), Ok(&expected));
        }
    }
}

#[test]
fn another_kind_of_file_is_refused() {
    assert_eq!(refusal(""), ImportError::Empty);
    assert_eq!(refusal("\u{feff} \r\n"), ImportError::Empty);
    let others = [
        "{}",
        "[1, 2]",
        "{\"format\": \"x\"}",
        "a,b\n1,2\n",
        "<html>",
        "\u{fffd}PNG\r\n\x1a\n\0",
    ];
    for other in others {
        assert_eq!(refusal(other), ImportError::NotOurs);
    }
}

#[test]
fn a_file_cut_off_anywhere_is_called_cut_off() {
    let last = FILE.trim_end().len() - 1;
    for end in (1..last).step_by(7).chain([last]) {
        assert_eq!(refusal(&FILE[..end]), ImportError::CutOff, "{end}");
    }
}

#[test]
fn a_newer_file_is_refused_whatever_else_it_holds() {
    assert_eq!(
        refusal(FILE.replace("\"version\": 1", "\"version\": 4")),
        ImportError::Newer
    );
    assert_eq!(
        refusal(r#"{"version": 7, "format": "parlour-progress"}"#),
        ImportError::Newer
    );
}

#[test]
fn a_file_over_fifty_megabytes_is_refused() {
    assert_eq!(LARGEST_FILE, 50_000_000);
    assert_eq!(refusal(" ".repeat(LARGEST_FILE + 1)), ImportError::TooLarge);
}

#[test]
fn a_damaged_file_is_refused_whole_with_the_place_where_that_is_known() {
    for (sound, damaged, error) in [
        ("\"version\":", "\"version\"", ImportError::DamagedAtLine(3)),
        (
            "hangman-asia",
            "hangman-atlantis",
            ImportError::DamagedRound(4),
        ),
        ("\"version\": 1", "\"version\": 0", ImportError::Damaged),
        ("\"rounds\"", "\"hounds\"", ImportError::Damaged),
        ("\"secret\": 640", "\"secret\": 6400", ImportError::Damaged),
        ("\"mindReader\"", "\"mind\"", ImportError::Damaged),
    ] {
        assert_eq!(refusal(FILE.replace(sound, damaged)), error, "{damaged}");
    }
}

#[test]
fn a_file_with_no_room_in_storage_is_refused() {
    let (storage, mut store) = device();
    win(&mut store, 1);
    storage.limit_to(Some(storage.size() + 100));
    let before = (storage.entries(), store.export());
    assert_eq!(store.import(FILE), Err(ImportError::NoRoom));
    assert_eq!((storage.entries(), store.export()), before);
    assert!(store.is_keeping());
}

#[test]
fn what_full_storage_takes_only_into_memory_is_known_not_to_be_kept() {
    let file = |rounds| FILE.split("\"rounds\"").next().unwrap().to_owned() + rounds;
    for (room, file) in [(0, FILE.into()), (100, file("\"rounds\": []}"))] {
        let (storage, mut store) = device();
        storage.limit_to(Some(room));
        assert!(store.import(&file).is_ok());
        assert!(!store.is_keeping());
    }
}

#[test]
fn endless_nesting_is_refused() {
    let file = FILE.replace("\"version\": 1", &format!("\"x\": {}", "[".repeat(100_000)));
    assert_eq!(refusal(file), ImportError::DamagedAtLine(3));
}

#[test]
fn an_import_that_was_cut_short_is_reported_until_it_is_done_again() {
    let (storage, mut store) = device();
    storage.limit_to(Some(version_2::FILE.len() / 3));
    store.import(version_2::FILE).unwrap();
    storage.limit_to(None);

    let mut next_start = tab(&storage);
    assert!(next_start.has_unfinished_import());
    next_start.import(version_2::FILE).unwrap();
    assert!(!tab(&storage).has_unfinished_import());
}

#[test]
fn a_damaged_entry_in_a_file_is_set_aside_and_the_rest_comes_in() {
    let (_, mut store) = device();
    let file = FILE.replace("\"mindReader\": \"", "\"mindReader\": \"?");
    assert_eq!(store.import(&file).unwrap().rounds, [12, 7, 4]);
    assert!(store.damaged_data().contains("?RP SS"));
}
