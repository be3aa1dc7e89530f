//! Tests through the real binary, with a file for each feature.

mod init;
mod support;
