//! Progress bars. They are drawn on standard error, and only if that is a terminal.

use std::io::{self, IsTerminal};
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};

use super::failure::complain;
use crate::rules::{CancelToken, message};

/// The status with which a shell reports an interrupted command.
const INTERRUPTED: i32 = 130;

fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}

/// A bar for a known number of steps.
pub(super) fn counted(steps: u64) -> ProgressBar {
    let left = message!("cli-time-left", time = "{eta}");
    let template = format!("{{wide_bar}} {{pos}}/{{len}}, {left}");
    styled(ProgressBar::new(steps), &template)
}

/// A line that shows how the search behind `cancel` is going. Ctrl-C clears it and ends the program.
pub(super) fn searching(cancel: &CancelToken) -> ProgressBar {
    let bar = styled(ProgressBar::no_length(), "{msg}");
    let interrupted = bar.clone();
    // Without the handler, Ctrl-C still ends the program, only less tidily.
    let _ = ctrlc::set_handler(move || {
        interrupted.finish_and_clear();
        let _no_half_written_line = io::stdout().lock();
        complain(message!("cli-stopped"));
        std::process::exit(INTERRUPTED);
    });
    if io::stderr().is_terminal() {
        let (bar, cancel) = (bar.clone(), cancel.clone());
        std::thread::spawn(move || follow(&bar, &cancel));
    }
    bar
}

fn follow(bar: &ProgressBar, cancel: &CancelToken) {
    let mut seen = 0;
    while !bar.is_finished() {
        std::thread::sleep(Duration::from_millis(500));
        let nodes = cancel.nodes();
        let share = Some(cancel.progress()).filter(|&share| share > 0.0);
        let percent = share.map(|share| (share * 100.0).round() as u8);
        let positions = HumanCount(nodes).to_string();
        bar.set_message(match std::mem::replace(&mut seen, nodes) {
            before if before == nodes => String::new(),
            _ => message!("cli-searched", positions, percent).into(),
        });
    }
}
