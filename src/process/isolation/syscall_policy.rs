//! The system calls that seccomp denies, because Landlock does not restrict them.

use landlock::ABI;
use libc::{c_int, c_long};

use super::seccomp_filter::{Condition, Filter};
use crate::process::SandboxUnavailable;

// Recent system calls have the same number on every architecture. `libc` lacks these.
const SYS_FCHMODAT2: c_long = 452;
const SYS_SETXATTRAT: c_long = 463;
const SYS_REMOVEXATTRAT: c_long = 466;
const SYS_FILE_SETATTR: c_long = 469;

// Commands of `fcntl` and `ioctl`, from the kernel's asm-generic/{fcntl,sockios}.h and linux/fs.h.
const F_SETOWN: u32 = 8;
const F_SETOWN_EX: u32 = 15;
const FIOSETOWN: u32 = 0x8901;
const SIOCSPGRP: u32 = 0x8902;
const FS_IOC_SETFLAGS: u32 = 0x4008_6602;
const FS_IOC_FSSETXATTR: u32 = 0x401c_5820;

/// The bits of a socket's type argument that are not flags.
const SOCKET_TYPE_MASK: c_int = 0xf;
/// The bits of the flags of `open` that hold the access mode.
const ACCESS_MODE_MASK: c_int = 0b11;

#[rustfmt::skip]
const DENIED_SYSCALLS: &[c_long] = &[
    // The network, and services on Unix sockets.
    libc::SYS_socket, libc::SYS_bind, libc::SYS_connect,
    // A filter cannot inspect the operations of a ring, or the flags of `openat2`.
    libc::SYS_io_uring_setup, libc::SYS_openat2,
    // Changing a file's mode, owner, times or attributes requires no access to its contents.
    libc::SYS_fchmod, libc::SYS_fchmodat, SYS_FCHMODAT2,
    libc::SYS_fchown, libc::SYS_fchownat, libc::SYS_utimensat, SYS_FILE_SETATTR,
    libc::SYS_setxattr, libc::SYS_lsetxattr, libc::SYS_fsetxattr, SYS_SETXATTRAT,
    libc::SYS_removexattr, libc::SYS_lremovexattr, libc::SYS_fremovexattr, SYS_REMOVEXATTRAT,
    // Changing the priority of processes.
    libc::SYS_setpriority, libc::SYS_ioprio_set,
    libc::SYS_sched_setscheduler, libc::SYS_sched_setparam, libc::SYS_sched_setattr,
    // Memory that no limit counts, or that is shared with other processes.
    libc::SYS_memfd_create, libc::SYS_mq_open, libc::SYS_mq_unlink,
    libc::SYS_shmget, libc::SYS_shmat, libc::SYS_shmctl,
    libc::SYS_msgget, libc::SYS_msgsnd, libc::SYS_msgrcv, libc::SYS_msgctl,
    libc::SYS_semget, libc::SYS_semop, libc::SYS_semtimedop, libc::SYS_semctl,
    // The user's keyring, and opening a file without a path.
    libc::SYS_add_key, libc::SYS_request_key, libc::SYS_keyctl, libc::SYS_open_by_handle_at,
];

/// Older forms of the calls above, which newer architectures do not have.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const DENIED_LEGACY_SYSCALLS: &[c_long] = &[
    libc::SYS_chmod, libc::SYS_chown, libc::SYS_lchown,
    libc::SYS_utime, libc::SYS_utimes, libc::SYS_futimesat,
];

