//! Which keys or pad buttons do what.

use std::collections::BTreeMap;
use std::fmt::Display;

use strum::VariantArray;

use super::{Action, Scope};

/// The buttons of each action. No button serves two actions that apply at the same time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bindings<B>(BTreeMap<Action, Vec<B>>);

/// Why a wish for some buttons was not simply granted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Conflict<B> {
    /// An earlier wish has the button, and keeps it.
    Taken { button: B, by: Action },
    /// The button is the last one of an essential action, which keeps it.
    Needed { button: B, by: Action },
    /// The wish was granted, and took the last button of this action.
    Stranded { button: B, action: Action },
    /// The wish would leave its own essential action with no button.
    Empty,
}

impl<B> Default for Bindings<B> {
    fn default() -> Self {
        let unbound = Action::VARIANTS.iter().map(|&action| (action, Vec::new()));
        Self(unbound.collect())
    }
}

impl<B: Copy + PartialEq + Display> Bindings<B> {
    /// What `button` does in `scope`, or failing that what it does elsewhere.
    pub(crate) fn action(&self, button: B, scope: Scope) -> Option<Action> {
        let mut holders = self.holders(button);
        holders
            .find(|action| overlap(action.scope(), scope))
            .or_else(|| self.holders(button).next())
    }

    pub(crate) fn buttons(&self, action: Action) -> &[B] {
        &self.0[&action]
    }

    /// The actions that change when `action` gets `button`, with their new buttons.
    ///
    /// An action that loses its last button this way gets one that `action` gave up, if it can.
    pub(crate) fn rebound(
        &self,
        action: Action,
        button: B,
        keep_others: bool,
    ) -> Result<Vec<(Action, Vec<B>)>, String> {
        let mut after = self.clone();
        if !keep_others {
            after.buttons_mut(action).clear();
        }
        after.add(action, button);

        let losers: Vec<Action> = self.rivals(action, button).collect();
        for loser in losers {
            after.buttons_mut(loser).retain(|&held| held != button);
            if !after.buttons(loser).is_empty() {
                continue;
            }
            let mut old = self.buttons(action).iter().copied();
            match old.find(|&spare| after.rivals(loser, spare).next().is_none()) {
                Some(spare) => after.add(loser, spare),
                None if loser.is_essential() => {
                    return Err(format!("The menus need \"{button}\" for {loser}."));
                }
                None => {}
            }
        }
        after.0.retain(|action, new| self.0[action] != *new);
        Ok(after.0.into_iter().collect())
    }

    /// Lays `wishes` over these bindings, and gives each conflict with the action whose wish
    /// caused it. A wish that gets none of its buttons leaves its action as it was.
    pub(crate) fn overlaid(
        &self,
        wishes: &[(Action, Vec<B>)],
    ) -> (Self, Vec<(Action, Conflict<B>)>) {
        // Saving one essential action can undo a wish that another relied on, hence the loop.
        // An action with a reserved button cannot be locked out again, so it ends.
        let mut reserved = Self::default();
        loop {
            let (result, conflicts) = self.grant(wishes, &reserved);
            let locked_out = self.0.iter().find(|&(&action, before)| {
                action.is_essential() && !before.is_empty() && result.buttons(action).is_empty()
            });
            match locked_out {
                Some((&action, before)) => reserved.add(action, before[0]),
                None => return (result, conflicts),
            }
        }
    }

    fn grant(
        &self,
        wishes: &[(Action, Vec<B>)],
        reserved: &Self,
    ) -> (Self, Vec<(Action, Conflict<B>)>) {
        let mut result = Self::default();
        let mut conflicts = Vec::new();
        let mut untouched = Action::VARIANTS.to_vec();
        for &(action, ref buttons) in wishes {
            for &button in buttons {
                let needed = reserved.rivals(action, button).next();
                let taken = result.rivals(action, button).next();
                match (needed, taken) {
                    (Some(by), _) => conflicts.push((action, Conflict::Needed { button, by })),
                    (_, Some(by)) => conflicts.push((action, Conflict::Taken { button, by })),
                    (None, None) => result.add(action, button),
                }
            }
            if buttons.is_empty() && action.is_essential() {
                conflicts.push((action, Conflict::Empty));
            } else if buttons.is_empty() || !result.buttons(action).is_empty() {
                untouched.retain(|&other| other != action);
            }
        }

        for action in untouched {
            let mut last_loss = None;
            for &button in self.buttons(action) {
                let taker = result.rivals(action, button).next();
                match taker {
                    Some(taker) => last_loss = Some((taker, Conflict::Stranded { button, action })),
                    None => result.add(action, button),
                }
            }
            conflicts.extend(last_loss.filter(|_| result.buttons(action).is_empty()));
        }
        (result, conflicts)
    }

    fn holders(&self, button: B) -> impl Iterator<Item = Action> {
        let holding = self
            .0
            .iter()
            .filter(move |(_, held)| held.contains(&button));
        holding.map(|(&action, _)| action)
    }

    /// The actions that keep `action` from having `button`.
    fn rivals(&self, action: Action, button: B) -> impl Iterator<Item = Action> {
        self.holders(button)
            .filter(move |&other| other != action && overlap(other.scope(), action.scope()))
    }

    fn add(&mut self, action: Action, button: B) {
        if !self.buttons(action).contains(&button) {
            self.buttons_mut(action).push(button);
        }
    }

    fn buttons_mut(&mut self, action: Action) -> &mut Vec<B> {
        self.0.entry(action).or_default()
    }
}

fn overlap(one: Scope, other: Scope) -> bool {
    one == other || one == Scope::Everywhere || other == Scope::Everywhere
}
