//! Part of the stage on branch and bound: the integrality gap, proved by LP duality.

use maud::html;
use serde::Serialize;

use crate::budget::Budget;
use crate::ilp::{Model, Relaxation, SolveError};
use crate::render::lesson::Blocks;
use crate::teach::derivation::{Derivation, addition, as_text};
use crate::teach::notation::count;
use crate::teach::proof::{self, ExactVector, Fraction};

/// How far the relaxation's optimum is from the best integral point.
#[derive(Clone, Debug, Serialize)]
pub struct IntegralityGap {
    /// The relaxation's optimum. A point reaches it exactly, and `proof` shows that none beats it.
    #[serde(serialize_with = "as_text")]
    bound: Fraction,
    /// The objective of the best integral point.
    optimum: i64,
    /// The distance between the two.
    #[serde(serialize_with = "as_text")]
    size: Fraction,
    /// Rows whose sum has a left side of at least `scale` times the objective's terms.
    proof: Derivation,
    /// It is negative where the objective is minimised.
    scale: i64,
}

impl IntegralityGap {
    /// `None` unless the vertex and the dual's multipliers prove the same optimum exactly.
    pub fn of(
        model: &Model,
        vertex: &Relaxation,
        optimum: i64,
        budget: &Budget,
    ) -> Result<Option<Self>, SolveError> {
        let Some(point) = ExactVector::point(model, &vertex.values) else {
            return Ok(None);
        };
        let bound = point.sum(&model.objective().terms) + i128::from(model.objective().constant);
        let proof = proof::bound(model, bound, budget)?;
        Ok(proof.map(|(scale, rows)| Self {
            bound,
            optimum,
            size: (bound - i128::from(optimum)) * i128::from(scale.signum()),
            proof: Derivation::new(model, rows),
            scale,
        }))
    }

    pub fn write(&self, model: &Model, out: &mut Blocks) {
        out.prose(html! {
            h3 { "The gap" }
            p {
                "The distance from the root's bound to the best solution is the " dfn { "integrality gap" } ". "
                "The tree exists to close it, so a formulation with a smaller gap tends to need fewer nodes."
            }
        });
        let size = match (*self.size.numer(), self.optimum) {
            (0, _) => "there is no integrality gap".into(),
            (_, 0) => format!("the integrality gap is {}", exactly(self.size)),
            (_, optimum) => format!(
                "the integrality gap is {}, or {:.1}% of the optimum",
                exactly(self.size),
                100.0 * approximately(self.size) / optimum.abs() as f64
            ),
        };
        out.finding(format!(
            "The relaxation's optimal value is exactly {} and the integer program's is {}, so \
             {size}. By LP duality, a weighted sum of {} proves the relaxation's bound.",
            exactly(self.bound),
            self.optimum,
            count(self.proof.combination.steps.len(), "constraint")
        ));
        let constant = model.objective().constant;
        out.prose(html! {
            p {
                "The multipliers are the solution of the " dfn { "dual" } " LP. At every point, the left side of this sum is at least "
                (self.scale) " times the objective" @if constant != 0 { " without its constant term" }
                ". Dividing the right side by " (self.scale) @if constant != 0 { " and adding that term, " (constant) "," } " gives the bound, and the vertex of stage 3 reaches it."
            }
            (addition(model, &self.proof.combination, &|_| false))
        });
    }
}

/// `54`, or `387/7 (55.29)`.
fn exactly(number: Fraction) -> String {
    match number.is_integer() {
        true => number.to_string(),
        false => format!("{number} ({:.2})", approximately(number)),
    }
}

fn approximately(number: Fraction) -> f64 {
    *number.numer() as f64 / *number.denom() as f64
}
