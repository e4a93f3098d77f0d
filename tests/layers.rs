//! Imports point one way, as `docs/architecture.md` says.

use std::collections::BTreeSet;
use std::path::Path;

/// Each module of `src`, and the modules that it imports, which all stand before it.
///
/// `web` and `cli` reach the library as `sudoku_ilp::`, like any other program.
const LAYERS: &[(&str, &str)] = &[
    ("puzzle", ""),
    ("budget", ""),
    ("batch", "budget"),
    ("render", "puzzle"),
    ("ilp", "puzzle budget"),
    ("native", "puzzle budget batch"),
    ("photo", "puzzle budget ilp native"),
    ("formats", "puzzle photo"),
    ("marking", "puzzle budget formats render ilp native"),
    ("verdict", "puzzle budget formats ilp native marking"),
    ("report", "puzzle formats ilp native verdict"),
    ("teach", "puzzle budget render ilp native verdict"),
    ("setter", "puzzle budget batch ilp native"),
    ("select", "puzzle budget"),
    (
        "operations",
        "puzzle budget batch formats render ilp marking verdict report teach setter select",
    ),
    ("web", ""),
    ("cli", "web"),
];

/// The Rust source in a file or under a folder. Fonts and other assets are left out.
fn source_of(path: &Path) -> String {
    match path.read_dir() {
        Ok(files) => files.map(|file| source_of(&file.unwrap().path())).collect(),
        Err(_) if path.extension() == Some("rs".as_ref()) => std::fs::read_to_string(path).unwrap(),
        Err(_) => String::new(),
    }
}

/// The names that follow `crate::` outside comments. They are put in lower case, so that the
/// re-exports `crate::Puzzle` and `crate::Budget` count as their modules.
fn imports_of(source: &str) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for line in source.lines() {
        if line.trim_start().starts_with("//") {
            continue;
        }
        for path in line.split("crate::").skip(1) {
            let name = path.split(|c: char| !c.is_alphabetic()).next().unwrap();
            names.insert(name.to_lowercase());
        }
    }
    names
}

#[test]
fn each_module_imports_what_the_table_says() {
    let mut checked = 0;
    for entry in Path::new("src").read_dir().unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        if module == "lib" || module == "main" || module.starts_with('.') {
            continue;
        }
        let Some((_, listed)) = LAYERS.iter().find(|layer| layer.0 == module) else {
            panic!("{module} is not in the table");
        };
        let listed: BTreeSet<String> = listed.split_whitespace().map(String::from).collect();
        let mut found = imports_of(&source_of(&path));
        found.remove(module);
        assert_eq!(found, listed, "the imports of {module}");
        checked += 1;
    }
    assert_eq!(checked, LAYERS.len());
}

#[test]
fn the_table_has_no_cycle() {
    for (place, (module, listed)) in LAYERS.iter().enumerate() {
        for used in listed.split_whitespace() {
            let is_before = LAYERS[..place].iter().any(|layer| layer.0 == used);
            assert!(is_before, "{module} imports {used}, which is not before it");
        }
    }
}
