//! A grid with its text, before it has a place on a page.

use std::cell::OnceCell;

use itertools::Itertools;

use super::layout::PerPage;
use crate::puzzle::{Grid, Puzzle, printable};
use crate::render::drawing::{Drawing, Proportions};
use crate::render::picture::Picture;
use crate::render::words::rules_to_print;

/// The kind of page that a figure belongs on.
#[derive(Clone)]
pub struct Section {
    /// What the contents call it. It may be empty.
    pub name: String,
    /// Where it changes, a new page starts.
    pub heading: String,
    /// The most grids on the figure's page.
    pub per_page: PerPage,
    /// Whether the user asked for that many.
    pub is_asked: bool,
}

pub struct Figure {
    pub section: Section,
    /// The number of its puzzle, in a book.
    pub number: u64,
    /// The start of the caption, in bold: `Puzzle 7`.
    pub label: String,
    /// The rest of the caption.
    pub title: String,
    /// The kind, the grade and the setter, under the caption.
    pub byline: String,
    /// The rules, or a word on the answer, under the grid.
    pub remark: String,
    pub is_answer: bool,
    pub puzzle: Puzzle,
    solution: Option<Grid>,
    /// Without the clues' text, and with it.
    proportions: [OnceCell<Proportions>; 2],
}

impl Figure {
    pub fn puzzle(section: Section, label: String, puzzle: Puzzle, notes: &[&str]) -> Self {
        let setter = puzzle.setter().map(|name| format!("by {name}"));
        Self {
            title: printable(puzzle.title().unwrap_or_default()).into(),
            byline: printable(&notes.iter().copied().chain(setter.as_deref()).join(" · ")).into(),
            remark: rules_to_print(&puzzle).join(" "),
            is_answer: false,
            ..Self::answer(section, label, puzzle, None, "")
        }
    }

    pub fn answer(
        section: Section,
        label: String,
        puzzle: Puzzle,
        solution: Option<Grid>,
        remark: &str,
    ) -> Self {
        // Nine answers to a page leave no room for titles, and their numbers are enough.
        let title = puzzle.title().filter(|_| section.per_page < PerPage::Nine);
        Self {
            title: printable(title.unwrap_or_default()).into(),
            section,
            number: 0,
            label,
            byline: String::new(),
            remark: remark.into(),
            is_answer: true,
            puzzle,
            solution,
            proportions: Default::default(),
        }
    }

    pub fn numbered(self, number: u64) -> Self {
        Self { number, ..self }
    }

    pub fn picture(&self) -> Picture<'_> {
        let picture = Picture::new(&self.puzzle);
        self.solution
            .as_ref()
            .map_or(picture, |grid| picture.filled(grid))
    }

    pub fn proportions(&self, labels: bool) -> Proportions {
        *self.proportions[usize::from(labels)]
            .get_or_init(|| Drawing::proportions(&self.picture(), labels))
    }
}
