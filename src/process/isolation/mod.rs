//! Isolates a process from files, sockets and other processes, with Landlock and seccomp.
//!
//! Both restrict the calling thread and whatever it spawns, irreversibly. So each process is
//! spawned from a new thread that restricts itself first, and this process stays unrestricted.

mod landlock_ruleset;
mod seccomp_filter;
mod syscall_policy;

use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::{Mutex, PoisonError};
use std::{io, panic, thread};

use landlock::{ABI, RulesetCreated};
use rustix::thread::CapabilitySet;

pub use self::landlock_ruleset::list_system_paths;
use super::ProcessError;

/// A prediction fails only if a process or thread starts elsewhere within about a millisecond.
const MAX_PID_PREDICTIONS: usize = 1000;

/// Applies every restriction to a thread that then exits.
pub fn check_support(temp_directory: &Path) -> Result<(), ProcessError> {
    let abi = landlock_ruleset::detect_abi()?;
    let ruleset = landlock_ruleset::build_ruleset(abi, &[], &[temp_directory.to_owned()])?;
    run_on_new_thread(|| restrict_thread(ruleset, abi, 0))
}

/// Spawns a process that can access only the given paths and the system's, and cannot leave its
/// process group.
pub fn spawn_isolated(
    mut command: Command,
    group_id: u32,
    readable_paths: &[PathBuf],
    writable_paths: &[PathBuf],
) -> Result<Child, ProcessError> {
    let abi = landlock_ruleset::detect_abi()?;
    let ruleset = landlock_ruleset::build_ruleset(abi, readable_paths, writable_paths)?;
    run_on_new_thread(|| {
        restrict_thread(ruleset, abi, group_id)?;
        if abi >= ABI::V6 { spawn(&mut command) } else { spawn_with_signal_filter(&mut command) }
    })
}

/// Spawns a process whose only restriction is that it cannot leave its process group or its core.
pub fn spawn_trusted(mut command: Command, group_id: u32) -> Result<Child, ProcessError> {
    run_on_new_thread(|| {
        // A trusted program must also run on a kernel without seccomp.
        let _ = syscall_policy::lock_group_and_affinity(group_id);
        spawn(&mut command)
    })
}

fn restrict_thread(ruleset: RulesetCreated, abi: ABI, group_id: u32) -> Result<(), ProcessError> {
    landlock_ruleset::apply_ruleset(ruleset)?;
    syscall_policy::lock_group_and_affinity(group_id)?;
    syscall_policy::deny_syscalls(abi)?;
    drop_capabilities().map_err(ProcessError::from_operation("drop capabilities"))
}

/// Leaves root only the capability that it needs to read a file of another user, such as a
/// student's submission. Landlock still decides which files are accessible.
fn drop_capabilities() -> io::Result<()> {
    let mut capabilities = rustix::thread::capabilities(None)?;
    // Docker gives root DAC_OVERRIDE, but not the weaker DAC_READ_SEARCH.
    if capabilities.permitted.contains(CapabilitySet::DAC_READ_SEARCH) {
        capabilities.permitted = CapabilitySet::DAC_READ_SEARCH;
    } else {
        capabilities.permitted &= CapabilitySet::DAC_OVERRIDE;
    }
    capabilities.effective = capabilities.permitted;
    capabilities.inheritable = CapabilitySet::empty();
    Ok(rustix::thread::set_capabilities(None, capabilities)?)
}

/// Spawns a process that can signal only itself, for kernels whose Landlock ignores signals.
///
/// Runtimes signal their own threads, so the seccomp filter must allow the ID of the process, which
/// does not exist yet. IDs are sequential: the next one after a new thread's is predicted. If
/// another process takes it first, the attempt is discarded and repeated.
fn spawn_with_signal_filter(command: &mut Command) -> Result<Child, ProcessError> {
    // Concurrent attempts would take each other's IDs.
    static SPAWN_LOCK: Mutex<()> = Mutex::new(());
    let _lock = SPAWN_LOCK.lock().unwrap_or_else(PoisonError::into_inner);

    for _ in 0..MAX_PID_PREDICTIONS {
        if let Some(process) = run_on_new_thread(|| try_spawn_with_next_pid(command))? {
            return Ok(process);
        }
    }
    Err(ProcessError::System {
        operation: format!("predict a process ID in {MAX_PID_PREDICTIONS} attempts"),
        source: io::ErrorKind::ResourceBusy.into(),
    })
}

fn try_spawn_with_next_pid(command: &mut Command) -> Result<Option<Child>, ProcessError> {
    let expected_pid = rustix::thread::gettid().as_raw_pid().cast_unsigned() + 1;
    syscall_policy::deny_signals_to_others(expected_pid)?;
    let mut process = spawn(command)?;
    if process.id() == expected_pid {
        return Ok(Some(process));
    }
    // This closes stdin, so the launch script exits without starting the program.
    process.wait().map_err(ProcessError::from_operation("wait for /bin/sh"))?;
    Ok(None)
}

fn spawn(command: &mut Command) -> Result<Child, ProcessError> {
    command.spawn().map_err(ProcessError::from_operation("start /bin/sh"))
}

fn run_on_new_thread<T: Send>(
    work: impl FnOnce() -> Result<T, ProcessError> + Send,
) -> Result<T, ProcessError> {
    thread::scope(|scope| {
        let thread = thread::Builder::new()
            .spawn_scoped(scope, work)
            .map_err(ProcessError::from_operation("start a thread"))?;
        thread.join().unwrap_or_else(|payload| panic::resume_unwind(payload))
    })
}
