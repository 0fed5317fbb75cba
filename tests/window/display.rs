//! A private X server, and what can be seen on it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat, Window};
use x11rb::rust_connection::RustConnection;

pub(crate) struct Display {
    pub(crate) connection: RustConnection,
    name: String,
    _server: Process,
}

/// A child that ends with its owner, even when a test fails.
pub(crate) struct Process(pub(crate) Child);

/// In the screen's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub(crate) x: i16,
    pub(crate) y: i16,
    pub(crate) width: u16,
    pub(crate) height: u16,
}

pub(crate) const SCREEN: Area = Area {
    x: 0,
    y: 0,
    width: 1024,
    height: 768,
};

/// Only a failure waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

impl Display {
    pub(crate) fn start() -> Self {
        let size = format!("{}x{}x24", SCREEN.width, SCREEN.height);
        let mut server = Process::start(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", &size])
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        );
        let mut lines = BufReader::new(server.0.stdout.take().unwrap()).lines();
        let name = format!(":{}", lines.next().expect("Xvfb did not start").unwrap());
        Self {
            connection: x11rb::connect(Some(&name)).unwrap().0,
            name,
            _server: server,
        }
    }

    /// Points a program at this display alone, with software rendering and no sound card.
    pub(crate) fn host<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env_remove("WAYLAND_DISPLAY").envs([
            ("DISPLAY", self.name.as_str()),
            ("SDL_VIDEODRIVER", "x11"),
            ("SDL_RENDER_DRIVER", "software"),
            ("SDL_FRAMEBUFFER_ACCELERATION", "0"),
            ("SDL_AUDIODRIVER", "dummy"),
        ])
    }

    pub(crate) fn root(&self) -> Window {
        self.connection.setup().roots[0].root
    }

    /// Row by row, as `0xRRGGBB`.
    pub(crate) fn pixels(&self, area: Area) -> Vec<u32> {
        let request = self.connection.get_image(
            ImageFormat::Z_PIXMAP,
            self.root(),
            area.x,
            area.y,
            area.width,
            area.height,
            u32::MAX,
        );
        let bytes = request.unwrap().reply().unwrap().data;
        let (pixels, _) = bytes.as_chunks();
        let colour = |&bytes| u32::from_ne_bytes(bytes) & 0xff_ffff;
        pixels.iter().map(colour).collect()
    }
}

impl Process {
    pub(crate) fn start(command: &mut Command) -> Self {
        match command.spawn() {
            Ok(child) => Self(child),
            Err(cause) => panic!("cannot run {:?}: {cause}", command.get_program()),
        }
    }

    /// `name` is as `kill` spells it, such as `TERM`.
    pub(crate) fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.0.id());
        let status = Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert!(status.success(), "{kill} failed");
    }

    #[track_caller]
    pub(crate) fn exit_status(&mut self) -> ExitStatus {
        wait_for("the program to end", || self.0.try_wait().unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Asking first lets Xvfb remove its socket.
        if let Ok(None) = self.0.try_wait() {
            self.signal("TERM");
            poll(Duration::from_secs(2), || self.0.try_wait().ok()?);
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[track_caller]
pub(crate) fn wait_for<T>(what: &str, look: impl FnMut() -> Option<T>) -> T {
    match poll(PATIENCE, look) {
        Some(found) => found,
        None => panic!("gave up waiting for {what}"),
    }
}

#[track_caller]
pub(crate) fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    wait_for(what, || holds().then_some(()));
}

fn poll<T>(patience: Duration, mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + patience;
    loop {
        match look() {
            None if Instant::now() < deadline => thread::sleep(Duration::from_millis(25)),
            found => return found,
        }
    }
}
