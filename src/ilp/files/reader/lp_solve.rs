//! lp_solve's own LP format, in which a semicolon ends each statement.

use super::builder::{Builder, FileError};
use super::relation::{Relation, Until, sum};
use super::tokens::{TokenKind, Tokens};
use crate::ilp::matrix::Matrix;

pub fn recognises(text: &str) -> bool {
    let text = uncommented(text);
    let has_direction = direction(&mut Tokens::new(&text, 1, false)).is_some();
    has_direction && text.contains(';') || text.trim_start().starts_with(';')
}

pub fn read(text: &str) -> Result<Matrix, FileError> {
    let statements = uncommented(text);
    if !statements.trim_end().ends_with(';') {
        return Err(FileError::cut_off(text, ";"));
    }
    let (tokens, mut builder) = (&mut Tokens::new(&statements, 1, false), Builder::default());
    builder.maximise = direction(tokens) == Some(true);
    builder.objective = sum(tokens, &mut builder, Until::NothingElse)?.terms;
    loop {
        if !tokens.take_if(TokenKind::Semicolon) {
            return Err(tokens.next.instead_of("`;`"));
        } else if tokens.next.kind == TokenKind::End {
            return builder.finish();
        }
        statement(tokens, &mut builder)?;
        builder.check_size(tokens.last_line, builder.rows.len())?;
    }
}

/// Takes `min:` or `max:`, and says whether it is the latter.
fn direction(tokens: &mut Tokens) -> Option<bool> {
    match &*tokens.take_label()?.to_ascii_lowercase() {
        "min" | "minimize" | "minimise" => Some(false),
        "max" | "maximize" | "maximise" => Some(true),
        _ => None,
    }
}

fn statement<'a>(tokens: &mut Tokens<'a>, builder: &mut Builder<'a>) -> Result<(), FileError> {
    let label = tokens.take_label();
    let keyword = tokens.next.text.to_ascii_lowercase();
    match &*keyword {
        "sec" | "sin" | "sos1" | "sos2" | "sos" => {
            let what = "semi-continuous variables or special ordered sets";
            Err(FileError::not_linear(tokens.next.line, what))
        }
        "int" | "bin" | "free" => {
            tokens.take();
            while tokens.next.kind == TokenKind::Name {
                let column = builder.column(tokens.take().text);
                match &*keyword {
                    "int" => column.integer = true,
                    // Unlike other solvers, lp_solve drops the bounds that were set before.
                    "bin" => (column.integer, column.lower, column.upper) = (true, 0.0, 1.0),
                    _ => column.lower = f64::NEG_INFINITY,
                }
                tokens.take_if(TokenKind::Comma);
            }
            Ok(())
        }
        _ => {
            let relation = Relation::read(tokens, builder, Until::NothingElse)?;
            if label.is_none() && relation.is_bound() {
                return relation.set_as_bounds(builder);
            }
            builder.rows.push((relation.into_row(label), None));
            Ok(())
        }
    }
}

/// The text without `/* … */` and `// …`, with every line in its place.
fn uncommented(mut text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    while let Some(slash) = text.find('/') {
        let (before, rest) = text.split_at(slash);
        kept.push_str(before);
        let length = match rest.as_bytes() {
            [_, b'*', ..] => rest[2..].find("*/").map_or(rest.len(), |end| end + 4),
            [_, b'/', ..] => rest.find('\n').unwrap_or(rest.len()),
            _ => 1,
        };
        kept.push(if length == 1 { '/' } else { ' ' });
        kept.extend(rest[..length].matches('\n'));
        text = &rest[length..];
    }
    kept + text
}
