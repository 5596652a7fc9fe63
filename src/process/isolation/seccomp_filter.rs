//! Compiles and installs seccomp filters that make selected system calls return an error number.

use std::collections::BTreeMap;

use libc::{c_int, c_long};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, sock_filter,
};

use crate::process::SandboxUnavailable;

/// Set in the system call numbers of the x32 ABI, which some x86-64 kernels also accept.
const X32_SYSCALL_BIT: u32 = 0x4000_0000;

/// A test on the low 32 bits of a system call's argument. `index` starts at 0.
#[derive(Clone, Copy)]
pub enum Condition {
    Equal { index: u8, value: u32 },
    NotEqual { index: u8, value: u32 },
    MaskedEqual { index: u8, mask: u32, value: u32 },
}

/// A set of system calls to intercept.
#[derive(Default)]
pub struct Filter {
    /// A call is intercepted if any of its conditions holds, or if it has none.
    conditions_by_syscall: BTreeMap<c_long, Vec<Condition>>,
}

impl Filter {
    pub fn add_syscalls(&mut self, syscalls: &[c_long]) {
        for &syscall in syscalls {
            self.conditions_by_syscall.insert(syscall, Vec::new());
        }
    }

    pub fn add_syscall_if(&mut self, syscall: c_long, condition: Condition) {
        self.conditions_by_syscall.entry(syscall).or_default().push(condition);
    }

    /// Makes the intercepted calls of this thread and its future children return `errno` without
    /// running. With an `errno` of 0 they appear to succeed.
    pub fn install(&self, errno: c_int) -> Result<(), SandboxUnavailable> {
        self.compile(errno)
            .and_then(|program| seccompiler::apply_filter(&program))
            .map_err(|error| SandboxUnavailable::Seccomp(error.to_string()))
    }

    fn compile(&self, errno: c_int) -> Result<BpfProgram, seccompiler::Error> {
        let mut rules_by_syscall = BTreeMap::new();
        for (&syscall, conditions) in &self.conditions_by_syscall {
            let rules = conditions.iter().copied().map(build_rule).collect::<Result<_, _>>()?;
            rules_by_syscall.insert(syscall, rules);
        }
        let action = SeccompAction::Errno(errno.cast_unsigned());
        let architecture = std::env::consts::ARCH.try_into()?;
        let filter =
            SeccompFilter::new(rules_by_syscall, SeccompAction::Allow, action, architecture)?;

        let mut program = build_x32_guard();
        program.extend(BpfProgram::try_from(filter)?);
        Ok(program)
    }
}

fn build_rule(condition: Condition) -> Result<SeccompRule, seccompiler::BackendError> {
    let (index, operator, value) = match condition {
        Condition::Equal { index, value } => (index, SeccompCmpOp::Eq, value),
        Condition::NotEqual { index, value } => (index, SeccompCmpOp::Ne, value),
        Condition::MaskedEqual { index, mask, value } => {
            (index, SeccompCmpOp::MaskedEq(mask.into()), value)
        }
    };
    let condition = SeccompCondition::new(index, SeccompCmpArgLen::Dword, operator, value.into())?;
    SeccompRule::new(vec![condition])
}

/// Rejects all x32 calls. They pass `seccompiler`'s architecture check, but have other numbers,
/// so they would bypass the filter.
fn build_x32_guard() -> BpfProgram {
    const SYSCALL_NUMBER_OFFSET: u32 = 0;
    let build_instruction = |code: u32, operand: u32, skip_if_false: u8| sock_filter {
        code: code as u16,
        jt: 0,
        jf: skip_if_false,
        k: operand,
    };
    let return_enosys = libc::SECCOMP_RET_ERRNO | libc::ENOSYS.cast_unsigned();
    vec![
        build_instruction(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, SYSCALL_NUMBER_OFFSET, 0),
        build_instruction(libc::BPF_JMP | libc::BPF_JGE | libc::BPF_K, X32_SYSCALL_BIT, 1),
        build_instruction(libc::BPF_RET | libc::BPF_K, return_enosys, 0),
    ]
}
