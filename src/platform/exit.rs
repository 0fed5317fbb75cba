//! The ends of the program that SDL does not report as `Quit`.

#![allow(
    unsafe_code,
    reason = "SDL's drivers end the process through the C library"
)]

use std::sync::OnceLock;

static EXIT_HOOK: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// Runs `hook` when the process exits. Xlib calls `exit` from inside SDL when its display goes
/// away, and then no destructor runs.
pub(super) fn on_exit(hook: impl Fn() + Send + Sync + 'static) {
    extern "C" fn run() {
        EXIT_HOOK.get().inspect(|hook| hook());
    }
    if EXIT_HOOK.set(Box::new(hook)).is_ok() {
        // SAFETY: `run` takes nothing, and touches only a static.
        unsafe { libc::atexit(run) };
    }
}

/// Makes a closed terminal or a logout quit as SIGTERM does, unless `nohup` said to ignore it.
#[cfg(unix)]
pub(super) fn quit_on_hang_up() {
    extern "C" fn terminate(_: libc::c_int) {
        // SAFETY: `raise` may be called from a signal handler.
        unsafe { libc::raise(libc::SIGTERM) };
    }
    let handler = terminate as extern "C" fn(libc::c_int) as libc::sighandler_t;
    // SAFETY: the handler does nothing but raise another signal.
    unsafe {
        if libc::signal(libc::SIGHUP, handler) == libc::SIG_IGN {
            libc::signal(libc::SIGHUP, libc::SIG_IGN);
        }
    }
}
