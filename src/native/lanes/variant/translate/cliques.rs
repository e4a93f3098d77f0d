//! Splits cells into groups whose digits all differ: a greedy cover of the peers by cliques.

use itertools::Itertools;

use crate::native::general::Digits;
use crate::native::lanes::variant::vector::Place;
use crate::puzzle::Peers;

/// Groups are sought among this many cells at a time, with a bit for each.
pub(super) const MOST_GROUPED: usize = 127;

/// Groups of at most `size` cells that cover `places`.
pub(super) fn cliques(places: &[Place], peers: &Peers, size: usize) -> Vec<Vec<Place>> {
    let mut groups = Vec::new();
    for places in places.chunks(MOST_GROUPED) {
        let graph = PeerGraph::new(places, peers, size);
        let all = u128::only(places.len() as u32) - 1;
        let cells = |group: u128| {
            group
                .each()
                .map(|index| places[index as usize])
                .sorted()
                .collect()
        };
        groups.extend(graph.cover(all).map(cells));
    }
    groups
}

/// Which of a list of cells must differ. A set of them has a bit for each place in the list.
pub(super) struct PeerGraph {
    edges: Vec<u128>,
    size: usize,
}

impl PeerGraph {
    pub fn new(places: &[Place], peers: &Peers, size: usize) -> Self {
        let edges_of = |&place: &Place| {
            let differs = |&other: &Place| u128::from(peers.differ(place.into(), other.into()));
            (places.iter().map(differs)).rfold(0, |bits, bit| bits << 1 | bit)
        };
        let edges = places.iter().map(edges_of).collect();
        Self { edges, size }
    }

    /// Cliques that share out the cells of `rest`.
    pub fn cover(&self, mut rest: u128) -> impl Iterator<Item = u128> {
        std::iter::from_fn(move || {
            let (mut open, mut clique) = (rest, 0);
            for _ in 0..self.size {
                let degree = |&cell: &u32| (self.edges[cell as usize] & open).count();
                let Some(next) = open.each().max_by_key(degree) else {
                    break;
                };
                (clique, open) = (clique | u128::only(next), open & self.edges[next as usize]);
            }
            rest ^= clique;
            clique.any().then_some(clique)
        })
    }
}
