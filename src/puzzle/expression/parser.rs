//! Reads the notation, by recursive descent.
//!
//! ```text
//! condition   = disjunction ["=>" condition]
//! disjunction = conjunction ("or" conjunction)*
//! conjunction = negation ("and" negation)*
//! negation    = "not" negation | "for" loops | comparison
//! comparison  = sum (sign sum)* | sum ["not"] "in" set
//! sum         = ["+" | "-"] product (("+" | "-") product)*
//! product     = factor (["*" | "mod"] factor)*
//! factor      = number | index | r1c1 | x_1_1_2 | function "(" list ")" | "(" condition ")"
//!             | "(" list ")" ["not"] "in" table | "regular" "(" list ";" automaton ")"
//! list        = loops | item ("," item)*
//! loops       = indices "in" set ("," loops | ":" condition)
//! set         = sum ".." sum | "{" list "}"
//! ```

use std::rc::Rc;
use std::sync::Arc;

use itertools::Itertools;

use super::error::mistake;
use super::nfa::Nfa;
use super::scanner::{Parsed, Parser};
use super::syntax::{Form, Syntax};
use super::term::Operator::{self, *};
use super::term::{LARGEST, Sign, Term};
use crate::puzzle::Cell;

/// A longer sign stands before one that it begins with.
const SIGNS: [(&str, Sign); 12] = [
    ("<=", Sign::AT_MOST),
    ("=<", Sign::AT_MOST),
    ("≤", Sign::AT_MOST),
    (">=", Sign::AT_LEAST),
    ("≥", Sign::AT_LEAST),
    ("!=", Sign::UNEQUAL),
    ("<>", Sign::UNEQUAL),
    ("≠", Sign::UNEQUAL),
    ("<", Sign::LESS),
    (">", Sign::GREATER),
    ("==", Sign::EQUAL),
    ("=", Sign::EQUAL),
];

const KEYWORDS: [&str; 6] = ["and", "or", "not", "in", "mod", "for"];

const EXPECTED_FACTOR: &str = "expected a number, a cell's digit such as r1c5, or a binary such \
    as x_1_5_7, all counted from 1";

/// Reads a sum, such as an objective.
pub fn sum(text: &str) -> Parsed {
    let mut parser = Parser::new(text);
    let sum = parser.sum()?;
    parser.end().map(|()| sum)
}

/// Reads a condition. As in an LP file, a name may stand before it and a semicolon after it, and
/// in a linear row `=>` means `>=`.
pub fn condition(text: &str) -> Parsed {
    fn read<'a>(text: &'a str, part: fn(&mut Parser<'a>) -> Parsed) -> Parsed {
        let mut parser = Parser::new(text);
        parser.name();
        if !parser.take(":") {
            parser.offset = 0;
        }
        let condition = parser.logical(part)?;
        parser.take(";");
        parser.end().map(|()| condition)
    }
    read(text, Parser::condition).or_else(|error| {
        let row = read(&text.replace("=>", ">="), Parser::comparison);
        row.ok().filter(Syntax::is_row).ok_or(error)
    })
}

fn at(offset: usize, form: Form) -> Syntax {
    Syntax { offset, form }
}

fn apply(offset: usize, operator: Operator, parts: impl Into<Rc<[Syntax]>>) -> Syntax {
    at(offset, Form::Apply(operator, parts.into()))
}

fn number(offset: usize, number: i64) -> Syntax {
    at(offset, Form::Term(Term::Number(number)))
}

/// `parts`, joined by `operator` unless there is only one.
fn joined(operator: Operator, mut parts: Vec<Syntax>) -> Syntax {
    match parts.len() {
        1 => parts.remove(0),
        _ => apply(parts[0].offset, operator, parts),
    }
}

