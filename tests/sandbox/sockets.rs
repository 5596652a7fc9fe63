//! Access to sockets.

use std::net::TcpListener;
use std::os::unix::net::{UnixDatagram, UnixListener};

use crate::common::TestDirectory;
use crate::probe::{assert_allowed, assert_denied};

#[test]
fn allows_connected_socket_pairs() {
    for socket_type in ["SOCK_STREAM", "SOCK_SEQPACKET"] {
        let expression = format!(
            "do {{ socketpair my $left, my $right, AF_UNIX, {socket_type}, 0; syswrite $left, 'x' }}"
        );
        assert_allowed(&TestDirectory::new(), &expression);
    }
}

#[test]
fn denies_tcp_connection() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let expression = format!("require IO::Socket::INET and IO::Socket::INET->new('{address}')");
    assert_denied(&TestDirectory::new(), &expression);
}

#[test]
fn denies_unix_stream_connection() {
    let directory = TestDirectory::new();
    let _listener = UnixListener::bind(directory.join_path("socket")).unwrap();
    assert_denied(
        &directory,
        r#"require IO::Socket::UNIX and IO::Socket::UNIX->new("$directory/socket")"#,
    );
}

#[test]
fn denies_sending_datagram_from_socket_pair() {
    let directory = TestDirectory::new();
    let _receiver = UnixDatagram::bind(directory.join_path("socket")).unwrap();
    for socket_type in ["SOCK_DGRAM", "SOCK_RAW", "SOCK_DGRAM | Socket::SOCK_NONBLOCK()"] {
        let expression = format!(
            r#"do {{
                socketpair my $left, my $right, AF_UNIX, {socket_type}, 0;
                send $left, 'x', 0, pack_sockaddr_un("$directory/socket")
            }}"#
        );
        assert_denied(&directory, &expression);
    }
}
