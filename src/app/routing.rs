//! Takes each device's events through the bindings to the top screen.

use super::{App, Event};
use crate::gfx::Point;
use crate::input::{
    Action, Axis, DirectionRepeat, DoubleClick, Key, PadButton, RepeatTiming, Scope, Stick, Touch,
};
use crate::play::Device;
use crate::ui::screens::PadSetup;
use crate::ui::{Message, Press, Target};

/// What is being held.
#[derive(Debug, Default)]
pub(super) struct Devices {
    directions: DirectionRepeat<Source>,
    left_stick: Stick,
    right_stick: Stick,
    pub(super) touch: Touch,
    pad: Vec<PadButton>,
    /// The hotspot that the left button went down on.
    pub(super) armed: Option<Target>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    Key(Key),
    Pad(PadButton),
    Stick(Axis),
}

/// Units a tick, with the right stick pushed all the way.
const PAN_SPEED: f32 = 8.0;

impl Devices {
    pub(super) fn need_ticks(&self) -> bool {
        self.directions.is_held()
            || self.touch.may_become_a_hold()
            || self.right_stick.tilt().is_some()
    }

    /// What was held for one screen means nothing to the next.
    pub(super) fn let_go(&mut self) {
        self.directions.release_all();
        self.touch = Touch::default();
        self.armed = None;
    }
}

impl App {
    pub(super) fn route(&mut self, event: Event) {
        let dead_zone = self.cx.world.config().controls.dead_zone;
        match event {
            Event::KeyDown(key) => self.key_down(key),
            Event::ModifiedKeyDown(key, modifiers) => self.modified_key_down(key, modifiers),
            Event::KeyUp(key) => self.devices.directions.release(&Source::Key(key)),
            Event::PadDown(button) => self.pad_down(button),
            Event::PadUp(button) => {
                self.devices.pad.retain(|&held| held != button);
                self.devices.directions.release(&Source::Pad(button));
            }
            Event::LeftStick(axis, value) => {
                for (axis, direction) in self.devices.left_stick.moved(axis, value, dead_zone) {
                    self.devices.directions.release(&Source::Stick(axis));
                    if let Some(direction) = direction {
                        self.cx.world.device = Device::Pad;
                        self.act(Source::Stick(axis), direction);
                    }
                }
            }
            Event::RightStick(axis, value) => {
                self.devices.right_stick.moved(axis, value, dead_zone);
            }
            Event::PadFound => self.cx.world.device = Device::Pad,
            Event::PadLost => {
                self.cx.world.device = Device::Keys;
                self.interrupt();
            }
            Event::JoystickFound(joystick) => {
                self.cx.notify(format!(
                    "Press any button on {} to set it up.",
                    joystick.name
                ));
            }
            Event::JoystickPressed(joystick, input)
                if !self.is_intercepted(Press::Joystick(input)) =>
            {
                self.overlay.drop_passing_notices(&self.cx.world);
                self.cx.open(PadSetup::new(joystick));
            }
            Event::Pointer(point, event) => self.pointer(self.upright(point), event),
            Event::PointerLeft => {
                self.resting_pointer = None;
                self.double_click = DoubleClick::default();
            }
            Event::Wheel {
                notches,
                zooms: true,
            } if notches.y != 0 => {
                let zoom = if notches.y < 0 {
                    Action::ZoomIn
                } else {
                    Action::ZoomOut
                };
                self.deliver(Message::Action(zoom));
            }
            Event::Wheel { notches, .. } => self.deliver(Message::Wheel(notches)),
            Event::Finger(id, phase, point) => self.finger(id, phase, self.upright(point)),
            Event::FingerLifted => self.devices.touch.lift(),
            Event::Interrupted => self.interrupt(),
            _ => {}
        }
    }

    /// Acts on what is still held. Call it only once every waiting event has been taken: SDL
    /// stamps an event as it is polled, so one that came during a slow frame looks late.
    pub(super) fn follow_holds(&mut self) {
        let now = self.cx.world.now;
        if let Some(direction) = self.devices.directions.tick(now, self.repeat_timing()) {
            self.deliver(Message::Direction(direction));
        }
        let thresholds = self.touch_thresholds();
        if let Some(gesture) = self.devices.touch.tick(now, thresholds) {
            self.gesture(gesture);
        }
        self.double_click.tick(now);
    }

