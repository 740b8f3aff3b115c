//! A job on a web worker, which runs another instance of this program. Jobs and replies go as JSON.

use std::cell::RefCell;
use std::time::Duration;

use wasm_bindgen::prelude::*;

use super::Waker;
use crate::rules::CancelToken;
use crate::table::{Answer, Job, Question, Reply};

/// A browser may be on a slow phone, where the nodes of a move would take many seconds.
const LONGEST_THOUGHT: Duration = Duration::from_millis(1500);

// The page's side is `assets/web/thinking.js`, and the worker's `assets/web/worker.js`.
#[wasm_bindgen(js_namespace = noughts)]
extern "C" {
    #[wasm_bindgen(js_name = startJob)]
    fn start_job(job: &str) -> u32;
    #[wasm_bindgen(js_name = takeReply)]
    fn take_reply(ticket: u32) -> Option<String>;
    #[wasm_bindgen(js_name = endJob)]
    fn end_job(ticket: u32);
    #[wasm_bindgen(js_name = postReply)]
    fn post_reply(reply: &str, more: bool);
}

thread_local! {
    static WAKE: RefCell<Option<Waker>> = const { RefCell::new(None) };
}

/// A job under way. Dropping it stops the work.
pub(crate) struct RunningJob(u32);

impl RunningJob {
    pub(crate) fn start(job: Job, wake: Waker) -> Self {
        WAKE.set(Some(wake));
        Self(start_job(&serde_json::to_string(&job).unwrap_or_default()))
    }

    /// The next reply, if one is ready.
    pub(crate) fn poll(&mut self) -> Option<Reply> {
        serde_json::from_str(&take_reply(self.0)?).ok()
    }
}

impl Drop for RunningJob {
    fn drop(&mut self) {
        end_job(self.0);
    }
}

/// The page calls this when a reply has come.
#[wasm_bindgen]
pub fn wake() {
    WAKE.with_borrow(|wake| wake.iter().for_each(|wake| wake()));
}

/// A worker calls this with each job.
#[wasm_bindgen]
pub fn work(job: &str) -> Result<(), JsError> {
    let job: Job = serde_json::from_str(job)?;
    let cancel = match job.question {
        Question::Move(_) => CancelToken::allowing(LONGEST_THOUGHT),
        _ => CancelToken::default(),
    };
    job.run(&cancel, &mut |reply| {
        let more = matches!(reply.answer, Answer::Progress(_));
        post_reply(&serde_json::to_string(&reply).unwrap_or_default(), more);
    });
    Ok(())
}
