//! Copying the files of an archive or of a student's directory to a temporary directory.
//!
//! Links and hidden files are excluded. So is the README, which has its author's address.

use std::cell::Cell;
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Component, Path, PathBuf};

use bytesize::ByteSize;
use flate2::read::MultiGzDecoder;
use itertools::Itertools;

use super::format::{ArchiveFormat, get_file_stem, split_words};
use crate::runner::Language;

const MAX_TOTAL_SIZE: ByteSize = ByteSize::mib(32);
const MAX_FILE_COUNT: usize = 1000;
const MAX_PATH_DEPTH: usize = 32;
/// Bounds the time that is spent on reading past the members that are excluded.
const MAX_ARCHIVE_SIZE: ByteSize = ByteSize::gib(1);
/// The tar reader holds a member's headers in memory.
const MAX_TAR_HEADER_BYTES: u64 = 1 << 20;

/// Directories that an archiver, an interpreter or a package manager generates.
const GENERATED_NAMES: [&str; 3] = ["__macosx", "__pycache__", "node_modules"];
/// Files that mark their directory as a build cache or a Python virtual environment.
const GENERATED_DIRECTORY_MARKERS: [&str; 2] = ["CACHEDIR.TAG", "pyvenv.cfg"];

#[derive(Debug, thiserror::Error)]
pub enum ExtractionError {
    #[error("it has over {MAX_FILE_COUNT} files")]
    TooManyFiles,
    #[error("its files total over {0}")]
    TooLarge(ByteSize),
    #[error("a path in it has over {MAX_PATH_DEPTH} components")]
    PathTooDeep,
    #[error("a path in it leads out of the archive")]
    PathTraversal,
    /// The message of the tar library would quote the damaged bytes, which may be the README's.
    #[error("it is damaged, or not in the format that its extension names")]
    DamagedTar,
    #[error(transparent)]
    Zip(#[from] zip::result::ZipError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Writes files to one directory, within the limits on their count and total size.
pub struct Extractor<'a> {
    output_directory: &'a Path,
    /// The files written, as absolute paths.
    pub paths: Vec<PathBuf>,
    total_bytes: u64,
}

impl<'a> Extractor<'a> {
    pub fn new(output_directory: &'a Path) -> Self {
        Self { output_directory, paths: Vec::new(), total_bytes: 0 }
    }

    pub fn extract_archive(
        &mut self,
        path: &Path,
        format: ArchiveFormat,
    ) -> Result<(), ExtractionError> {
        // A marker may follow the other members of its directory, so the archive is read twice.
        let mut generated_directories = HashSet::new();
        visit_members(path, format, &mut |name, _content| {
            let is_marker = GENERATED_DIRECTORY_MARKERS.iter().any(|marker| name.ends_with(marker));
            if is_marker
                && let Some(directory) = name.parent()
                && directory.file_name().is_some()
            {
                generated_directories.insert(directory.to_owned());
            }
            if generated_directories.len() > MAX_FILE_COUNT {
                return Err(ExtractionError::TooManyFiles);
            }
            Ok(())
        })?;
        visit_members(path, format, &mut |name, content| {
            if name.ancestors().any(|directory| generated_directories.contains(directory)) {
                return Ok(());
            }
            self.write_file(name, content)
        })
    }

    pub fn copy_directory(&mut self, directory: &Path) -> Result<(), ExtractionError> {
        for name in list_files(directory)? {
            self.write_file(&name, &mut File::open(directory.join(&name))?)?;
        }
        Ok(())
    }

    fn write_file(&mut self, name: &Path, content: &mut dyn Read) -> Result<(), ExtractionError> {
        let mut path = self.output_directory.to_owned();
        for component in name.components() {
            match component {
                Component::CurDir => {}
                Component::Normal(name) if is_excluded(&name.to_string_lossy()) => return Ok(()),
                Component::Normal(name) => path.push(name),
                _ => return Err(ExtractionError::PathTraversal),
            }
        }
        if name.components().count() > MAX_PATH_DEPTH {
            return Err(ExtractionError::PathTooDeep);
        }
        if self.paths.len() == MAX_FILE_COUNT {
            return Err(ExtractionError::TooManyFiles);
        }

        fs::create_dir_all(path.parent().unwrap_or(self.output_directory))?;
        let mut options = File::options();
        // Archives often lose the execute permission.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o700);
        let mut file = options.write(true).create(true).truncate(true).open(&path)?;
        let remaining_bytes = MAX_TOTAL_SIZE.as_u64() - self.total_bytes;
        self.total_bytes += io::copy(&mut content.take(remaining_bytes + 1), &mut file)?;
        if self.total_bytes > MAX_TOTAL_SIZE.as_u64() {
            return Err(ExtractionError::TooLarge(MAX_TOTAL_SIZE));
        }
        self.paths.push(path);
        Ok(())
    }
}

/// Receives the name and the content of each regular file in an archive.
type MemberVisitor<'a> = dyn FnMut(&Path, &mut dyn Read) -> Result<(), ExtractionError> + 'a;

fn visit_members(
    path: &Path,
    format: ArchiveFormat,
    visit: &mut MemberVisitor,
) -> Result<(), ExtractionError> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_ARCHIVE_SIZE.as_u64() {
        return Err(ExtractionError::TooLarge(MAX_ARCHIVE_SIZE));
    }
    let mut reader = BufReader::new(file);
    match format {
        ArchiveFormat::Zip => visit_zip_members(reader, visit),
        ArchiveFormat::Tar => visit_tar_members(&mut reader, visit),
        ArchiveFormat::TarGz => visit_tar_members(&mut MultiGzDecoder::new(reader), visit),
    }
}

