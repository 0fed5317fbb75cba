//! Turns the player's gestures over a board into inputs and camera moves.

use super::{BoardLayout, Scene};
use crate::gfx::Point;
use crate::grid::Pos;
use crate::input::{Action, Mouse, MouseButton, OpenOn};
use crate::play::jump::{jump, jump_back};
use crate::play::{Device, Input};
use crate::sound::Cue;
use crate::ui::{Context, Message, PointerEvent, World};

#[derive(Debug)]
pub(crate) struct Controls {
    mouse: Mouse,
}

impl Controls {
    pub(crate) fn new(open_on: OpenOn) -> Self {
        Self {
            mouse: Mouse::new(open_on),
        }
    }

    /// The inputs that `message` makes, in order.
    pub(crate) fn handle(
        &mut self,
        message: &Message,
        scene: &mut Scene,
        cx: &mut Context,
    ) -> Vec<Input> {
        let layout = scene.layout(&cx.world, scene.area(&cx.world));
        let cursor = scene.session.cursor();
        let target = scene.key_target(&cx.world);
        if scene.look(message, &layout) {
            self.mouse.cancel();
            scene.pressed = None;
            return keep_cursor_in_view(scene, cx);
        }
        // A key pressed over a cell that the mouse chose is as quick as a click.
        let is_hovered = scene.cell_under_pointer() == Some(cursor);
        let device = match cx.world.device {
            Device::Keys if is_hovered => Device::Mouse,
            device => device,
        };
        let by_button = |input| vec![Input::Use(device), meant(input, scene, &cx.world)];
        let by_touch = |point, input: fn(Option<Pos>) -> Input| {
            let cell = layout.spot(point).cell(layout.size);
            let input = meant(input(cell), scene, &cx.world);
            cell.map_or(Vec::new(), |pos| {
                vec![Input::Cursor(pos), Input::Use(Device::Touch), input]
            })
        };
        match *message {
            // Nobody means to dig what they cannot see, so this press only shows the cursor.
            Message::Action(Action::Dig | Action::Confirm | Action::Flag | Action::Chord)
                if target.is_none() =>
            {
                keep_cursor_in_view(scene, cx)
            }
            Message::Action(Action::Dig | Action::Confirm) => by_button(Input::Dig(Some(cursor))),
            Message::Action(Action::Flag) => by_button(Input::Mark(Some(cursor))),
            Message::Action(Action::Chord) => by_button(Input::Chord(cursor)),
            Message::Action(Action::Swap) => {
                cx.world.is_swapped ^= true;
                cx.sound(if cx.world.is_swapped {
                    Cue::Flag
                } else {
                    Cue::Unflag
                });
                self.mouse.cancel();
                scene.pressed = None;
                Vec::new()
            }
            Message::Action(Action::Jump) => {
                move_cursor(scene, scene.session.cursor_after_jump(jump), cx)
            }
            Message::Action(Action::JumpBack) => {
                move_cursor(scene, scene.session.cursor_after_jump(jump_back), cx)
            }
            Message::Direction(direction) => {
                // A held direction stops at the edge, and only a fresh press wraps round.
                let loops = cx.world.config().controls.wrap && direction.repeats == 0;
                let shape = scene.session.round().game().shape();
                let (dx, dy) = (direction.dx.signum(), direction.dy.signum());
                let beside = (shape.size()).at(i32::from(cursor.x) + dx, i32::from(cursor.y) + dy);
                let to = beside
                    .filter(|&pos| scene.session.can_hold_cursor(pos))
                    .unwrap_or_else(|| shape.step(cursor, (dx, dy), loops));
                move_cursor(scene, to, cx)
            }
            Message::Pointer(point, event) => self.pointer(scene, &layout, point, event, &cx.world),
            Message::Tap(point) => by_touch(point, Input::Dig),
            Message::Hold(point) => by_touch(point, Input::Mark),
            Message::Interrupted | Message::Shown => {
                *self = Self::new(cx.world.config().game.open_on);
                scene.pressed = None;
                Vec::new()
            }
            _ => Vec::new(),
        }
    }

