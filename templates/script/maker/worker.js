// Runs the module in a worker, so that long work does not freeze the page.

/** @type {Promise<Worker> | undefined} */
let startedWorker;

/**
 * Calls the module, once it has answered every earlier call.
 * @template {keyof MakerModule} M
 * @param {M} method
 * @param {Parameters<MakerModule[M]>} values
 * @returns {Promise<ReturnType<MakerModule[M]>>}
 */
async function callMaker(method, ...values) {
  const started = (startedWorker ??= startWorker());
  try {
    return await askWorker(await started, { method, values });
  } catch (error) {
    // A module that has failed may be in any state, so the next call starts another.
    startedWorker = undefined;
    (await started).terminate();
    throw error;
  }
}

/**
 * A page that is opened from disk can neither `fetch` the module nor start a worker from a file. So
 * the module comes as a script, and the worker is made from text.
 * @returns {Promise<Worker>}
 */
async function startWorker() {
  const isStillComing = document.readyState !== "complete" && !(window.MAKER_MODULE && window.MAKER_EDITION);
  if (isStillComing) await new Promise((loaded) => addEventListener("load", loaded));
  const { MAKER_MODULE: module, MAKER_EDITION: edition } = window;
  if (!module || !edition) throw new Error("The sheet maker's files are missing");
  const source = new Blob([module.bindings, `\n(${serveMaker})();`], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(source));
  // It sends a message as each page of a PDF is set.
  worker.onmessage = () => (part(document.body, ".maker progress", HTMLProgressElement).value += 1);
  await askWorker(worker, { bytes: module.bytes, ...edition });
  return worker;
}

/**
 * @param {Worker} worker
 * @param {object} request
 * @returns {Promise<any>}
 */
function askWorker(worker, request) {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      if ("failure" in data) reject(new Error(data.failure));
      else resolve(data.answer);
    };
    worker.onerror = () => reject(new Error("The worker could not start"));
    worker.postMessage(request, [port2]);
  });
}

/**
 * All that the worker does. It is copied there as text, so it can use nothing else in this script.
 * @returns {void}
 */
function serveMaker() {
  /** @type {any} */
  let maker;
  Object.assign(globalThis, { pageDone: () => postMessage("page") });
  /** @param {string} packed */
  const unpack = async (packed) => {
    const letters = atob(packed);
    const gzipped = new Uint8Array(letters.length);
    for (let index = 0; index < letters.length; index += 1) gzipped[index] = letters.charCodeAt(index);
    const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  };
  /** @param {{ bytes: string, settings: string, font: string | null }} request */
  const start = async ({ bytes, settings, font }) => {
    wasm_bindgen.initSync({ module: await unpack(bytes) });
    maker = new wasm_bindgen.Maker(settings, font ? await unpack(font) : undefined);
  };
  addEventListener("message", async ({ data, ports: [port] }) => {
    try {
      port.postMessage({ answer: maker ? maker[data.method](...data.values) : await start(data) });
    } catch (error) {
      port.postMessage({ failure: String(error) });
    }
  });
}
