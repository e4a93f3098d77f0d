//! A link to f-puzzles or SudokuPad. It is decoded, never fetched.

use super::board;
use crate::formats::entry::Entry;
use crate::formats::notation::unpack;

/// Reads `text` if it has such a link, or is the packed part of one.
pub fn read(text: &str, line: u64) -> Option<Entry> {
    // Any packed JSON object starts with N4.
    memchr::memmem::find(text.as_bytes(), b"N4").filter(|_| text.len() >= 40)?;
    let after = |mark: &str| {
        let mut rests = text
            .match_indices(mark)
            .map(|(place, _)| &text[place + mark.len()..]);
        rests.find(|rest| rest.starts_with("N4"))
    };
    let packed = ["load=", "fpuzzles", "fpuz"]
        .into_iter()
        .find_map(after)
        .or(text.starts_with("N4Ig").then_some(text))?;
    Some(unpack::entry(text, packed, line, "f-puzzles", board::read))
}
