//! The sentences of a chain: what is supposed, what follows, and where that fails.

use super::names::Wording;
use crate::puzzle::listed;
use crate::setter::logic::{Effect, Impasse, Link, Unit};

impl Wording<'_> {
    pub(super) fn chain(&mut self, effect: &Effect, links: &[Link], impasse: &Impasse) -> String {
        let consequences = match listed(links.iter().map(|link| self.link(link))) {
            none if none.is_empty() => none,
            some => format!(" Then {some}."),
        };
        let lack = match *impasse {
            Impasse::Unmet(ref view) => format!("no way to fill {}", self.link_name(view)),
            Impasse::Empty(unit) => {
                self.mark(unit);
                match unit {
                    Unit::Cell(cell) => format!("no digit for {}", self.cell(cell)),
                    Unit::Digit { house, digit } => {
                        format!(
                            "no place for {} in {}",
                            self.digit(digit),
                            self.group(house)
                        )
                    }
                }
            }
        };
        let supposed = self.statement(effect.first(), "is");
        format!("Suppose {supposed}.{consequences} That leaves {lack}")
    }

    fn link(&mut self, link: &Link) -> String {
        let (candidate, cause) = match *link {
            Link::Lacks(ref lost, ref view) => {
                return format!(
                    "{} (by {})",
                    listed(self.losses(lost)),
                    self.link_name(view)
                );
            }
            Link::Gets(candidate, ref view) => (candidate, format!("by {}", self.link_name(view))),
            Link::Holds(candidate, unit) => {
                self.rests_on(unit);
                let cause = match unit {
                    Unit::Cell(_) => "its last candidate".to_owned(),
                    Unit::Digit { house, .. } => format!("the last place in {}", self.name(house)),
                };
                (candidate, cause)
            }
        };
        self.pattern.push(candidate);
        format!("{} ({cause})", self.statement(candidate, "is"))
    }
}
