//! The input as a window of bytes, which grows until a question about it can be answered.

use std::io::{self, Read};
use std::ops::{Deref, Range};
use std::sync::Arc;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::formats::limits::{LINE_BYTES, too_long};
use crate::formats::text::{cleaned, decoded, line_end, line_ends};

/// The window grows to this while the input keeps filling it, and further for a long record.
const USUAL_WINDOW: usize = 256 << 10;

/// Why nothing more can be read.
pub type Refusal = String;

pub struct Input {
    file: Box<dyn Read + Send>,
    buffer: Arc<Vec<u8>>,
    start: usize,
    end: usize,
    line_number: u64,
    /// Whether a line feed that comes next is the second half of a line end.
    after_return: bool,
    /// How the file ended, once it has.
    ending: Option<Result<(), Refusal>>,
}

/// Bytes that have been read. They share the input's buffer, so that they need no copy.
pub struct Excerpt(Arc<Vec<u8>>, Range<usize>);

impl Deref for Excerpt {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0[self.1.clone()]
    }
}

impl Input {
    pub fn new(file: impl Read + Send + 'static) -> Self {
        let text = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(file);
        Self {
            file: Box::new(text),
            buffer: Arc::new(vec![0; 4096]),
            start: 0,
            end: 0,
            line_number: 1,
            after_return: false,
            ending: None,
        }
    }

    /// What has been read and not consumed.
    #[inline]
    pub fn window(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// The first `length` bytes of the window.
    pub fn excerpt(&self, length: usize) -> Excerpt {
        Excerpt(self.buffer.clone(), self.start..self.start + length)
    }

    /// The line that the window starts on.
    pub fn line_number(&self) -> u64 {
        self.line_number
    }

    /// Reads until `find` has an answer, or gives `None` at the end or past `limit` bytes.
    /// `find` is told whether the window is all that is left, and must give the same answer for
    /// any longer window.
    #[inline]
    pub fn until<T>(
        &mut self,
        limit: usize,
        mut find: impl FnMut(&[u8], bool) -> Option<T>,
    ) -> Result<Option<T>, Refusal> {
        loop {
            let answer = find(self.window(), matches!(self.ending, Some(Ok(()))));
            if answer.is_some() || self.window().len() > limit {
                return Ok(answer);
            }
            match &self.ending {
                Some(ending) => return ending.clone().map(|()| None),
                None => self.fill(),
            }
        }
    }

    /// The line that starts at this place in the window, without its end.
    #[inline]
    pub fn line_at(&mut self, start: usize) -> Result<Option<&[u8]>, Refusal> {
        let mut searched = start;
        let end = self.until(LINE_BYTES, |window, _| {
            let end = line_end(window.get(searched..)?).map(|place| searched + place);
            searched = window.len();
            end
        })?;
        match end.unwrap_or(self.window().len()) {
            end if end > LINE_BYTES => Err(too_long("the line", LINE_BYTES)),
            _ if start >= self.window().len() => Ok(None),
            end => Ok(Some(&self.window()[start..end])),
        }
    }

    /// Where the line starts that follows the one that ends at this place in the window.
    pub fn start_of_line_after(&mut self, end: usize) -> Result<usize, Refusal> {
        let next = self.until(LINE_BYTES, |window, _| match window.get(end..)? {
            [b'\r'] => None,
            rest => Some(end + 1 + usize::from(rest.starts_with(b"\r\n"))),
        })?;
        Ok(next.unwrap_or(end + 1))
    }

    /// The first line as text, unless there is none that can be read.
    pub fn peek(&mut self) -> Option<String> {
        let line = self.line_at(0).ok()??;
        Some(cleaned(&decoded(line)).into_owned())
    }

    /// Moves past the first line, which has been looked at.
    #[inline]
    pub fn skip_line(&mut self) {
        match line_end(self.window()) {
            Some(end) => self.consume_lines(end + 1, 1),
            None => self.start = self.end,
        }
    }

    /// Moves past `length` bytes of any kind.
    pub fn consume(&mut self, length: usize) {
        self.consume_lines(length, line_ends(&self.window()[..length]));
    }

    /// Moves past `length` bytes that are known to hold this many line ends.
    #[inline]
    pub fn consume_lines(&mut self, length: usize, lines: usize) {
        if length > 0 {
            self.start += length;
            self.line_number += lines as u64;
            self.after_return = self.buffer[self.start - 1] == b'\r';
            self.skip_line_feed();
        }
    }

    #[inline]
    fn skip_line_feed(&mut self) {
        if self.after_return
            && let Some(&next) = self.window().first()
        {
            self.start += usize::from(next == b'\n');
            self.after_return = false;
        }
    }

    /// Reads once, which may block.
    fn fill(&mut self) {
        let was_full = self.end == self.buffer.len();
        if Arc::strong_count(&self.buffer) > 1 {
            let mut own = vec![0; self.buffer.len()];
            own[self.start..self.end].copy_from_slice(self.window());
            self.buffer = Arc::new(own);
        }
        let buffer = Arc::make_mut(&mut self.buffer);
        if self.start > 0 {
            buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if was_full && (buffer.len() < USUAL_WINDOW || self.end > buffer.len() / 2) {
            buffer.resize(buffer.len() * 2, 0);
        }
        let room = buffer.len().min(self.end + USUAL_WINDOW);
        match self.file.read(&mut buffer[self.end..room]) {
            Ok(0) => self.ending = Some(Ok(())),
            Ok(read) => self.end += read,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => self.ending = Some(Err(format!("the input cannot be read: {error}"))),
        }
        self.skip_line_feed();
    }
}