impl<'a> Parser<'a> {
    fn condition(&mut self) -> Parsed {
        let premise = self.chain(Or, "or", |parser| parser.chain(And, "and", Self::negation))?;
        let arrow = self.skip_spaces();
        if !self.take("=>") && !self.take("⇒") {
            return Ok(premise);
        }
        let premise = Self::as_condition(premise, arrow)?;
        let conclusion = self.nested(|parser| parser.logical(Self::condition))?;
        if premise.is_binary() || conclusion.is_binary() {
            let cause = "beside a binary => may mean >= or \"implies\"; write >=, or a condition such as r1c1 = 1";
            return mistake(arrow, cause);
        }
        let offset = premise.offset;
        Ok(apply(
            offset,
            Or,
            [apply(offset, Not, [premise]), conclusion],
        ))
    }

    /// A `part`, or several that are conditions with `word` between them.
    fn chain(&mut self, operator: Operator, word: &str, part: fn(&mut Self) -> Parsed) -> Parsed {
        let (first, end) = (part(self)?, self.skip_spaces());
        if !self.take_word(word) {
            return Ok(first);
        }
        let mut parts = vec![Self::as_condition(first, end)?, self.logical(part)?];
        while self.take_word(word) {
            parts.push(self.logical(part)?);
        }
        Ok(joined(operator, parts))
    }

    fn negation(&mut self) -> Parsed {
        let offset = self.skip_spaces();
        if self.take_word("not") {
            let inner = self.nested(|parser| parser.logical(Self::negation))?;
            Ok(apply(offset, Not, [inner]))
        } else if self.take_word("for") {
            let each = self.loops(|parser| parser.logical(Self::condition))?;
            Ok(apply(offset, And, [each]))
        } else {
            self.comparison()
        }
    }

    fn comparison(&mut self) -> Parsed {
        let mut left = self.sum()?;
        if let Some(signed) = self.membership() {
            let offset = left.offset;
            return Ok(signed(apply(
                offset,
                In,
                [vec![left], self.set()?].concat(),
            )));
        }
        let mut all = Vec::new();
        while !self.sees("=>")
            && let Some((_, sign)) = SIGNS.into_iter().find(|(symbol, _)| self.take(symbol))
        {
            let right = self.sum()?;
            all.push(apply(left.offset, Compare(sign), [left, right.clone()]));
            left = right;
        }
        Ok(if all.is_empty() {
            left
        } else {
            joined(And, all)
        })
    }

    /// Reads `in` or `not in`, and returns what that does to the test.
    fn membership(&mut self) -> Option<fn(Syntax) -> Syntax> {
        let before = self.offset;
        match (self.take_word("not"), self.take_word("in")) {
            (false, true) => Some(|test| test),
            (true, true) => Some(|test| apply(test.offset, Not, [test])),
            _ => {
                self.offset = before;
                None
            }
        }
    }

    fn sum(&mut self) -> Parsed {
        let (mut terms, mut sign) = (Vec::new(), self.plus_or_minus().or(Some(1)));
        while let Some(factor) = sign {
            let product = self.product()?;
            terms.push(match factor {
                1 => product,
                _ => joined(Product, vec![number(product.offset, factor), product]),
            });
            sign = self.plus_or_minus();
        }
        Ok(joined(Sum, terms))
    }

    /// The sign of a run such as `+ -`, if one stands here.
    fn plus_or_minus(&mut self) -> Option<i64> {
        let signs = [("+", 1), ("-", -1), ("−", -1)];
        let next = || Some(signs.into_iter().find(|(sign, _)| self.take(sign))?.1);
        std::iter::from_fn(next).product1()
    }

    fn product(&mut self) -> Parsed {
        let (mut factors, depth) = (vec![self.factor()?], self.depth);
        loop {
            if self.take_word("mod") {
                self.descend()?;
                factors = vec![joined(Mod, vec![joined(Product, factors), self.factor()?])];
            } else if ["*", "·", "×"].iter().any(|sign| self.take(sign))
                || self.is_implied(&factors)
            {
                factors.push(self.factor()?);
            } else {
                self.depth = depth;
                return Ok(joined(Product, factors));
            }
        }
    }