    pub(super) fn pan_by_stick(&mut self) {
        if let Some((x, y)) = self.devices.right_stick.tilt() {
            let speed = PAN_SPEED * self.cx.world.scale() as f32;
            self.deliver(Message::Pan(Point::new(
                (x * speed) as i32,
                (y * speed) as i32,
            )));
        }
    }

    fn interrupt(&mut self) {
        self.devices = Devices::default();
        self.cx.world.pressed = None;
        self.deliver(Message::Interrupted);
    }

    fn key_down(&mut self, key: Key) {
        self.cx.world.device = Device::Keys;
        if !self.is_intercepted(Press::Key(key, self.letter(key)))
            && let Some(action) = self.cx.world.config().keys.action(key, self.scope())
        {
            self.act(Source::Key(key), action);
        }
    }

    /// The letter that a key has in the player's layout.
    fn letter(&self, key: Key) -> Option<char> {
        let letter = self.cx.world.key_letters.get(&key).copied();
        letter.or_else(|| key.letter())
    }

    /// A modifier that is itself bound is a button like any other, as on a PiGRRL.
    fn modified_key_down(&mut self, key: Key, mut modifiers: Vec<Key>) {
        let keys = &self.cx.world.config().keys;
        modifiers.retain(|&held| held != key && !keys.is_bound(held));
        match modifiers[..] {
            [] => self.key_down(key),
            [held] if Key::ALTS.contains(&held) && Key::ENTERS.contains(&key) => {
                self.perform(Action::Fullscreen)
            }
            [held] if Key::CTRLS.contains(&held) && self.letter(key) == Some('Z') => {
                self.perform(Action::Undo)
            }
            _ => {}
        }
    }

    fn pad_down(&mut self, button: PadButton) {
        self.cx.world.device = Device::Pad;
        let held = &mut self.devices.pad;
        if !held.contains(&button) {
            held.push(button);
        }
        if held.contains(&PadButton::Start) && held.contains(&PadButton::Select) {
            return self.quit();
        }
        let bound = self.cx.world.swapped(button);
        if !self.is_intercepted(Press::Pad(bound))
            && let Some(action) = self.cx.world.config().pad.action(bound, self.scope())
        {
            self.act(Source::Pad(button), action);
        }
    }

    fn act(&mut self, source: Source, action: Action) {
        self.double_click = DoubleClick::default();
        let jumps =
            matches!(action, Action::Jump | Action::JumpBack) && self.scope() != Scope::Menu;
        if jumps || action.direction().is_some() || !matches!(source, Source::Key(_)) {
            self.resting_pointer = None;
        }
        let (now, timing) = (self.cx.world.now, self.repeat_timing());
        match self.devices.directions.press(source, action, now, timing) {
            Some(direction) => self.deliver(Message::Direction(direction)),
            None => self.perform(action),
        }
    }

    pub(super) fn perform(&mut self, action: Action) {
        match action {
            Action::Quit => self.quit(),
            Action::Fullscreen => {
                let fullscreen = !self.cx.world.fullscreen;
                self.cx
                    .change(|config| config.display.fullscreen = Some(fullscreen));
            }
            Action::Mute => {
                let mute = !self.cx.world.config().sound.mute;
                self.cx.change(|config| config.sound.mute = mute);
                self.overlay.drop_passing_notices(&self.cx.world);
                self.cx.notify(if mute {
                    "Sound is off."
                } else {
                    "Sound is on."
                });
            }
            _ => self.deliver(Message::Action(action)),
        }
    }

    pub(super) fn is_intercepted(&mut self, press: Press) -> bool {
        let top = self.stack.last_mut();
        let taken = top.is_some_and(|screen| screen.intercept(press, &mut self.cx));
        self.settle();
        taken
    }

    fn upright(&self, point: Point) -> Point {
        self.rotation.upright(point, self.surface)
    }

    pub(super) fn scope(&self) -> Scope {
        self.stack
            .last()
            .map_or(Scope::Menu, |screen| screen.scope())
    }

    fn repeat_timing(&self) -> RepeatTiming {
        let controls = self.cx.world.config().controls;
        // Nobody can read a menu at the speed of a board's cursor.
        let slowest = if self.scope() == Scope::Menu { 70 } else { 0 };
        RepeatTiming {
            delay: controls.repeat_delay.max(4 * slowest),
            interval: controls.repeat_interval.max(slowest),
        }
    }
}
