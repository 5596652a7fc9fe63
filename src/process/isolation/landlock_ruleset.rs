//! The Landlock ruleset: which files a process may access and, from ABI 6, whom it may signal.
//!
//! Reference: <https://docs.kernel.org/userspace-api/landlock.html>

use std::path::{Path, PathBuf};
use std::sync::{LazyLock, OnceLock};
use std::{env, fs};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, LandlockStatus, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, Scope, make_bitflags, path_beneath_rules,
};

use crate::process::{ProcessError, SandboxUnavailable};

/// Later versions add nothing that the seccomp filter does not already deny.
const MAX_USED_ABI: ABI = ABI::V6;

/// Lets tests run as on an older kernel. It cannot disable anything: seccomp denies what a lower
/// version does not cover, and a value below 1 is an error.
const ABI_CAP_VARIABLE: &str = "STONES_MAX_LANDLOCK_ABI";

/// Programs and their libraries, but not all of `/usr` or `/etc`, which hold source code and keys.
#[rustfmt::skip]
const SYSTEM_PATHS: &[&str] = &[
    "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store",
    "/usr/bin", "/usr/sbin", "/usr/lib", "/usr/lib32", "/usr/lib64", "/usr/libexec", "/usr/share",
    "/usr/local/bin", "/usr/local/lib", "/usr/local/lib64", "/usr/local/share",
    "/etc/ld.so.cache", "/etc/localtime", "/etc/ssl/openssl.cnf",
    "/dev/random", "/dev/urandom", "/dev/zero", "/sys/devices/system/cpu",
];

/// Distributions keep parts of these interpreters in `/etc`, as in `/etc/python3.11`.
const INTERPRETER_PREFIXES: [&str; 3] = ["perl", "python", "java"];

/// Returns the paths that every sandboxed process may read.
pub fn list_system_paths() -> Vec<PathBuf> {
    static PATHS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
        let mut paths: Vec<PathBuf> = SYSTEM_PATHS.iter().map(PathBuf::from).collect();
        for entry in fs::read_dir("/etc").into_iter().flatten().flatten() {
            let name = entry.file_name();
            if INTERPRETER_PREFIXES.iter().any(|prefix| name.to_string_lossy().starts_with(prefix))
            {
                paths.push(entry.path());
            }
        }
        paths
    });
    PATHS.clone()
}

/// Returns the Landlock ABI version to use.
pub fn detect_abi() -> Result<ABI, ProcessError> {
    static DETECTED_ABI: OnceLock<ABI> = OnceLock::new();
    if let Some(&abi) = DETECTED_ABI.get() {
        return Ok(abi);
    }
    let abi = super::run_on_new_thread(probe_kernel_abi)?.min(read_abi_cap()?).min(MAX_USED_ABI);
    Ok(*DETECTED_ABI.get_or_init(|| abi))
}

/// Restricts the calling thread, since only then does the `landlock` crate report the version.
fn probe_kernel_abi() -> Result<ABI, ProcessError> {
    let status = Ruleset::default()
        .handle_access(AccessFs::Execute)
        .and_then(Ruleset::create)
        .and_then(RulesetCreated::restrict_self)
        .map_err(ProcessError::from_operation("query the Landlock version"))?;
    match status.landlock {
        LandlockStatus::Available { effective_abi, .. } => Ok(effective_abi),
        LandlockStatus::NotEnabled => Err(SandboxUnavailable::LandlockDisabled.into()),
        LandlockStatus::NotImplemented => Err(SandboxUnavailable::LandlockMissing.into()),
    }
}

fn read_abi_cap() -> Result<ABI, SandboxUnavailable> {
    let Some(value) = env::var_os(ABI_CAP_VARIABLE) else { return Ok(MAX_USED_ABI) };
    let value = value.to_string_lossy();
    match value.parse::<i32>() {
        Ok(version @ 1..) => Ok(ABI::from(version)),
        _ => Err(SandboxUnavailable::InvalidAbiCap(value.into_owned())),
    }
}

/// Builds a ruleset that denies all that `abi` can, except access to the given paths and the
/// system's. Paths that do not exist are skipped.
pub fn build_ruleset(
    abi: ABI,
    readable_paths: &[PathBuf],
    writable_paths: &[PathBuf],
) -> Result<RulesetCreated, ProcessError> {
    try_build_ruleset(abi, readable_paths, writable_paths)
        .map_err(ProcessError::from_operation("build the Landlock ruleset"))
}

fn try_build_ruleset(
    abi: ABI,
    readable_paths: &[PathBuf],
    writable_paths: &[PathBuf],
) -> Result<RulesetCreated, RulesetError> {
    let all_access = AccessFs::from_all(abi);
    let read_access = AccessFs::from_read(abi);
    // No symbolic links or devices, which could redirect this process when it reads the directory.
    let write_access = make_bitflags!(AccessFs::{
        WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer
    });
    let read_write_access = read_access | (write_access & all_access);

    let mut ruleset = Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(all_access)?;
    if abi >= ABI::V6 {
        ruleset = ruleset.scope(Scope::from_all(abi))?;
    }
    ruleset
        .create()?
        .add_rules(path_beneath_rules(list_system_paths(), read_access))?
        .add_rules(path_beneath_rules(readable_paths, read_access))?
        .add_rules(path_beneath_rules(writable_paths, read_write_access))?
        .add_rules(path_beneath_rules([Path::new("/dev/null")], read_write_access))
}

/// Restricts the calling thread and its future children.
pub fn apply_ruleset(ruleset: RulesetCreated) -> Result<(), ProcessError> {
    ruleset.restrict_self().map_err(ProcessError::from_operation("apply the Landlock ruleset"))?;
    Ok(())
}
