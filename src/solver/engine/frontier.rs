//! Every way to lay mines around the live numbers, as paths through a graph.
//!
//! A sweep moves along a connected run of numbers and decides one group of cells at a time. All
//! that matters about the cells behind it is how many mines each half-finished number still needs,
//! so layouts that agree on that share a node. The graph grows with the frontier's length, where a
//! list of layouts would grow exponentially.

use std::ops::Range;

use super::board::{Board, State};
use super::budget::{Budget, SolveError};
use super::neighbour_set::NeighbourSet;
use super::topology::Cell;
use crate::grid::DIRECTIONS;

/// The components swept so far. They share these lists, to keep allocation out of the sweep.
#[derive(Debug)]
pub(crate) struct Frontier {
    pub(crate) components: Vec<Component>,
    pub(crate) numbers: Vec<Cell>,
    pub(crate) groups: Vec<Group>,
    /// These are in the order of the sweep, and each is on a complete path.
    pub(crate) edges: Vec<Edge>,
    /// For each node, whether it is on a complete path.
    completes: Vec<bool>,
    unfinished: Vec<Unfinished>,
    /// The newest nodes.
    layer: Vec<Needs>,
    /// Edges out of the newest nodes, each with the needs that it leads to.
    branches: Vec<(Needs, Edge)>,
}

/// Numbers joined by the unknown cells that they share. Each path from `first` to `last` is a way
/// to satisfy them all.
#[derive(Clone, Debug)]
pub(crate) struct Component {
    pub(crate) first: Node,
    pub(crate) last: Node,
    pub(crate) numbers: Range<usize>,
    pub(crate) groups: Range<usize>,
}

/// Cells that touch the same numbers, and so have the same odds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Group {
    /// One of those numbers. The group's cells are the `members` of its neighbours.
    number: Cell,
    members: NeighbourSet,
    /// Bit `n` is set if some layout has `n` mines here.
    holds: u16,
}

/// The decision to put this many mines in a group.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    pub(crate) from: Node,
    pub(crate) to: Node,
    pub(crate) group: u32,
    pub(crate) mines: u8,
}

pub(crate) type Node = u32;

/// The mines that each unfinished number still needs, in a field of `FIELD_BITS` each.
type Needs = u128;

const FIELD_BITS: u32 = 4;
const FIELD: Needs = (1 << FIELD_BITS) - 1;
const STEPS_PER_EDGE: u64 = 8;

/// A number that the sweep has reached but not passed.
#[derive(Clone, Copy, Debug)]
struct Unfinished {
    number: Cell,
    undecided: NeighbourSet,
    /// Where its field starts in [`Needs`].
    shift: u32,
}

/// How deciding one group changes the mines that the numbers around it still need.
#[derive(Default)]
struct GroupEffect {
    /// The full needs of the numbers that it is the first to touch.
    new_needs: Needs,
    /// What each of its mines takes off the needs.
    per_mine: Needs,
    /// The field of each number that it touches, and that number's cells still undecided after it.
    limits: [(u32, i8); DIRECTIONS],
    touched: usize,
}

impl Group {
    pub(crate) fn len(self) -> u8 {
        self.members.len() as u8
    }

    pub(crate) fn cells(self, board: &Board) -> impl Iterator<Item = Cell> {
        board.topology.neighbours(self.number, self.members)
    }

    /// What the numbers alone prove of these cells.
    pub(crate) fn state(self) -> State {
        match self.holds {
            1 => State::Safe,
            holds if holds == 1 << self.len() => State::Mine,
            _ => State::Unknown,
        }
    }
}

/// The lists have room for a typical Expert position, as growing them is a tenth of its cost.
impl Default for Frontier {
    fn default() -> Self {
        Self {
            components: Vec::with_capacity(16),
            numbers: Vec::with_capacity(64),
            groups: Vec::with_capacity(64),
            edges: Vec::with_capacity(512),
            completes: Vec::with_capacity(512),
            unfinished: Vec::with_capacity(16),
            layer: Vec::with_capacity(32),
            branches: Vec::with_capacity(32),
        }
    }
}

impl Frontier {
    pub(crate) fn clear(&mut self) {
        self.components.clear();
        self.numbers.clear();
        self.groups.clear();
        self.edges.clear();
        self.completes.clear();
    }

    pub(crate) fn nodes(&self) -> usize {
        self.completes.len()
    }

    /// The edges that decide a group.
    pub(crate) fn edges_of(&self, group: usize) -> &[Edge] {
        let before = |group| self.edges.partition_point(|it| (it.group as usize) < group);
        &self.edges[before(group)..before(group + 1)]
    }

