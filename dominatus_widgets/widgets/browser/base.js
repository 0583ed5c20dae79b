// Shows a panel's HTML and sends its actions to the kernel.
// Each of the other modules adds a behaviour: a function of the panel.

import { report, sendFailuresThrough } from "./failures.ts";
import { keepingFocus, morph } from "./morph.js";

export const behaviours = [];

export const randomId = () => crypto.getRandomValues(new Uint32Array(2)).join("");

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// Not through a Blob, for which the page would wait on the browser's main process.
async function inflate(bytes) {
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}

export async function mount({ model, el }) {
  const content = make("div", { className: "dm-content" });
  const voice = make("div", { className: "dm-unseen", role: "status" });
  el.classList.add("dm-panel");
  el.append(content, voice);

  const events = new EventTarget();
  const ended = new AbortController();
  const prefix = randomId();
  let count = 0;
  let view = {};

  const panel = {
    el,
    content,
    signal: ended.signal,
    // The id of the last action sent, until the kernel has answered it.
    unanswered: null,
    // Events: "drawn", "sent", "answered", and "message" for what the kernel sends by itself.
    on: (name, listener) => events.addEventListener(name, (event) => listener(event.detail)),
    emit: (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail })),
    whole: () => el.closest(".dm-table") ?? el,
    send(action, value = "", { files = [], buffers = [], quietly = false } = {}) {
      const inputs = content.querySelectorAll("[name]:not([type=file])");
      const fields = Object.fromEntries([...inputs].map((input) => [input.name, input.value]));
      const id = (panel.unanswered = `${prefix}-${++count}`);
      panel.emit("sent", { action, quietly });
      post({ id, action, value, fields, files, turn: view.turn }, buffers);
    },
    aside: (action, value) => post({ aside: action, value }),
    askIfWorking: () => post({ working: null }),
  };

  function post(message, buffers) {
    try {
      model.send(message, undefined, buffers);
    } catch {
      // A dead kernel can refuse at once. The missing answer brings up the notice.
    }
  }

  let drawing = Promise.resolve();
  function draw() {
    const bytes = model.get("view");
    drawing = drawing.then(async () => {
      const first = view.html === undefined;
      view = await inflate(bytes);
      keepingFocus(panel, view.focus, () => morph(content, view.html ?? ""));
      if (view.say && !first) voice.replaceChildren(make("p", {}, view.say));
      if (view.heard === panel.unanswered) {
        panel.unanswered = null;
        panel.emit("answered");
      }
      panel.working = view.working;
      panel.emit("drawn");
    }).catch(report);
    return drawing;
  }

  const receive = (message, buffers) => panel.emit("message", { ...message, buffers });
  model.on("change:view", draw);
  model.on("msg:custom", receive);
  sendFailuresThrough(model, ended.signal);
  for (const behaviour of behaviours) {
    try {
      behaviour(panel);
    } catch (error) {
      report(error);
    }
  }
  await draw();
  // The table's other half, the canvas, is only in reach once this is on the page.
  const attach = () => {
    if (ended.signal.aborted) return;
    if (!el.isConnected) return void setTimeout(attach, 30);
    // JupyterLab would otherwise take keys such as x and the arrows for its own commands.
    panel.whole().dataset.lmSuppressShortcuts = "true";
    panel.emit("attached");
  };
  attach();
  return () => {
    ended.abort();
    model.off("change:view", draw);
    model.off("msg:custom", receive);
  };
}
