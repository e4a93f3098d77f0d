//! How puzzles are read.

use serde::Deserialize;

use super::options::parsed_option;
use crate::formats::{InputFormat, ReadOptions};
use crate::puzzle::{Alphabet, Arrangement};

/// What the user says about the input, beyond what the text shows.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(about = None, long_about = None))]
#[serde(default, deny_unknown_fields)]
pub struct ReadRequest {
    /// The format of the input, where the text does not settle it: line, grid, csv, json, iss, link, samurai or opensudoku
    #[cfg_attr(
        feature = "cli",
        arg(long = "from", value_name = "FORMAT", display_order = 800)
    )]
    #[serde(deserialize_with = "parsed_option")]
    pub from_format: Option<InputFormat>,

    /// The size of the grid, where the input does not settle it
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", value_parser = super::options::size, allow_negative_numbers = true, display_order = 801))]
    pub size: Option<usize>,

    /// The symbols of a large grid, where the input does not settle them: from-one is 1-9A-G, from-zero is 0-9A-F, and letters is A-P
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME", value_parser = super::options::variants::<Alphabet>(), ignore_case = true, display_order = 802))]
    #[serde(deserialize_with = "parsed_option")]
    pub alphabet: Option<Alphabet>,

    /// Overlapping grids, where the input does not show them: samurai, twodoku, butterfly, sohei, windmill, gattai-8, shogun, sumo, or each grid's top left cell, as in r1c1,r7c7
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME", display_order = 802))]
    pub layout: Option<Arrangement>,
}

impl ReadRequest {
    /// The options for a [`Reader`](crate::formats::Reader).
    pub fn options(&self) -> ReadOptions {
        ReadOptions {
            from: self.from_format,
            size: self.size,
            alphabet: self.alphabet,
            layout: self.layout.clone(),
            ..ReadOptions::default()
        }
    }
}
