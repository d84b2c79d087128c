//! Cuts the app into parts, at the points that `part!` marks in its source.
//!
//! Trunk has no step between cargo and wasm-bindgen, which is where this belongs. So it starts
//! again from cargo's output.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use rayon::prelude::*;
use wasm_split_cli_support::{Options, transform};

use crate::files::{self, Files};
use crate::grouping::{self, Group, Users};
use crate::parts::{LIST, Part};
use crate::{limits, tools};

/// The main module is this with `.wasm`, and its glue this with `.js`.
pub const MAIN: &str = "app-main";

/// The code of the main module, or code that some parts share.
pub struct Piece {
    pub users: Users,
    pub wasm: Vec<u8>,
}

/// Whether the app was built with its `split` feature, and so can't run until it is cut.
pub fn is_needed(glue: &str) -> bool {
    glue.contains("__wasm_split_placeholder__")
}

/// Returns the files, and lists each under the parts that need it. Also returns their pieces.
pub fn run(source: &Path, parts: &mut [Part]) -> Result<(Files, Vec<Piece>)> {
    // scripts/build names cargo's profile alone, so that Trunk leaves wasm-opt to us.
    let profiles = ["TRUNK_BUILD_CARGO_PROFILE", "TRUNK_PROFILE"].map(env::var);
    ensure!(
        profiles.contains(&Ok("release".into())),
        "`--features split` needs `--release`"
    );

    let scratch = tempfile::tempdir()?;
    let path = |name: &str| scratch.path().join(format!("{name}.wasm"));
    let users = users_of_pieces(cut(source, scratch.path())?, parts)?;

    users
        .par_iter()
        .try_for_each(|(name, _)| tools::strip(&path(name)))?;
    let (mut pieces, mut groups) = (Vec::new(), Vec::new());
    for (name, users) in users {
        let wasm = files::read(&path(&name))?;
        groups.push(Group {
            users,
            bytes: wasm.len(),
            pieces: vec![name],
        });
        pieces.push(Piece { users, wasm });
    }
    let largest = groups
        .iter()
        .max_by_key(|group| group.bytes)
        .context("the app has no parts")?;
    let stand_in = path("stand-in").with_extension("wat");
    fs::write(
        &stand_in,
        tools::stand_in_for_main(&path(&largest.pieces[0]))?,
    )?;
    let weights: Vec<_> = parts
        .iter()
        .map(|part| limits::importance(part, parts))
        .collect();
    // What only one part needs stays a file of its own, with that part's name.
    let (own, shared): (Vec<_>, _) = groups
        .into_iter()
        .partition(|group| group.users.count_ones() == 1);
    let own = own
        .into_iter()
        .map(|group| (parts[group.users.ilog2() as usize].name.clone(), group));
    let shared = grouping::join(shared, &weights).into_iter().zip(1..);
    let named: Vec<_> = own
        .chain(shared.map(|(group, number)| (format!("shared-{number}"), group)))
        .collect();

    let mut app = Files::default();
    named.par_iter().try_for_each(|(name, group)| {
        let pieces: Vec<_> = group.pieces.iter().map(|piece| path(piece)).collect();
        tools::merge(&stand_in, &pieces, &path(name))?;
        tools::optimise(&path(name))
    })?;
    for (name, group) in named {
        let file = format!("{name}.wasm");
        let users = parts
            .iter_mut()
            .enumerate()
            .filter(|(place, _)| group.users >> place & 1 == 1);
        users.for_each(|(_, part)| part.files.push(file.clone()));
        app.add(file, files::read(&path(&name))?);
    }

    let bound = path(&format!("{MAIN}_bg"));
    tools::bind(&path(MAIN), MAIN)?;
    tools::strip(&bound)?;
    pieces.push(Piece {
        users: Users::MAX,
        wasm: files::read(&bound)?,
    });
    tools::optimise(&bound)?;
    app.add(format!("{MAIN}.wasm"), files::read(&bound)?);
    let glue = files::read_text(&path(MAIN).with_extension("js"))?;
    app.add(format!("{MAIN}.js"), glue + &loaders(parts));
    Ok((app, pieces))
}

/// Writes the main module and the pieces into `folder`. Returns the pieces of each part.
fn cut(source: &Path, folder: &Path) -> Result<HashMap<String, Vec<String>>> {
    let whole = files::read(&tools::cargo_output(source)?)?;
    let (main, glue) = (folder.join(format!("{MAIN}.wasm")), format!("./{MAIN}.js"));
    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path) = (folder, &main);
    // The splitter's own loader can't fetch joined files. The glue, with ours, overwrites it.
    options.link_name = &glue;
    let split = transform(options).map_err(|error| anyhow!("can't split the app: {error:#}"))?;
    Ok(split.prefetch_map)
}

fn users_of_pieces(
    cut: HashMap<String, Vec<String>>,
    parts: &[Part],
) -> Result<BTreeMap<String, Users>> {
    let listed: BTreeSet<_> = parts.iter().map(|part| &part.name).collect();
    let marked: BTreeSet<_> = cut.keys().collect();
    let odd: Vec<_> = listed.symmetric_difference(&marked).collect();
    ensure!(
        odd.is_empty(),
        "{LIST} and the uses of `part!` differ in {odd:?}"
    );
    ensure!(
        parts.len() <= Users::BITS as usize,
        "there can be only {} parts",
        Users::BITS
    );

    let users = |piece: &String| users_where(parts, |part| cut[&part.name].contains(piece));
    let pieces: BTreeSet<_> = cut.values().flatten().collect();
    Ok(pieces
        .into_iter()
        .map(|piece| (piece.clone(), users(piece)))
        .collect())
}

fn users_where(parts: &[Part], holds: impl Fn(&Part) -> bool) -> Users {
    let places = (0..parts.len()).filter(|&place| holds(&parts[place]));
    places.map(|place| 1 << place).sum()
}

/// What the main module imports for each part. `web/parts.js` does the work.
fn loaders(parts: &[Part]) -> String {
    let loader = |Part { name, .. }: &Part| {
        format!("export const __wasm_split_load_{name} = loader({name:?});\n")
    };
    let answer = "(isHere) => wasm.__indirect_function_table.get(callback)(data, isHere)";
    format!("const loader = (part) => (callback, data) => parlour.loadPart(part, {answer});\n")
        + &parts.iter().map(loader).collect::<String>()
}