    /// Adds the component that holds the live number `start`. `numbers_around` says which numbers
    /// next to a cell to heed. After an error, only `numbers` means anything.
    pub(crate) fn sweep(
        &mut self,
        board: &Board,
        start: Cell,
        numbers_around: impl Fn(Cell) -> NeighbourSet,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        let (first, first_edge) = (self.nodes() as Node, self.edges.len());
        let (first_number, first_group) = (self.numbers.len(), self.groups.len());
        self.completes.push(false);
        self.unfinished.clear();
        self.layer.clear();
        let needs = self.reach(board, start)?;
        self.layer.push(needs);

        // Taking the number with the fewest undecided cells first keeps few numbers unfinished at
        // once, and so keeps the graph narrow.
        while let Some(&next) = self.unfinished.iter().min_by_key(|it| it.undecided.len()) {
            let (mut numbers, mut touched) =
                ([NeighbourSet::default(); DIRECTIONS], [0; DIRECTIONS]);
            for direction in next.undecided.directions() {
                numbers[direction] =
                    numbers_around(board.topology.neighbour(next.number, direction));
                touched[direction] = board
                    .topology
                    .overlaps
                    .places(direction, numbers[direction]);
            }
            let mut undecided = next.undecided;
            while let Some(leader) = undecided.directions().next() {
                let alike = undecided
                    .directions()
                    .map(|direction| u8::from(touched[direction] == touched[leader]) << direction);
                let group = Group {
                    number: next.number,
                    members: NeighbourSet(alike.sum()),
                    holds: 0,
                };
                undecided = undecided - group.members;
                let effect = self.pass(board, group, leader, numbers[leader])?;
                self.branch(group, &effect, budget)?;
            }
        }

        let last = self.nodes() as Node - 1;
        self.components.push(Component {
            first,
            last,
            numbers: first_number..self.numbers.len(),
            groups: first_group..self.groups.len(),
        });
        self.prune(first_edge..self.edges.len(), last);
        Ok(())
    }

    /// Starts to track a number that the sweep has just reached. Returns the mines that it needs,
    /// shifted into the free field of [`Needs`] that it now takes.
    fn reach(&mut self, board: &Board, number: Cell) -> Result<Needs, SolveError> {
        self.numbers.push(number);
        let info = board[number];
        if !(0..=info.unknown.len()).contains(&info.need) {
            return Err(SolveError::Contradiction);
        }
        let fields = self
            .unfinished
            .iter()
            .map(|it| 1 << (it.shift / FIELD_BITS));
        let shift = fields.sum::<u64>().trailing_ones() * FIELD_BITS;
        if shift + FIELD_BITS > Needs::BITS {
            return Err(SolveError::OverBudget);
        }
        self.unfinished.push(Unfinished {
            number,
            undecided: info.unknown,
            shift,
        });
        Ok((info.need as Needs) << shift)
    }

    /// Marks a group as decided in each number that it touches. `leader` is the direction of one of
    /// its cells, and `numbers` are the numbers around that cell.
    fn pass(
        &mut self,
        board: &Board,
        group: Group,
        leader: usize,
        numbers: NeighbourSet,
    ) -> Result<GroupEffect, SolveError> {
        let cell = board.topology.neighbour(group.number, leader);
        let overlaps = &board.topology.overlaps;
        let mut effect = GroupEffect::default();
        for direction in numbers.directions() {
            let number = board.topology.neighbour(cell, direction);
            let index = match self.unfinished.iter().position(|it| it.number == number) {
                Some(index) => index,
                None => {
                    effect.new_needs += self.reach(board, number)?;
                    self.unfinished.len() - 1
                }
            };
            let place = overlaps.place(leader, direction);
            let it = &mut self.unfinished[index];
            it.undecided = it.undecided - overlaps.seen_from(place, group.members);
            effect.per_mine += 1 << it.shift;
            effect.limits[effect.touched] = (it.shift, it.undecided.len());
            effect.touched += 1;
        }
        self.unfinished.retain(|it| !it.undecided.is_empty());
        Ok(effect)
    }

    /// Adds a layer: every number of mines that the group can take from each newest node.
    fn branch(
        &mut self,
        group: Group,
        effect: &GroupEffect,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        self.branches.clear();
        let newest = (self.nodes() - self.layer.len()) as Node..;
        for (from, needs) in newest.zip(&self.layer) {
            let needs = needs + effect.new_needs;
            let (mut fewest, mut most) = (0, group.members.len());
            for &(shift, room) in &effect.limits[..effect.touched] {
                let need = (needs >> shift & FIELD) as i8;
                fewest = fewest.max(need - room);
                most = most.min(need);
            }
            for mines in fewest as u8..most as u8 + 1 {
                let edge = Edge {
                    from,
                    to: 0,
                    group: self.groups.len() as u32,
                    mines,
                };
                let left = needs - effect.per_mine * Needs::from(mines);
                self.branches.push((left, edge));
            }
        }
        if self.branches.is_empty() {
            return Err(SolveError::Contradiction);
        }
        budget.spend(self.branches.len() as u64 * STEPS_PER_EDGE)?;

        self.groups.push(group);
        self.layer.clear();
        self.branches.sort_by_key(|&(needs, _)| needs);
        for &(needs, edge) in &self.branches {
            if self.layer.last() != Some(&needs) {
                self.layer.push(needs);
                self.completes.push(false);
            }
            let to = Node::try_from(self.nodes() - 1).map_err(|_| SolveError::OverBudget)?;
            self.edges.push(Edge { to, ..edge });
        }
        Ok(())
    }

    /// Drops the edges that lead to dead ends, and notes what the others put in each group.
    fn prune(&mut self, edges: Range<usize>, last: Node) {
        self.completes[last as usize] = true;
        let mut kept = edges.end;
        for index in edges.clone().rev() {
            let edge = self.edges[index];
            if self.completes[edge.to as usize] {
                self.completes[edge.from as usize] = true;
                self.groups[edge.group as usize].holds |= 1 << edge.mines;
                kept -= 1;
                self.edges[kept] = edge;
            }
        }
        self.edges.drain(edges.start..kept);
    }
}