    /// Whether a factor follows without a sign. Only a number multiplies so, as in `2 r1c1`.
    fn is_implied(&mut self, factors: &[Syntax]) -> bool {
        fn is_number(syntax: &Syntax) -> bool {
            match &syntax.form {
                Form::Apply(Sum | Product, parts) => parts.iter().all(is_number),
                form => matches!(form, Form::Term(Term::Number(_))),
            }
        }
        let next = self.next_name();
        let is_keyword = KEYWORDS.iter().any(|word| next.eq_ignore_ascii_case(word));
        let begins_factor = next.starts_with(char::is_alphabetic) && !is_keyword || self.sees("(");
        begins_factor && factors.last().is_some_and(is_number)
    }

    fn factor(&mut self) -> Parsed {
        let offset = self.skip_spaces();
        if self.sees("(") {
            return self.bracket(offset);
        }
        if self.rest().starts_with(|c: char| c.is_ascii_digit()) {
            return Ok(number(offset, self.whole_number()?));
        }
        let name = self.name();
        if let Some(place) = self.indices.iter().rposition(|&index| index == name) {
            return Ok(at(offset, Form::Index(place)));
        }
        if let Ok(cell) = name.parse() {
            return Ok(at(offset, Form::Term(Term::Digit(cell))));
        }
        let name = name.to_ascii_lowercase();
        let operator = match &*name {
            "sum" => Sum,
            "min" => Min,
            "max" => Max,
            "different" => Different,
            "abs" => return Ok(apply(offset, Abs, self.arguments(Some(1))?)),
            "v" => return Ok(at(offset, Form::Variable(self.arguments(Some(2))?.into()))),
            "x" => return Ok(at(offset, Form::Variable(self.arguments(Some(3))?.into()))),
            "regular" => return self.regular(offset),
            _ => return binary(&name, offset).map_or_else(|| mistake(offset, EXPECTED_FACTOR), Ok),
        };
        Ok(apply(offset, operator, self.arguments(None)?))
    }

    /// What stands in brackets, or else a test of several numbers against the rows of a table.
    fn bracket(&mut self, offset: usize) -> Parsed {
        let mut items = self.between("(", ")", |parser| parser.separated(Self::condition))?;
        if items.len() == 1 {
            return Ok(at(offset, items.remove(0).form));
        }
        let Some(signed) = self.membership() else {
            return self.fail("expected \"in\" and a table, such as {(1, 2), (2, 4)}");
        };
        let row = |parser: &mut Self| parser.tuple(items.len(), Self::whole_number);
        let table = Nfa::of_rows(&self.any_between("{", "}", row)?);
        Ok(signed(apply(offset, Regular(Arc::new(table)), items)))
    }

    /// `(r1c1, r1c2; {0}; 0 {1, 3} 1, 1 {2} 0; {0})`: the starts, the arcs and the ends.
    fn regular(&mut self, offset: usize) -> Parsed {
        let numbers = |parser: &mut Self| parser.any_between("{", "}", Self::whole_number);
        self.expect("(")?;
        let items = self.nested(Self::list)?;
        self.expect(";")?;
        let starts = numbers(self)?;
        let arcs = self.any_between(";", ";", |parser| {
            let from = parser.whole_number()?;
            let (values, to) = (numbers(parser)?, parser.whole_number()?);
            Ok(values.into_iter().map(move |value| [from, value, to]))
        })?;
        let automaton = Nfa::new(starts, arcs.into_iter().flatten().collect(), numbers(self)?);
        self.expect(")")?;
        Ok(apply(offset, Regular(Arc::new(automaton)), items))
    }

    /// A function's arguments: so many, or else any list. They may stand in square brackets.
    fn arguments(&mut self, count: Option<usize>) -> Parsed<Vec<Syntax>> {
        let [open, close] = if self.sees("[") {
            ["[", "]"]
        } else {
            ["(", ")"]
        };
        self.between(open, close, |parser| match count {
            Some(count) => parser.exactly(count, Self::condition),
            None => parser.list(),
        })
    }

