// Does one job at a time. The first message is the compiled game; each later one is a job.

import { initSync, work } from "./noughts.js";

Object.assign(globalThis, {
  noughts: {
    /**
     * @param {string} reply
     * @param {boolean} more Whether another reply will follow.
     */
    postReply: (reply, more) => postMessage([reply, more]),
    /** @param {string} cause */
    fail(cause) {
      throw new Error(cause);
    },
  },
});

addEventListener("message", (/** @type {MessageEvent<WebAssembly.Module | string>} */ { data }) => {
  if (typeof data === "string") work(data);
  else initSync({ module: data });
});