    fn pointer(
        &mut self,
        scene: &mut Scene,
        layout: &BoardLayout,
        point: Point,
        event: PointerEvent,
        world: &World,
    ) -> Vec<Input> {
        let spot = layout.spot(point);
        let cell = spot.cell(layout.size);
        // A mouse that is nudged beside the board leaves the cursor showing for the keys.
        scene.is_mouse_in_use =
            world.device == Device::Mouse && (cell.is_some() || scene.is_hovering());
        // The buttons change places with their timing, so a flag still goes down with the press and
        // a dig can still be slid off. The click is then named after the button that made it.
        let is_swapped = world.is_swapped;
        let part = |button: MouseButton| {
            if is_swapped {
                button.opposite()
            } else {
                button
            }
        };
        let click = match event {
            PointerEvent::Moved => None,
            PointerEvent::Down { button, shift } => self.mouse.down(part(button), cell, shift),
            PointerEvent::Up { button, shift } => self.mouse.up(part(button), cell, shift),
        };
        let click = click.map(|click| if is_swapped { opposite(click) } else { click });
        let click = click.map(|click| meant(click, scene, world));
        scene.pressed = self.mouse.preview().zip(cell);
        let has_moved = scene.session.pointer() != Some(spot);
        let is_news = has_moved || event != PointerEvent::Moved;
        let mut inputs = Vec::from_iter(is_news.then_some(Input::Point(spot)));
        inputs.extend(
            click
                .into_iter()
                .flat_map(|click| [Input::Use(Device::Mouse), click]),
        );
        inputs
    }
}

impl Scene {
    /// The cell that a key or button may act on, which is the one that the player could see marked.
    /// If the mouse had hidden the cursor, a key or button also brings it back.
    pub(crate) fn key_target(&mut self, world: &World) -> Option<Pos> {
        let layout = self.layout(world, self.area(world));
        // A hint can take the camera away from the cursor.
        let is_in_view = |&pos: &Pos| {
            let rect = layout.rect(pos);
            layout.viewport.contains(rect.centre())
                || (self.cell_under_pointer() == Some(pos)
                    && !layout.viewport.overlap(rect).is_empty())
        };
        let target = self.marked_cell().filter(is_in_view);
        self.is_mouse_in_use &= world.device == Device::Mouse;
        target
    }

    /// No cell is marked while the mouse is in use and is off the board, or over a hole.
    pub(super) fn marked_cell(&self) -> Option<Pos> {
        let cursor = self.session.cursor();
        (!self.is_hovering() || self.cell_under_pointer() == Some(cursor)).then_some(cursor)
    }

    /// Whether the mark follows the pointer.
    pub(super) fn is_hovering(&self) -> bool {
        self.is_mouse_in_use && self.session.pointer().is_some()
    }

    fn cell_under_pointer(&self) -> Option<Pos> {
        let size = self.session.round().game().size();
        self.session.pointer()?.cell(size)
    }
}

fn move_cursor(scene: &mut Scene, to: Pos, cx: &mut Context) -> Vec<Input> {
    if to == scene.session.cursor() && scene.session.pointer().is_none() {
        return Vec::new();
    }
    cx.sound(Cue::Cursor);
    scene.bring_into_view(to, &cx.world);
    vec![Input::Cursor(to)]
}

/// Drags the cursor along with a pan, so that a button never digs a cell that cannot be seen.
fn keep_cursor_in_view(scene: &Scene, cx: &Context) -> Vec<Input> {
    let layout = scene.layout(&cx.world, scene.area(&cx.world));
    let rect = layout.rect(scene.session.cursor());
    let kept = rect.kept_in(layout.viewport);
    Vec::from_iter((kept != rect).then(|| Input::Cursor(layout.nearest(kept.centre()))))
}

/// A dig or a mark, as the player's aids change it. The swap leaves alone whatever has only one
/// sense: a number still chords, and a game still begins with a dig.
fn meant(input: Input, scene: &Scene, world: &World) -> Input {
    let round = scene.session.round();
    let (Input::Dig(Some(pos)) | Input::Mark(Some(pos))) = input else {
        return input;
    };
    match (input, round.game().is_open(pos)) {
        (Input::Mark(_), true) if world.config().game.in_force().flag_chords => {
            Input::FlagAround(pos)
        }
        (_, false) if world.is_swapped && round.is_laid() => opposite(input),
        _ => input,
    }
}

fn opposite(input: Input) -> Input {
    match input {
        Input::Dig(cell) => Input::Mark(cell),
        Input::Mark(cell) => Input::Dig(cell),
        other => other,
    }
}