    fn list(&mut self) -> Parsed<Vec<Syntax>> {
        let before = self.offset;
        let is_loop = self.new_indices().is_ok() && self.take_word("in");
        self.offset = before;
        match is_loop {
            true => Ok(vec![self.loops(Self::condition)?]),
            false => self.separated(Self::item),
        }
    }

    /// One member of a list, or a range of them.
    fn item(&mut self) -> Parsed {
        let first = self.condition()?;
        match self.sees("..") {
            true => self.range_from(first),
            false => Ok(first),
        }
    }

    fn set(&mut self) -> Parsed<Vec<Syntax>> {
        if self.sees("{") {
            return self.between("{", "}", Self::list);
        }
        let first = self.sum()?;
        Ok(vec![self.range_from(first)?])
    }

    fn range_from(&mut self, first: Syntax) -> Parsed {
        self.expect("..")?;
        Ok(at(first.offset, Form::Range([first, self.sum()?].into())))
    }

    fn loops(&mut self, body: fn(&mut Self) -> Parsed) -> Parsed {
        let (offset, names) = (self.skip_spaces(), self.new_indices()?);
        if !self.take_word("in") {
            return self.fail("expected \"in\"");
        }
        let row = |parser: &mut Self| parser.tuple(names.len(), Self::sum);
        let values = match names.len() {
            1 => self.nested(Self::set)?,
            _ => self.any_between("{", "}", row)?.concat(),
        };
        self.indices.extend(&names);
        let inner = self.nested(|parser| match parser.take(",") {
            true => parser.loops(body),
            false => parser.expect(":").and_then(|()| body(parser)),
        })?;
        self.indices.truncate(self.indices.len() - names.len());
        Ok(at(
            offset,
            Form::Loop(names.len(), values.into(), inner.into()),
        ))
    }

    /// `i`, or `(a, b)`.
    fn new_indices(&mut self) -> Parsed<Vec<&'a str>> {
        let index = |parser: &mut Self| {
            let (offset, name) = (parser.skip_spaces(), parser.name());
            let is_taken = name.parse::<Cell>().is_ok()
                || binary(&name.to_ascii_lowercase(), offset).is_some()
                || KEYWORDS.iter().any(|word| name.eq_ignore_ascii_case(word));
            match name.starts_with(char::is_alphabetic) && !is_taken {
                true => Ok(name),
                false => mistake(offset, "expected the name of an index, such as i"),
            }
        };
        match self.sees("(") {
            true => self.between("(", ")", |parser| parser.separated(index)),
            false => Ok(vec![index(self)?]),
        }
    }

    fn whole_number(&mut self) -> Parsed<i64> {
        let offset = self.skip_spaces();
        let whole = self.take_while(|c| c.is_ascii_digit());
        let has_fraction = !self.rest().starts_with("..")
            && self.rest().starts_with('.')
            && self.take(".")
            && (self.take_while(|c| c.is_ascii_digit())).contains(|c| c != '0');
        match whole.parse() {
            _ if whole.is_empty() => mistake(offset, "expected a number"),
            _ if has_fraction => mistake(offset, "numbers must be whole; multiply through"),
            Ok(number) if number <= LARGEST => Ok(number),
            _ => mistake(offset, "this number is too large"),
        }
    }

    /// Reads a `part` that must be a condition.
    fn logical(&mut self, part: fn(&mut Self) -> Parsed) -> Parsed {
        let syntax = part(self)?;
        Self::as_condition(syntax, self.skip_spaces())
    }

    fn as_condition(syntax: Syntax, end: usize) -> Parsed {
        match syntax.is_condition() {
            true => Ok(syntax),
            false => mistake(end, "expected +, -, *, or a sign such as =, <= or !="),
        }
    }
}

/// `x_1_5_7`
fn binary(name: &str, offset: usize) -> Option<Syntax> {
    let index = |index: &str| Some(number(offset, index.parse::<u16>().ok()?.into()));
    let indices = name.strip_prefix("x_")?.split('_').map(index);
    let [row, column, digit] = indices.collect_array()?;
    Some(at(offset, Form::Variable([row?, column?, digit?].into())))
}
