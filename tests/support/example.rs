//! Runs an example as a user does.

use std::{
    ffi::OsStr,
    io::Write,
    process::{Child, Command, Stdio},
};

/// The exit status, the output and the errors.
pub type Outcome = (i32, String, String);

pub fn start(name: &str, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Child {
    Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--profile", "test", "--features", "std", "--example", name, "--"])
        .args(arguments)
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

pub fn finish(mut child: Child, input: &str) -> Outcome {
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}
