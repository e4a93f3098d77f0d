//! Why a request gets no answer.

use std::error::Error;
use std::fmt::Display;

use http::StatusCode;
use sudoku_ilp::operations::{self, Setting};
use sudoku_ilp::render::print::PrintError;

/// A status and a sentence for the user. It is sent as `{"error": "…"}`.
#[derive(Debug)]
pub struct Refusal {
    pub status: StatusCode,
    pub message: String,
}

impl Refusal {
    pub fn new(status: StatusCode, message: impl Display) -> Self {
        Self {
            status,
            message: message.to_string(),
        }
    }

    pub fn malformed(message: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, message)
    }

    /// The request was understood, and cannot be met.
    pub fn unmet(message: impl Display) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, message)
    }

    pub fn too_large(limit: usize) -> Self {
        let message = format!(
            "the request is larger than the limit of {} MiB; the command line reads files of any size",
            limit >> 20
        );
        Self::new(StatusCode::PAYLOAD_TOO_LARGE, message)
    }
}

/// The library's errors are written for users.
impl<E: Error + 'static> From<E> for Refusal {
    fn from(error: E) -> Self {
        match (&error as &dyn Error).downcast_ref() {
            Some(error) => Self::unmet(worded(error)),
            None => Self::unmet(error),
        }
    }
}

/// The error, with its remedy named as the fields of a dialog are.
pub fn worded(error: &operations::Error) -> String {
    // The page has no field for a font, and the static page has no installed fonts.
    if let Some(cause @ PrintError::NoGlyph { .. }) =
        error.source().and_then(|it| it.downcast_ref())
    {
        return format!("{cause}; choose Open to print, which uses the browser's fonts");
    }
    error.worded(|Setting { option, value }| {
        let field = option.replace('_', " ");
        match value {
            Some(value) => format!("{field}: {value}"),
            None => field,
        }
    })
}
