// Marks the document with `data-busy` while the page is waiting for work to finish. The browser tests wait for this.

let running = 0;

/** Run an asynchronous job, and return its result. */
export async function whileBusy(job) {
  running++;
  document.documentElement.toggleAttribute("data-busy", true);
  try {
    return await job();
  } finally {
    running--;
    document.documentElement.toggleAttribute("data-busy", running > 0);
  }
}
