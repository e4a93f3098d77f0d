//! Chooses among the notations that mark themselves, and that take up one line or field.

use super::{fpuzzles, hodoku, iss, jsudoku, link, solo, sudokumaker};
use crate::formats::entry::{Context, Entry};

/// Reads `text` if it is in one of them.
pub fn read(text: &str, line: u64, context: &Context) -> Option<Entry> {
    if text.len() < 6 || !text.bytes().any(|byte| byte.is_ascii_alphanumeric()) {
        return None;
    }
    let bare = text.trim_matches('"');
    sudokumaker::read_link(text, line)
        .or_else(|| fpuzzles::read_link(text, line))
        .or_else(|| iss::read(text, line))
        .or_else(|| jsudoku::read(bare, line))
        .or_else(|| solo::read(bare, line))
        .or_else(|| hodoku::read(bare, line, context))
        .or_else(|| link::read(text, line, context))
}
