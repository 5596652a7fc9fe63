//! The destination of an option such as `--log`: a file that is replaced atomically, or a stream.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

const BUFFER_BYTES: usize = 64 * 1024;
/// The limit of Linux, beyond which a chain of symbolic links is taken for a loop.
const MAX_LINK_COUNT: usize = 40;

pub struct OutputFile {
    /// As the user wrote it.
    path: PathBuf,
    destination: Destination,
}

enum Destination {
    /// Reopening it by a path would give a second file offset, and writes would overlap.
    Stdout,
    /// As `Stdout`. Only on Unix can a path be recognized as stderr.
    #[cfg(unix)]
    Stderr,
    /// A device, a pipe or another inherited descriptor, opened for appending.
    Stream(File),
    /// The absolute path of a regular file, which need not exist.
    RegularFile(PathBuf),
}

impl OutputFile {
    /// Checks that `path` is writable, and changes nothing. `-` is stdout.
    pub fn from_argument(path: &Path) -> Result<Self> {
        Self::new(path, find_destination(path))
    }

    /// For a path that the program chose: a link there is replaced, and not followed.
    pub fn from_generated_path(path: &Path) -> Result<Self> {
        Self::new(path, check_regular_file(path))
    }

    fn new(path: &Path, destination: io::Result<Destination>) -> Result<Self> {
        let destination = destination.with_context(|| format_write_error(path))?;
        Ok(Self { path: path.to_owned(), destination })
    }

    pub fn get_path(&self) -> &Path {
        &self.path
    }

    /// Returns the absolute path that writing replaces, or `None` for a stream.
    pub fn get_replaced_path(&self) -> Option<&Path> {
        match &self.destination {
            Destination::RegularFile(path) => Some(path),
            _ => None,
        }
    }

    pub fn is_stdout(&self) -> bool {
        matches!(self.destination, Destination::Stdout)
    }

    pub fn write_content(
        &self,
        write: &mut dyn FnMut(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        let mut write_buffered = |writer: &mut dyn Write| {
            let mut writer = BufWriter::with_capacity(BUFFER_BYTES, writer);
            write(&mut writer)?;
            writer.flush()
        };
        let result = match &self.destination {
            Destination::Stdout => match write_buffered(&mut io::stdout()) {
                // As for all output on stdout, a closed pipe is not an error.
                Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
                result => result,
            },
            #[cfg(unix)]
            Destination::Stderr => write_buffered(&mut io::stderr()),
            Destination::Stream(file) => write_buffered(&mut &*file),
            Destination::RegularFile(path) => replace_file(path, &mut write_buffered),
        };
        result.with_context(|| format_write_error(&self.path))
    }
}

fn format_write_error(path: &Path) -> String {
    format!("cannot write '{}'", path.display())
}

fn find_destination(path: &Path) -> io::Result<Destination> {
    if path == Path::new("-") {
        return Ok(Destination::Stdout);
    }
    if let Some(destination) = find_standard_stream(path) {
        return Ok(destination);
    }
    let target = follow_links(path)?;
    let is_special = fs::metadata(path).is_ok_and(|metadata| !metadata.is_file());
    // A directory, or a path with a trailing slash, fails to open with the system's own message.
    if is_special || is_descriptor_path(&target) || path.to_string_lossy().ends_with('/') {
        return Ok(Destination::Stream(File::options().append(true).open(path)?));
    }
    check_regular_file(&target)
}

/// Follows symbolic links, even to a missing file, but stops at a descriptor such as `/dev/fd/3`.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = canonicalize_parent(path)?;
    for _ in 0..MAX_LINK_COUNT {
        if !path.is_symlink() || is_descriptor_path(&path) {
            return Ok(path);
        }
        let directory = path.parent().unwrap_or(&path);
        path = canonicalize_parent(&directory.join(fs::read_link(&path)?))?;
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

fn canonicalize_parent(path: &Path) -> io::Result<PathBuf> {
    let path = path::absolute(path)?;
    match (path.parent(), path.file_name()) {
        (Some(parent), Some(file_name)) => Ok(parent.canonicalize()?.join(file_name)),
        _ => Ok(path),
    }
}

/// The parent of `path` must be canonical: `/proc/PID/fd` on Linux, and `/dev/fd` on macOS.
fn is_descriptor_path(path: &Path) -> bool {
    let is_system_path = path.starts_with("/proc") || path.starts_with("/dev/fd");
    is_system_path && path.parent().is_some_and(|parent| parent.ends_with("fd"))
}

fn check_regular_file(path: &Path) -> io::Result<Destination> {
    let path = canonicalize_parent(path)?;
    if path.exists() && !path.is_symlink() {
        // A rename would replace even a read-only file.
        File::options().append(true).open(&path)?;
    }
    create_temp_file(&path)?;
    Ok(Destination::RegularFile(path))
}

fn replace_file(
    path: &Path,
    write: &mut dyn FnMut(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut temp_file = create_temp_file(path)?;
    if let Some(metadata) = fs::symlink_metadata(path).ok().filter(Metadata::is_file) {
        temp_file.as_file().set_permissions(metadata.permissions())?;
    }
    write(temp_file.as_file_mut())?;
    temp_file.persist(path)?;
    Ok(())
}

/// It is beside `path`, so that the rename is atomic, and has the permissions of any new file.
fn create_temp_file(path: &Path) -> io::Result<NamedTempFile> {
    let directory = path.parent().unwrap_or(path);
    tempfile::Builder::new().make_in(directory, |temp_path| File::create_new(temp_path))
}

cfg_select! {
    unix => {
        use std::os::fd::{AsFd, BorrowedFd};
        use std::os::unix::fs::MetadataExt;

        /// Is equal for all paths to one file, through symbolic or hard links.
        #[derive(PartialEq, Eq, Hash)]
        pub struct FileId {
            device: u64,
            inode: u64,
        }

        impl FileId {
            /// Returns `None` if the file does not exist.
            pub fn from_path(path: &Path) -> Option<Self> {
                fs::metadata(path).ok().map(Self::from_metadata)
            }

            fn from_descriptor(descriptor: BorrowedFd) -> Option<Self> {
                let file = File::from(descriptor.try_clone_to_owned().ok()?);
                file.metadata().ok().map(Self::from_metadata)
            }

            fn from_metadata(metadata: Metadata) -> Self {
                Self { device: metadata.dev(), inode: metadata.ino() }
            }
        }

        fn find_standard_stream(path: &Path) -> Option<Destination> {
            let file_id = Some(FileId::from_path(path)?);
            if file_id == FileId::from_descriptor(io::stdout().as_fd()) {
                return Some(Destination::Stdout);
            }
            (file_id == FileId::from_descriptor(io::stderr().as_fd())).then_some(Destination::Stderr)
        }
    }
    _ => {
        /// Is equal for all paths to one file through symbolic links.
        #[derive(PartialEq, Eq, Hash)]
        pub struct FileId(PathBuf);

        impl FileId {
            /// Returns `None` if the file does not exist.
            pub fn from_path(path: &Path) -> Option<Self> {
                path.canonicalize().ok().map(Self)
            }
        }

        fn find_standard_stream(_path: &Path) -> Option<Destination> {
            None
        }
    }
}
