//! Chooses among the notations that are written in brackets. An object is told by its keys.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;

use super::{columns, fixed_cells, fpuzzles, ipuz, list, named, puzzle_json, result};
use crate::formats::entry::{Context, Entry};
use crate::formats::json::parse;

/// Whether `text` is an object. Java and C write a list in braces too.
pub fn is_object(text: &[u8]) -> bool {
    let inside = text.strip_prefix(b"{").map(<[u8]>::trim_ascii_start);
    inside.is_some_and(|inside| !matches!(inside, [b'{' | b'0'..=b'9', ..]))
}

/// Reads the object or list in `text`, which starts on `line`.
pub fn read(text: &str, line: u64, context: &Context) -> Entry {
    if !is_object(text.as_bytes()) {
        return list::read(text, line, context);
    }
    let entry = puzzle_json::read(text, line, context).or_else(|error| {
        let keys: Vec<String> = parse::<BTreeMap<_, IgnoredAny>>(text, line)?
            .into_keys()
            .collect();
        let has = |key: &str| keys.iter().any(|one| one == key);
        if has("givens") {
            Err(error)
        } else if has("formatVersion") && has("puzzle") {
            Ok(super::sudokumaker::read(text, line))
        } else if has("status") && !has("puzzle") {
            result::read(text, line, context)
        } else if has("fixed_cells") {
            fixed_cells::read(text, line)
        } else if has("kind") && text.contains("ipuz.org") {
            ipuz::read(text, line, context)
        } else if columns::named(&keys, columns::PUZZLE).is_some() {
            named::read(text, line, context)
        } else if has("grid") {
            Ok(fpuzzles::read(text, line))
        } else {
            Err(error)
        }
    });
    entry.unwrap_or_else(|error| Entry::new(line, Err(error)))
}
