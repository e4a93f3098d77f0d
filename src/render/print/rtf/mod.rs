//! Pages as RTF. Figures that stand side by side share one table, with empty columns around
//! them: nested tables and section columns are set differently by each word processor.

mod picture;
mod syntax;
mod table;

use std::fmt::{self, Write};
use std::io;

use itertools::Itertools;

use super::figure::Figure;
use super::layout::Layout;
use super::page::{Page, TEXT_GAP};
use crate::render::error::PrintError;
use syntax::{IN_CELL, ROW, SetType, THIN, Text, twips};
use table::Table;

/// Word cannot open a file with a wider table.
const MOST_COLUMNS: usize = 63;

pub fn write(
    name: &str,
    layout: &Layout,
    pages: &mut dyn Iterator<Item = io::Result<Page>>,
    out: &mut dyn io::Write,
) -> Result<(), PrintError> {
    const INFALLIBLE: &str = "a string takes any text";
    let (mut text, mut heading) = (String::new(), None);
    write_head(name, layout, &mut text).expect(INFALLIBLE);
    for page in pages {
        let page = page?;
        let has_same_heading =
            heading.replace(page.heading.clone()).as_ref() == Some(&page.heading);
        write_page_start(&page, has_same_heading, layout, &mut text).expect(INFALLIBLE);
        for figures in page.figures.chunks(page.style.columns) {
            let grids = Grids::of(figures, &page, layout.colour)?;
            write_table(figures, &grids, &page, &mut text).expect(INFALLIBLE);
        }
        out.write_all(text.as_bytes())?;
        text.clear();
    }
    Ok(writeln!(out, "{text}\\par}}")?)
}

fn write_page_start(
    page: &Page,
    has_same_heading: bool,
    layout: &Layout,
    out: &mut String,
) -> fmt::Result {
    match has_same_heading && counts_pages(layout) {
        true => write!(out, r"\par{THIN}\pagebb")?,
        false => write_section_start(page, layout, out)?,
    }
    if let Some(common) = &page.slot.common {
        write!(out, r"\qc{} {}", SetType(page.style.small), Text(common))?;
    }
    for paragraph in &page.paragraphs {
        let (space, font) = (twips(paragraph.space), SetType(paragraph.face));
        let alignment = if paragraph.is_centred { 'c' } else { 'l' };
        let (bold, right) = (u8::from(paragraph.face.bold), twips(page.style.area.width));
        write!(
            out,
            r"\par\pard\plain\q{alignment}\sb{space}\tqr\tldot\tx{right}{font}\b{bold}"
        )?;
        write!(out, " {}", Text(&paragraph.text))?;
        if let Some(number) = paragraph.refers_to {
            write!(out, r"\tab {number}")?;
        }
    }
    Ok(())
}

/// Whether the word processor is left to number and mirror the pages. LibreOffice always counts
/// from 1, so otherwise each page is a section with its own number and margins.
fn counts_pages(layout: &Layout) -> bool {
    layout.first_page == 1
}

fn write_head(name: &str, layout: &Layout, out: &mut String) -> fmt::Result {
    let (width, height, area) = (
        twips(layout.paper.width),
        twips(layout.paper.height),
        layout.area(),
    );
    let (margin, inner, foot) = (twips(area.margin), twips(area.left(1)), twips(area.foot));
    out.push_str(r"{\rtf1\ansi\ansicpg1252\uc1\deff0{\fonttbl{\f0\fswiss\fcharset0 Arial;}");
    out.push_str(r"{\f1\fmodern\fcharset0 Courier New;}}{\colortbl;");
    for [red, green, blue] in table::colours(layout.colour) {
        write!(out, r"\red{red}\green{green}\blue{blue};")?;
    }
    writeln!(out, r"}}{{\info{{\title {}}}}}", Text(name))?;
    write!(out, r"\paperw{width}\paperh{height}")?;
    let mirror = if inner == margin || !counts_pages(layout) {
        ""
    } else {
        r"\margmirror"
    };
    writeln!(
        out,
        r"\margl{inner}\margr{margin}\margt{margin}\margb{foot}{mirror}"
    )
}

fn write_section_start(page: &Page, layout: &Layout, out: &mut String) -> fmt::Result {
    let (style, area, number) = (page.style, page.style.area, page.number);
    out.push_str(if number == layout.first_page {
        r"\sectd"
    } else {
        r"\sect\sectd"
    });
    let mut folio = String::from(r"{\field{\*\fldinst PAGE}{\fldrslt 1}}");
    if !counts_pages(layout) {
        let left = area.left(number);
        let right = layout.paper.width - left - area.width;
        write!(
            out,
            r"\pgnrestart\pgnstarts{number}\marglsxn{}\margrsxn{}",
            twips(left),
            twips(right)
        )?;
        folio = format!(" {number}");
    }
    if !page.shows_number {
        folio.clear();
    }
    let top = twips(area.margin + style.heading_height);
    let head = twips((area.margin - TEXT_GAP).max(0.0));
    let foot = twips(area.folio_baseline(style.folio.size) - style.folio.size / 4.0);
    writeln!(out, r"\sbkpage\margtsxn{top}\headery{head}\footery{foot}")?;
    if !page.heading.is_empty() {
        let (font, heading) = (SetType(style.heading), Text(&page.heading));
        writeln!(out, r"{{\header\pard\plain{font}\qc\b {heading}\par}}")?;
    } else if number != layout.first_page {
        // Otherwise it would have the heading of the section before it.
        writeln!(out, r"{{\header{THIN}\par}}")?;
    }
    writeln!(
        out,
        r"{{\footer\pard\plain\qc{}{folio}\par}}",
        SetType(style.folio)
    )?;
    out.write_str(THIN)
}

