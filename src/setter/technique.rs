//! The ways in which a person makes progress, and what each is called.

use std::fmt;

use serde::{Serialize, Serializer};

/// A kind of deduction. It displays and serialises as its usual name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub enum Technique {
    /// One cell of a house is blank.
    FullHouse,
    /// A digit has one place in a house.
    HiddenSingle,
    /// A cell has one candidate.
    NakedSingle,
    /// A digit's places in a house are all seen from outside it.
    LockedCandidates,
    /// This many cells that differ have as many candidates between them.
    NakedSubset(u8),
    /// This many digits have as many places in a house between them.
    HiddenSubset(u8),
    /// A digit's places in this many rows lie in as many columns, or the other way round.
    Fish(u8),
    /// Either digit of a cell puts the same digit in one of two others.
    XyWing,
    /// An XY-Wing whose middle cell may hold that digit too.
    XyzWing,
    /// Four cells may not come down to two digits that could be swapped.
    UniqueRectangle,
    /// The grid may not come down to two candidates in every cell and house.
    BugPlusOne,
    /// Only some digits can make a cage's sum.
    CageCombinations,
    /// What cages and other sums leave over of some houses has a known sum.
    InniesAndOuties,
    /// A clue of any other rule allows a cell only some digits. It is named by the rule's noun.
    Clue(&'static str),
    /// A clue must leave a way to fill the rest of a house.
    ClueInHouse,
    /// Clues that share a cell or a house must be met together.
    CluesThatMeet,
    /// A candidate breaks a clue, or leads through one to a contradiction, in a few links.
    ChainOfClues,
    /// An alternating chain on one digit.
    XChain,
    /// A chain of either-or links between whose ends a candidate cannot be true.
    AlternatingChain,
    /// A candidate leaves its own digit no place in some house.
    Nishio,
    /// A candidate rules out, along chains, every digit of a cell or every place in a house.
    ForcingChains,
    /// Forcing chains whose links may rest on several earlier ones.
    DynamicChains,
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::FullHouse => "full house",
            Self::HiddenSingle => "hidden single",
            Self::NakedSingle => "naked single",
            Self::LockedCandidates => "locked candidates",
            Self::NakedSubset(2) => "naked pair",
            Self::NakedSubset(3) => "naked triple",
            Self::NakedSubset(_) => "naked quad",
            Self::HiddenSubset(2) => "hidden pair",
            Self::HiddenSubset(3) => "hidden triple",
            Self::HiddenSubset(_) => "hidden quad",
            Self::Fish(2) => "X-Wing",
            Self::Fish(3) => "Swordfish",
            Self::Fish(_) => "Jellyfish",
            Self::XyWing => "XY-Wing",
            Self::XyzWing => "XYZ-Wing",
            Self::UniqueRectangle => "unique rectangle",
            Self::BugPlusOne => "bivalue universal grave",
            Self::CageCombinations => "cage combinations",
            Self::InniesAndOuties => "innies and outies",
            Self::Clue(noun) => noun,
            Self::ClueInHouse => "clue in a house",
            Self::CluesThatMeet => "clues that meet",
            Self::ChainOfClues => "chain of clues",
            Self::XChain => "X-chain",
            Self::AlternatingChain => "alternating chain",
            Self::Nishio => "Nishio",
            Self::ForcingChains => "forcing chains",
            Self::DynamicChains => "dynamic forcing chains",
        })
    }
}

impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
