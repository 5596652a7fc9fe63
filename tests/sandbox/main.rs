//! What a sandboxed entry can and cannot do, at every Landlock ABI version.
//!
//! Each test targets only files, sockets and processes that it creates.

#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;

mod availability;
mod background;
mod cleanup;
mod files;
mod limits;
mod probe;
mod runtimes;
mod signals;
mod sockets;