/// Denies all that Landlock at version `abi` leaves open, except signals.
pub fn deny_syscalls(abi: ABI) -> Result<(), SandboxUnavailable> {
    let mut filter = Filter::default();
    filter.add_syscalls(DENIED_SYSCALLS);
    #[cfg(target_arch = "x86_64")]
    filter.add_syscalls(DENIED_LEGACY_SYSCALLS);

    // The resource limits of other processes. Process ID 0 is the caller.
    filter.add_syscall_if(libc::SYS_prlimit64, Condition::NotEqual { index: 0, value: 0 });
    // The attributes that `chattr` sets.
    for value in [FS_IOC_SETFLAGS, FS_IOC_FSSETXATTR] {
        filter.add_syscall_if(libc::SYS_ioctl, Condition::Equal { index: 1, value });
    }
    // Access mode 3 opens a file for `ioctl` only, so Landlock has no right to check.
    add_open_flags(&mut filter, ACCESS_MODE_MASK, ACCESS_MODE_MASK);
    add_datagram_socket_pairs(&mut filter);

    if abi < ABI::V3 {
        // The other ways to truncate a file need it open for writing, which Landlock checks.
        filter.add_syscalls(&[libc::SYS_truncate]);
        let mask = ACCESS_MODE_MASK | libc::O_TRUNC;
        add_open_flags(&mut filter, mask, libc::O_RDONLY | libc::O_TRUNC);
    }
    filter.install(libc::EPERM)
}

/// Denies signals to every process but `process_id`. From ABI 6, Landlock does this.
pub fn deny_signals_to_others(process_id: u32) -> Result<(), SandboxUnavailable> {
    let mut filter = Filter::default();
    for syscall in [
        libc::SYS_kill,
        libc::SYS_tkill,
        libc::SYS_tgkill,
        libc::SYS_rt_sigqueueinfo,
        libc::SYS_rt_tgsigqueueinfo,
    ] {
        filter.add_syscall_if(syscall, Condition::NotEqual { index: 0, value: process_id });
    }
    filter.add_syscalls(&[libc::SYS_pidfd_send_signal]);
    // These choose the process that receives SIGIO and SIGURG for a file descriptor.
    for value in [F_SETOWN, F_SETOWN_EX] {
        filter.add_syscall_if(libc::SYS_fcntl, Condition::Equal { index: 1, value });
    }
    for value in [FIOSETOWN, SIOCSPGRP] {
        filter.add_syscall_if(libc::SYS_ioctl, Condition::Equal { index: 1, value });
    }
    filter.install(libc::EPERM)
}

/// Makes calls that would leave the process group or the core appear to succeed, without effect.
pub fn lock_group_and_affinity(group_id: u32) -> Result<(), SandboxUnavailable> {
    let mut filter = Filter::default();
    filter.add_syscalls(&[libc::SYS_setsid, libc::SYS_sched_setaffinity]);
    filter.add_syscall_if(libc::SYS_setpgid, Condition::NotEqual { index: 1, value: group_id });
    filter.install(0)
}

/// A datagram socket can send to any address, even as one of a pair. Stream and sequenced-packet
/// pairs, which asyncio and libuv need, stay connected to each other.
fn add_datagram_socket_pairs(filter: &mut Filter) {
    let other_domain = Condition::NotEqual { index: 0, value: libc::AF_UNIX.cast_unsigned() };
    filter.add_syscall_if(libc::SYS_socketpair, other_domain);
    // In the Unix domain, SOCK_RAW is a synonym of SOCK_DGRAM.
    for socket_type in [libc::SOCK_DGRAM, libc::SOCK_RAW] {
        filter.add_syscall_if(libc::SYS_socketpair, match_bits(1, SOCKET_TYPE_MASK, socket_type));
    }
}

/// Intercepts the calls that open a file with `flags & mask == value`.
fn add_open_flags(filter: &mut Filter, mask: c_int, value: c_int) {
    filter.add_syscall_if(libc::SYS_openat, match_bits(2, mask, value));
    #[cfg(target_arch = "x86_64")]
    filter.add_syscall_if(libc::SYS_open, match_bits(1, mask, value));
}

fn match_bits(index: u8, mask: c_int, value: c_int) -> Condition {
    Condition::MaskedEqual { index, mask: mask.cast_unsigned(), value: value.cast_unsigned() }
}
