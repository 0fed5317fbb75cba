//! Turns the player's gestures over a board into inputs and camera moves.

use super::{BoardLayout, Scene};
use crate::gfx::Point;
use crate::grid::Pos;
use crate::input::{Action, Mouse, MouseButton, OpenOn, Stride};
use crate::play::{self, Device, Input};
use crate::sound::Cue;
use crate::ui::{Context, Message, PointerEvent};

#[derive(Debug)]
pub(crate) struct Controls {
    mouse: Mouse,
    drag: Drag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Drag {
    None,
    /// The middle button went down here. It chords unless it moves first.
    Poised(Point),
    Board(Point),
    Minimap,
}

/// How far the middle button must move to pan, and one notch of the wheel pans, in units.
const DRAG_SLOP: i32 = 6;
const NOTCH: i32 = 30;

impl Controls {
    pub(crate) fn new(open_on: OpenOn) -> Self {
        Self {
            mouse: Mouse::new(open_on),
            drag: Drag::None,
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
        // A key pressed over a cell that the mouse chose is as quick as a click.
        let device = scene
            .session
            .pointer()
            .map_or(cx.world.device, |_| Device::Mouse);
        let by_button = |input| vec![Input::Use(device), input];
        match *message {
            Message::Action(Action::Dig | Action::Confirm) => by_button(Input::Dig(Some(cursor))),
            Message::Action(Action::Flag) => by_button(Input::Mark(Some(cursor))),
            Message::Action(Action::Chord) => by_button(Input::Chord(cursor)),
            Message::Action(Action::Jump) => {
                let next = play::jump(scene.session.round().game(), cursor);
                move_cursor(scene, next.unwrap_or(cursor), cx)
            }
            Message::Stride(stride) => {
                let wrap = cx.world.config().controls.wrap;
                move_cursor(scene, stepped(&layout, cursor, stride, wrap), cx)
            }
            Message::Pointer(point, event) => self.pointer(scene, &layout, point, event),
            Message::Tap(point) => touch(scene, &layout, point, Input::Dig),
            Message::Hold(point) => touch(scene, &layout, point, Input::Mark),
            Message::Interrupted | Message::Covered | Message::Shown => {
                *self = Self::new(cx.world.config().game.open_on);
                scene.pressed = None;
                Vec::new()
            }
            _ if scene.look(message, &layout) => keep_cursor_in_view(scene, cx),
            _ => Vec::new(),
        }
    }

    fn pointer(
        &mut self,
        scene: &mut Scene,
        layout: &BoardLayout,
        point: Point,
        event: PointerEvent,
    ) -> Vec<Input> {
        if self.drag(scene, layout, point, event) {
            self.mouse.cancel();
            scene.pressed = None;
            return Vec::new();
        }
        let spot = layout.spot(point);
        let cell = spot.cell(layout.size);
        let click = match event {
            PointerEvent::Moved => None,
            PointerEvent::Down { button, shift } => self.mouse.down(button, cell, shift),
            PointerEvent::Up { button, shift } => self.mouse.up(button, cell, shift),
        };
        scene.pressed = self.mouse.preview().zip(cell);
        let mut inputs = vec![Input::Point(spot)];
        inputs.extend(
            click
                .into_iter()
                .flat_map(|click| [Input::Use(Device::Mouse), click]),
        );
        inputs
    }

    /// Returns whether the event belongs to a pan, and so must not touch a cell.
    fn drag(
        &mut self,
        scene: &mut Scene,
        layout: &BoardLayout,
        point: Point,
        event: PointerEvent,
    ) -> bool {
        let Some(minimap) = layout.minimap else {
            self.drag = Drag::None;
            return false;
        };
        let was_panning = matches!(self.drag, Drag::Board(_) | Drag::Minimap);
        self.drag = match (self.drag, event) {
            (_, PointerEvent::Up { .. }) => Drag::None,
            (Drag::None, PointerEvent::Down { .. }) if minimap.contains(point) => Drag::Minimap,
            (
                Drag::None,
                PointerEvent::Down {
                    button: MouseButton::Middle,
                    ..
                },
            ) => Drag::Poised(point),
            (Drag::Poised(from), _) if (point - from).reach() <= DRAG_SLOP * layout.unit => {
                self.drag
            }
            (Drag::Poised(from) | Drag::Board(from), _) => {
                scene.camera.pan(layout, from - point);
                Drag::Board(point)
            }
            (drag, _) => drag,
        };
        if self.drag == Drag::Minimap {
            scene.camera.jump(layout, minimap, point);
        }
        was_panning || matches!(self.drag, Drag::Board(_) | Drag::Minimap)
    }
}

impl Scene {
    /// Pans or zooms, and returns whether `message` asked for either.
    pub(crate) fn look(&mut self, message: &Message, layout: &BoardLayout) -> bool {
        let cursor = self.session.cursor();
        match *message {
            Message::Action(Action::ZoomIn) => self.camera.zoom(layout, true, cursor),
            Message::Action(Action::ZoomOut) => self.camera.zoom(layout, false, cursor),
            Message::Wheel(notches) => self.camera.pan(layout, notches * (NOTCH * layout.unit)),
            Message::Pan(by) => self.camera.pan(layout, by),
            _ => return false,
        }
        true
    }
}

/// A held direction stops at the edge, and only a fresh press wraps round.
fn stepped(layout: &BoardLayout, from: Pos, stride: Stride, wrap: bool) -> Pos {
    let along = |cell: u16, step: i32, cells: u16| {
        let (next, cells) = (i32::from(cell) + step, i32::from(cells));
        (if wrap && stride.repeats == 0 {
            next.rem_euclid(cells)
        } else {
            next.clamp(0, cells - 1)
        }) as u16
    };
    Pos::new(
        along(from.x, stride.dx, layout.size.width()),
        along(from.y, stride.dy, layout.size.height()),
    )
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

fn touch(
    scene: &mut Scene,
    layout: &BoardLayout,
    point: Point,
    input: fn(Option<Pos>) -> Input,
) -> Vec<Input> {
    if let Some(minimap) = layout.minimap.filter(|map| map.contains(point)) {
        scene.camera.jump(layout, minimap, point);
    }
    let cell = layout.spot(point).cell(layout.size);
    cell.map_or(Vec::new(), |pos| {
        vec![Input::Cursor(pos), Input::Use(Device::Touch), input(cell)]
    })
}
