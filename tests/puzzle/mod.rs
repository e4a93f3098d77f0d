//! The rules, and constraints of one's own.

mod added_rows;
mod conditions;
mod rules;
