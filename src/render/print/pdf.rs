//! Pages as PDF.

use std::io::{self, Write};

use super::figure::Figure;
use super::layout::Layout;
use super::page::{Page, Paragraph, TEXT_GAP, Type};
use crate::render::drawing::{Lettering, Point};
use crate::render::error::PrintError;
use crate::render::font::{self, Fonts};
use crate::render::pdf::{Painter, PdfWriter};

/// How far the baseline is from the top of a line of text, in ems.
const BASELINE: f32 = 0.97;

pub fn write(
    name: &str,
    layout: &Layout,
    pages: &mut dyn Iterator<Item = io::Result<Page>>,
    fonts: Fonts,
    out: &mut dyn Write,
) -> Result<(), PrintError> {
    let mut document = PdfWriter::new(out, fonts, layout.colour)?;
    for page in pages {
        let page = &page?;
        let size = [layout.paper.width, layout.paper.height];
        document.page(size, |painter| paint_page(page, painter))?;
    }
    document.finish(name)
}

/// A column of text, and how far down it has been filled.
struct Column {
    left: f32,
    top: f32,
    width: f32,
    centred: bool,
}

impl Column {
    fn line(&mut self, text: &str, face: Type, painter: &mut Painter) -> Result<(), PrintError> {
        let start = Point(self.left, self.top + BASELINE * face.size);
        let lettering = Lettering {
            centred: self.centred,
            size: face.size,
            bold: face.bold,
        };
        self.top += face.leading();
        painter.line(text.trim_end(), start, self.width, lettering)
    }

    fn paragraph(
        &mut self,
        text: &str,
        face: Type,
        painter: &mut Painter,
    ) -> Result<(), PrintError> {
        let mut lines = face.lines(text, self.width).into_iter();
        lines.try_for_each(|line| self.line(line, face, painter))
    }
}

fn paint_page(page: &Page, painter: &mut Painter) -> Result<(), PrintError> {
    let Page { style, slot, .. } = page;
    let area = style.area;
    let mut body = Column {
        left: area.left(page.number),
        top: area.margin,
        width: area.width,
        centred: true,
    };
    body.paragraph(&page.heading, style.heading, painter)?;
    body.paragraph(slot.common.as_deref().unwrap_or(""), style.small, painter)?;
    for paragraph in &page.paragraphs {
        body.top = paint_paragraph(page, paragraph, body.top, painter)?;
    }
    for row in page.figures.chunks(style.columns) {
        let grid_top = body.top + slot.above;
        for (column, figure) in row.iter().enumerate() {
            let place = |top, width| Column {
                left: body.left + page.left(column, width),
                top,
                width,
                centred: false,
            };
            let caption_top = grid_top - TEXT_GAP - style.caption_height(figure, slot.side);
            let caption = place(caption_top, slot.side);
            let corner = Point(caption.left, grid_top);
            paint_caption(page, figure, caption, painter)?;
            painter.drawing(&page.drawing(figure), corner, slot.side)?;
            let mut remark = place(grid_top + slot.height + TEXT_GAP, page.remark_width(figure));
            remark.paragraph(page.remark(figure), style.small, painter)?;
        }
        body.top = grid_top + slot.height + slot.below;
    }
    body.top = area.margin + area.height + area.foot
        - area.folio_baseline(style.folio.size)
        - BASELINE * style.folio.size;
    match page.shows_number {
        true => body.line(&page.number.to_string(), style.folio, painter),
        false => Ok(()),
    }
}

/// Returns how far down the page it ends.
fn paint_paragraph(
    page: &Page,
    paragraph: &Paragraph,
    top: f32,
    painter: &mut Painter,
) -> Result<f32, PrintError> {
    let (area, face) = (page.style.area, paragraph.face);
    let mut column = Column {
        left: area.left(page.number),
        top: top + paragraph.space,
        width: paragraph.width(area),
        centred: paragraph.is_centred,
    };
    column.paragraph(&paragraph.text, face, painter)?;
    if let Some(number) = paragraph.refers_to {
        let width = |text: &str| font::width(text, false) * face.size;
        let last = face
            .lines(&paragraph.text, column.width)
            .pop()
            .unwrap_or_default();
        let dots = (area.width - width(last) - width(&format!("  {number}"))) / width(". ");
        let leader = format!("{}{number}", ". ".repeat(dots as usize));
        column.left += area.width - width(&leader);
        (column.top, column.width) = (column.top - face.leading(), area.width);
        column.line(&leader, face, painter)?;
    }
    Ok(column.top)
}

fn paint_caption(
    page: &Page,
    figure: &Figure,
    mut column: Column,
    painter: &mut Painter,
) -> Result<(), PrintError> {
    let (caption, small) = (page.style.caption, page.style.small);
    let (lines, indent) = page.style.title_lines(figure, column.width);
    let mut after_label = Column {
        left: column.left + indent,
        width: column.width - indent,
        ..column
    };
    column.line(
        &figure.label,
        Type {
            bold: true,
            ..caption
        },
        painter,
    )?;
    for (index, line) in lines.into_iter().enumerate() {
        let column = if index == 0 {
            &mut after_label
        } else {
            &mut column
        };
        column.line(line, caption, painter)?;
    }
    column.paragraph(&figure.byline, small, painter)
}
