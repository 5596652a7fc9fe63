//! Deferring termination signals until children are killed and temporary files are removed.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::{ProcessError, os};

/// The number of the deferred signal, or 0.
static PENDING_SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Whether signals take their default action. Handlers cannot be uninstalled, so they read this.
static USES_DEFAULT_ACTION: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// The number of live [`SignalGuard`]s, or `None` until the handlers are installed.
static GUARD_COUNT: Mutex<Option<usize>> = Mutex::new(None);

/// The work was abandoned because a termination signal is pending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("interrupted by a signal")]
pub struct Interrupted;

/// Defers termination signals while it lives. Dropping the last guard delivers a pending signal,
/// which ends the process.
#[must_use = "signals are deferred only until the guard is dropped"]
pub struct SignalGuard(());

/// Defers SIGINT, SIGQUIT, SIGTERM and, unless `nohup` ignores it, SIGHUP.
///
/// # Errors
/// If a signal handler cannot be installed.
pub fn defer_signals() -> Result<SignalGuard, ProcessError> {
    let mut guard_count = GUARD_COUNT.lock().unwrap_or_else(PoisonError::into_inner);
    USES_DEFAULT_ACTION.store(false, Ordering::SeqCst);
    if guard_count.is_none() {
        os::install_signal_handlers(&PENDING_SIGNAL, &USES_DEFAULT_ACTION)
            .map_err(ProcessError::from_operation("install signal handlers"))?;
    }
    *guard_count.get_or_insert(0) += 1;
    Ok(SignalGuard(()))
}

impl Drop for SignalGuard {
    fn drop(&mut self) {
        let mut guard_count = GUARD_COUNT.lock().unwrap_or_else(PoisonError::into_inner);
        *guard_count = guard_count.map(|count| count - 1);
        if *guard_count == Some(0) {
            USES_DEFAULT_ACTION.store(true, Ordering::SeqCst);
            if let signal @ 1.. = PENDING_SIGNAL.load(Ordering::SeqCst) {
                os::terminate_by_signal(signal as i32);
            }
        }
    }
}

/// Returns whether a deferred signal has arrived.
pub fn is_pending() -> bool {
    PENDING_SIGNAL.load(Ordering::Relaxed) != 0
}

/// Lets long-running work unwind once a deferred signal has arrived.
///
/// # Errors
/// If a signal is pending.
pub fn ensure_not_interrupted() -> Result<(), Interrupted> {
    if is_pending() { Err(Interrupted) } else { Ok(()) }
}
