//! Why a submission has no scratch copy to build.

use std::io::{self, ErrorKind};

pub enum UnpackError {
    /// The submission's own fault, with the reason.
    Refused(String),
    /// It was copied, and holds nothing to run.
    NoProgram(String),
    /// Ours, such as a full disk.
    Trouble(io::Error),
}

impl From<io::Error> for UnpackError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull
            | ErrorKind::QuotaExceeded
            | ErrorKind::FileTooLarge
            | ErrorKind::ReadOnlyFilesystem
            | ErrorKind::PermissionDenied
            | ErrorKind::OutOfMemory => Self::Trouble(error),
            _ => Self::Refused(format!("it could not be unpacked: {error}")),
        }
    }
}

impl From<walkdir::Error> for UnpackError {
    fn from(error: walkdir::Error) -> Self {
        io::Error::new(error.io_error().map_or(ErrorKind::Other, io::Error::kind), error.to_string()).into()
    }
}

impl From<zip::result::ZipError> for UnpackError {
    fn from(error: zip::result::ZipError) -> Self {
        use zip::result::ZipError::{CompressionMethodNotSupported, UnsupportedArchive};
        Self::Refused(match error {
            UnsupportedArchive(_) | CompressionMethodNotSupported(_) => format!("its zip cannot be opened: {error}"),
            _ => format!("its zip is broken: {error}"),
        })
    }
}

impl UnpackError {
    /// A folder of the scratch copy, which we made ourselves, cannot be listed.
    pub fn unlisted(error: walkdir::Error) -> Self {
        Self::Trouble(io::Error::other(error))
    }

    /// For a submission that has been unpacked before, so that any failure is our trouble.
    pub fn into_error(self) -> anyhow::Error {
        match self {
            Self::Trouble(error) => error.into(),
            Self::Refused(reason) | Self::NoProgram(reason) => anyhow::Error::msg(reason),
        }
    }
}