/// The grids that stand side by side.
enum Grids<'a> {
    Tables(Vec<Table<'a>>),
    /// If a table cannot show one of them, or would be too wide.
    Pictures(Vec<String>),
}

impl<'a> Grids<'a> {
    fn of(figures: &'a [Figure], page: &Page, in_colour: bool) -> Result<Self, PrintError> {
        let columns = figures
            .iter()
            .map(|figure| figure.puzzle.geometry().columns() + 1)
            .sum::<usize>()
            + 1;
        let side = twips(page.slot.side);
        let table =
            |figure: &'a Figure| Table::new(figure.picture(), side, page.detail(figure), in_colour);
        if columns <= MOST_COLUMNS
            && let Some(tables) = figures.iter().map(table).collect()
        {
            return Ok(Self::Tables(tables));
        }
        let pictures = figures
            .iter()
            .map(|figure| picture::of(figure, page, in_colour));
        pictures.try_collect().map(Self::Pictures)
    }
}

/// Writes figures side by side.
fn write_table(figures: &[Figure], grids: &Grids, page: &Page, out: &mut String) -> fmt::Result {
    let Page { style, slot, .. } = page;
    let spans_of = |width: &dyn Fn(&Figure) -> f32| {
        let span = |(column, figure)| {
            let left = twips(page.left(column, width(figure)));
            (left, left + twips(width(figure)))
        };
        figures.iter().enumerate().map(span).collect_vec()
    };
    let (spans, remark_spans) = (
        &spans_of(&|_| slot.side),
        &spans_of(&|figure| page.remark_width(figure)),
    );
    let (height, gap, width) = (
        twips(slot.height),
        twips(TEXT_GAP),
        remark_spans[figures.len() - 1].1,
    );
    out.push_str("\\par\n");

    let caption = |column: usize, shape: &mut String, text: &mut String| {
        let Figure {
            label,
            title,
            byline,
            ..
        } = &figures[column];
        let (space, below) = (
            if title.is_empty() { "" } else { "  " },
            if byline.is_empty() { gap } else { 0 },
        );
        write!(shape, r"\clvertalb\cellx{}", spans[column].1)?;
        write!(text, r"{IN_CELL}{}\sa{below}", SetType(style.caption))?;
        write!(text, r"{{\b {}}}{space}{}", Text(label), Text(title))?;
        if !byline.is_empty() {
            write!(
                text,
                r"\par{IN_CELL}{}\sa{gap} {}",
                SetType(style.small),
                Text(byline)
            )?;
        }
        text.write_str(r"\cell")
    };
    write_row((twips(slot.above), width), spans, caption, out)?;

    match grids {
        Grids::Tables(tables) => {
            // Grids of different sizes need a row of the table between any two lines of either.
            let lines = tables.iter().flat_map(Table::lines).sorted().dedup();
            for (top, bottom) in lines.tuple_windows() {
                let band = |column: usize, shape: &mut String, text: &mut String| {
                    tables[column].write(spans[column].0, top..bottom, shape, text)
                };
                write_row((top - bottom, width), spans, band, out)?;
            }
        }
        Grids::Pictures(pictures) => {
            let picture = |column: usize, shape: &mut String, text: &mut String| {
                write!(shape, r"\cellx{}", spans[column].1)?;
                write!(text, r"{IN_CELL}{}\cell", pictures[column])
            };
            write_row((height, width), spans, picture, out)?;
        }
    }

    let remark = |column: usize, shape: &mut String, text: &mut String| {
        write!(shape, r"\cellx{}", remark_spans[column].1)?;
        match page.remark(&figures[column]) {
            "" => write!(text, r"{THIN}\intbl\cell"),
            remark => {
                write!(text, r"\pard\plain\intbl{}\sb{gap}", SetType(style.small))?;
                write!(text, r" {}\cell", Text(remark))
            }
        }
    };
    write_row((twips(slot.below), width), remark_spans, remark, out)?;
    out.write_str(THIN)
}

/// Writes a row that is at least `height` tall, or exactly so where that is negative. RTF wants
/// the shape of every cell before the text of any, and `part` adds to both for one figure.
fn write_row(
    (height, width): (i32, i32),
    spans: &[(i32, i32)],
    part: impl Fn(usize, &mut String, &mut String) -> fmt::Result,
    out: &mut String,
) -> fmt::Result {
    let mut text = String::new();
    // LibreOffice shifts rows that start or end elsewhere than the others, so empty cells pad them.
    write!(out, r"{ROW}\trleft0\trrh{height}")?;
    let pad = |right: i32, out: &mut String, text: &mut String| {
        text.extend([IN_CELL, r"\fs2\cell"]);
        write!(out, r"\cellx{right}")
    };
    let mut reached = 0;
    for (column, &(left, right)) in spans.iter().enumerate() {
        if left > reached {
            pad(left, out, &mut text)?;
        }
        part(column, out, &mut text)?;
        reached = right;
    }
    if width > reached {
        pad(width, out, &mut text)?;
    }
    writeln!(out, "\n{text}\\row")
}
