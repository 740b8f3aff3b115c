//! Runs the program as a user would, in a home folder of its own.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use tempfile::TempDir;

/// What a run printed, and how it ended.
#[derive(Debug)]
pub struct Run {
    pub out: String,
    pub err: String,
    pub status: i32,
}

impl Run {
    pub fn lines(&self) -> Vec<&str> {
        self.out.lines().collect()
    }
}

/// A home folder that several runs can share.
pub struct Home(pub TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// The program with these arguments, and with no display.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_noughts"));
        command.args(args).env("NOUGHTS_HOME", self.0.path());
        command.env("TZ", "UTC0");
        for name in [
            "DISPLAY",
            "WAYLAND_DISPLAY",
            "WAYLAND_SOCKET",
            "CLICOLOR_FORCE",
        ] {
            command.env_remove(name);
        }
        command
    }

    pub fn run_args(&self, args: &[&str], input: impl AsRef<[u8]>) -> Run {
        let mut command = assert_cmd::Command::from_std(self.command(args));
        let output = command.write_stdin(input.as_ref()).output().unwrap();
        Run {
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
            status: output.status.code().unwrap(),
        }
    }

    /// Runs with arguments that spaces separate.
    pub fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Run {
        self.run_args(&args.split_whitespace().collect::<Vec<_>>(), input)
    }
}

/// Runs once in a fresh home folder.
pub fn run(args: &str, input: impl AsRef<[u8]>) -> Run {
    Home::new().run(args, input)
}

/// Sends `solve` each question only once it has answered the last. One answer must be `error`.
pub fn converse(game: &str, talk: &[(&str, &str)]) {
    let home = Home::new();
    let mut command = home.command(&["solve", game]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::null()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for &(question, answer) in talk {
        input.write_all(question.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

/// The points that `stronger` takes from `weaker`, as a share, over `games` from each seat.
pub fn share_of_points(game: &str, stronger: &str, weaker: &str, games: u32) -> f64 {
    let counts = |first, second| -> Vec<f64> {
        let args =
            format!("simulate {game} --games {games} --first {first} --second {second} --seed 1");
        run(&args, "")
            .out
            .split_whitespace()
            .filter_map(|word| word.parse().ok())
            .collect()
    };
    let (starting, following) = (counts(stronger, weaker), counts(weaker, stronger));
    (starting[0] + following[1] + (starting[2] + following[2]) / 2.0) / f64::from(2 * games)
}
