// Marks the document with `data-busy` while the page is waiting for work to finish. The browser tests wait for this.

const running = new Set<Promise<unknown>>();

export async function whileBusy<T>(work: Promise<T>) {
  running.add(work);
  document.documentElement.toggleAttribute("data-busy", true);
  try {
    return await work;
  } finally {
    running.delete(work);
    // The work may lead to more, which starts once the page has been drawn again.
    setTimeout(() => document.documentElement.toggleAttribute("data-busy", running.size > 0));
  }
}