fn visit_zip_members(
    reader: BufReader<File>,
    visit: &mut MemberVisitor,
) -> Result<(), ExtractionError> {
    let mut archive = zip::ZipArchive::new(reader)?;
    for index in 0..archive.len() {
        let mut member = archive.by_index(index)?;
        if member.is_file() {
            let name = member.name()?.replace('\\', "/");
            visit(Path::new(&name), &mut member)?;
        }
    }
    Ok(())
}

fn visit_tar_members(
    stream: &mut dyn Read,
    visit: &mut MemberVisitor,
) -> Result<(), ExtractionError> {
    let remaining_bytes = Cell::new(MAX_TAR_HEADER_BYTES);
    let mut archive =
        tar::Archive::new(LimitedReader { stream, remaining_bytes: &remaining_bytes });
    let mut stream_bytes = 0_u64;
    for member in archive.entries()? {
        let mut member = member.map_err(|_| ExtractionError::DamagedTar)?;
        stream_bytes = stream_bytes.max(member.raw_file_position().saturating_add(member.size()));
        if stream_bytes > MAX_ARCHIVE_SIZE.as_u64() {
            return Err(ExtractionError::TooLarge(MAX_ARCHIVE_SIZE));
        }
        remaining_bytes.set(member.size() + MAX_TAR_HEADER_BYTES);
        if member.header().entry_type().is_file() {
            let name = member.path()?.into_owned();
            visit(&name, &mut member)?;
        }
        // Leaves only the allowance for the headers of the next member.
        io::copy(&mut member, &mut io::sink())?;
    }
    Ok(())
}

/// Like [`io::Take`], but the limit can change while the tar library owns the reader.
struct LimitedReader<'a> {
    stream: &'a mut dyn Read,
    remaining_bytes: &'a Cell<u64>,
}

impl Read for LimitedReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.remaining_bytes.get() == 0 {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let byte_count = self.stream.take(self.remaining_bytes.get()).read(buffer)?;
        self.remaining_bytes.update(|remaining_bytes| remaining_bytes - byte_count as u64);
        Ok(byte_count)
    }
}

/// Lists the regular files under `directory` that are not excluded, as sorted relative paths.
pub fn list_files(directory: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    let mut subdirectories = vec![PathBuf::new()];
    while let Some(subdirectory) = subdirectories.pop() {
        for child in fs::read_dir(directory.join(&subdirectory))? {
            let child = child?;
            let file_type = child.file_type()?;
            let is_generated = |marker| child.path().join(marker).exists();
            if is_excluded(&child.file_name().to_string_lossy()) {
                continue;
            } else if file_type.is_file() {
                files.push(subdirectory.join(child.file_name()));
            } else if file_type.is_dir() && !GENERATED_DIRECTORY_MARKERS.iter().any(is_generated) {
                subdirectories.push(subdirectory.join(child.file_name()));
            }
        }
    }
    files.sort();
    Ok(files)
}

fn is_excluded(name: &str) -> bool {
    name.starts_with('.')
        || GENERATED_NAMES.contains(&name.to_lowercase().as_str())
        || is_readme(name)
}

fn is_readme(name: &str) -> bool {
    // A source file may mention the README, as `readme_solution.py` does.
    let path = Path::new(name);
    if Language::from_extension(path).is_some() {
        return get_file_stem(path).eq_ignore_ascii_case("readme");
    }
    let words = split_words(name);
    words.iter().any(|word| word.ends_with("readme"))
        || words.iter().tuple_windows().any(|(first, second)| first == "read" && second == "me")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn recognizes_readme_by_whole_words() {
        for name in
            ["README", "ReadMe.txt", "read_me.md", "READ.ME", "smith-readme2", "joreadme.txt"]
        {
            assert!(is_readme(name), "{name}");
        }
        for name in ["spread_memo.py", "read_memory.c", "thread_metrics.txt", "readme_solution.py"]
        {
            assert!(!is_readme(name), "{name}");
        }
    }
}
