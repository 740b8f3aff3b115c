// Runs the game's searches on workers, so that they never hold up the page.

/**
 * @typedef {object} Job
 * @property {Worker | null} worker Null once the work is done.
 * @property {string[]} replies
 */

/** A copy of the worker's script in memory, so that a new worker needs no network. */
export async function workerScript() {
  const read = async (/** @type {string} */ file) => {
    const response = await fetch(file);
    if (!response.ok) throw new Error(`the download failed (${response.status}).`);
    return response.text();
  };
  const keep = (/** @type {string} */ text) =>
    URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
  const [worker, bindings] = await Promise.all([read("worker.js"), read("noughts.js")]);
  return keep(worker.replace("./noughts.js", keep(bindings)));
}

/**
 * @param {string} script
 * @param {WebAssembly.Module} module
 * @param {() => void} wake Tells the game that a reply has come.
 * @param {(cause: string) => void} fail
 */
export function thinkingOnWorkers(script, module, wake, fail) {
  /** @type {Map<number, Job>} */
  const jobs = new Map();
  /** Workers that have finished. Each keeps its tables, which speed up its next search. */
  const idle = [hire()];
  let lastTicket = 0;

  function hire() {
    const worker = new Worker(script, { type: "module" });
    worker.onerror = (event) => fail(event.message ?? "a worker did not start.");
    worker.postMessage(module);
    return worker;
  }

  return {
    /** @param {string} text */
    startJob(text) {
      const worker = idle.pop() ?? hire();
      /** @type {Job} */
      const job = { worker, replies: [] };
      worker.onmessage = (
        /** @type {MessageEvent<[string, boolean]>} */ { data: [reply, more] },
      ) => {
        job.replies.push(reply);
        if (!more) {
          job.worker = null;
          idle.push(worker);
        }
        wake();
      };
      worker.postMessage(text);
      jobs.set(++lastTicket, job);
      return lastTicket;
    },

    /** @param {number} ticket */
    takeReply: (ticket) => jobs.get(ticket)?.replies.shift(),

    /**
     * A worker that is searching hears no message, so it can only be ended.
     *
     * @param {number} ticket
     */
    endJob(ticket) {
      const worker = jobs.get(ticket)?.worker;
      jobs.delete(ticket);
      if (worker) {
        worker.onmessage = null;
        worker.terminate();
      }
    },
  };
}
