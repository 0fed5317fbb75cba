//! What the patterns are called.

/// The hardest step in the argument for a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pattern {
    pub(super) form: Form,
    /// The numbers take this form only once their known mines are taken off them.
    pub(super) is_reduced: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Form {
    Basic,
    OneOne,
    OneTwo,
    /// Two numbers overlap in a way that has no name of its own.
    Pair,
    OneTwoOne,
    OneTwoTwoOne,
    Hole,
    Triangle,
    OneThreeOne,
    TwoTwoTwo,
    Chain,
    Counting,
}

/// The families stand in the order in which players learn them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Family {
    Basic,
    Pairs,
    Lines,
    Reductions,
    Holes,
    Triangles,
    Corners,
    Chains,
    Counting,
}

impl Pattern {
    pub(super) fn plain(form: Form) -> Self {
        Self {
            form,
            is_reduced: false,
        }
    }

    /// The name is at most 15 characters of ASCII.
    pub(crate) fn name(self) -> &'static str {
        match (self.form, self.is_reduced) {
            (Form::Basic, _) => "Basic",
            (Form::OneOne, false) => "1-1",
            (Form::OneOne, true) => "Reduced 1-1",
            (Form::OneTwo, false) => "1-2",
            (Form::OneTwo, true) => "Reduced 1-2",
            (Form::Pair, _) => "Pair",
            (Form::OneTwoOne, false) => "1-2-1",
            (Form::OneTwoOne, true) => "Reduced 1-2-1",
            (Form::OneTwoTwoOne, false) => "1-2-2-1",
            (Form::OneTwoTwoOne, true) => "Reduced 1-2-2-1",
            (Form::Hole, _) => "Hole",
            (Form::Triangle, _) => "Triangle",
            (Form::OneThreeOne, _) => "1-3-1 corner",
            (Form::TwoTwoTwo, _) => "2-2-2 corner",
            (Form::Chain, _) => "Chain",
            (Form::Counting, _) => "Counting",
        }
    }

    pub(crate) fn family(self) -> Family {
        match self.form {
            Form::Basic => Family::Basic,
            Form::Hole => Family::Holes,
            Form::Triangle => Family::Triangles,
            Form::OneThreeOne | Form::TwoTwoTwo => Family::Corners,
            Form::Chain => Family::Chains,
            Form::Counting => Family::Counting,
            _ if self.is_reduced => Family::Reductions,
            Form::OneOne | Form::OneTwo | Form::Pair => Family::Pairs,
            Form::OneTwoOne | Form::OneTwoTwoOne => Family::Lines,
        }
    }

    /// Of two patterns that prove a cell, the one that is lower in this order names it.
    pub(super) fn order(self) -> impl Ord {
        (self.family(), self.form)
    }

    /// Whether players know it by its name, so that the name adds something to an explanation.
    pub(crate) fn is_well_known(self) -> bool {
        self.form != Form::Pair && !matches!(self.family(), Family::Basic | Family::Counting)
    }
}
