// Python, on Pyodide. The first message names the files to start from, and each later one is a call.

const address = (name) => new URL(`../${name}`, import.meta.url).href;

/** Download the files with a count of the bytes. Pyodide then finds its own in the browser's cache. */
async function download(sizes) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
  let done = 0;
  const fetchAll = async (name) => {
    const response = await fetch(address(name));
    if (!response.ok || !response.body) throw new Error(`${name}: status ${response.status}`);
    const reader = response.body.getReader();
    for (let part = await reader.read(); part.value; part = await reader.read()) {
      done += part.value.length;
      postMessage({ progress: (0.7 * done) / total });
    }
  };
  await Promise.all(Object.keys(sizes).map(fetchAll));
}

async function start({ engine, numpy }) {
  await download(engine);
  const named = (ending) => address(Object.keys(engine).find((name) => name.endsWith(ending)));
  const { loadPyodide } = await import(named("pyodide.mjs"));
  const python = await loadPyodide();
  postMessage({ progress: 0.85 });
  python.unpackArchive(await (await fetch(named("kbscore.zip"))).arrayBuffer(), "zip");
  const { answer_on_device: answer } = python.pyimport("kbscore._editor.calls.dispatch");
  let seeing = false;
  return async ({ call, bytes, texts }) => {
    if (call === "scan" && !seeing) {
      await python.loadPackage(address(numpy), { messageCallback: () => {} });
      python.runPython("import numpy");
      seeing = true;
    }
    return answer(call, new Uint8Array(bytes), texts);
  };
}

let started;

addEventListener("message", async ({ data }) => {
  if (data.engine) {
    started = start(data);
    return;
  }
  try {
    postMessage({ id: data.id, reply: await (await started)(data) });
  } catch (error) {
    console.error(error);
    postMessage({ id: data.id, reply: JSON.stringify({ status: 500 }) });
  }
});
