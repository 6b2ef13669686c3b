// As much of Jupyter's widget manager as anywidget and a VBox need. `kernel` is bound by host.py.

const models = new Map();
const bundles = new Map();
let queue = Promise.resolve();
let stopped = false;
let shown = [];
const sent = [];

const encoded = (buffer) => new Uint8Array(buffer.buffer ?? buffer).toBase64();
const decoded = (text) => new DataView(Uint8Array.fromBase64(text).buffer);

class Model {
  listeners = new Map();
  unsaved = {};

  constructor(id, state) {
    Object.assign(this, { id, state });
  }

  get(name) {
    return this.state[name];
  }

  set(name, value) {
    this.unsaved[name] = value;
    this.update({ [name]: value });
  }

  save_changes() {
    this.post({ method: "update", state: this.unsaved, buffer_paths: [] });
    this.unsaved = {};
  }

  send(content, _callbacks, buffers = []) {
    this.post({ method: "custom", content }, buffers);
  }

  on(event, listener) {
    this.listeners.set(event, (this.listeners.get(event) ?? new Set()).add(listener));
  }

  off(event, listener) {
    this.listeners.get(event)?.delete(listener);
  }

  post(data, buffers = []) {
    if (stopped) throw new Error("The kernel has stopped");
    exchange([this.id, data, buffers.map(encoded)]);
  }

  update(state) {
    const changed = Object.keys(state).filter((name) => this.state[name] !== state[name]);
    Object.assign(this.state, state);
    return Promise.all(changed.map((name) => this.tell(`change:${name}`)));
  }

  tell(event, ...given) {
    return Promise.all([...(this.listeners.get(event) ?? [])].map((listener) => listener(...given)));
  }
}

/** Returns a function that takes the drawing away. */
async function draw(model, parent) {
  const el = parent.appendChild(document.createElement("div"));
  const stop = await (model.get("_esm") ? drawBundle(model, el) : drawBox(model, el));
  return () => {
    stop?.();
    el.remove();
  };
}

async function drawBundle(model, el) {
  const code = model.get("_esm");
  if (!bundles.has(code)) {
    bundles.set(code, import(URL.createObjectURL(new Blob([code], { type: "text/javascript" }))));
  }
  return (await bundles.get(code)).default.render({ model, el });
}

async function drawBox(model, el) {
  const drawn = new Map();
  const follow = async () => {
    const children = model.get("children");
    for (const [child, remove] of drawn) {
      if (!children.includes(child) && drawn.delete(child)) remove();
    }
    for (const child of children.filter((each) => !drawn.has(each))) {
      drawn.set(child, await draw(models.get(child.replace("IPY_MODEL_", "")), el));
    }
  };
  model.on("change:children", follow);
  await follow();
}

async function hear({ type, id, data, buffers }) {
  if (type === "comm_open") models.set(id, new Model(id, data.state));
  else if (type === "display") await draw(models.get(id), document.querySelector("main"));
  else if (data.method === "update") await models.get(id).update(data.state);
  else if (data.method === "custom") models.get(id).tell("msg:custom", data.content, buffers.map(decoded));
}

/** Sends a message, if there is one, and then acts on all that the kernel has sent. */
function exchange(message = null, first = false) {
  queue = queue
    .then(async () => {
      for (const each of JSON.parse(await kernel(message, first))) await hear(each);
    })
    .catch(reportError);
  return queue;
}

window.host = {
  /** Draws these widgets' traits in place of those that it drew last. Each names its bundle by number. */
  async show(parts) {
    for (const remove of shown) remove();
    localStorage.clear();
    shown = [];
    for (const traits of parts) {
      sent[traits.bundle] ??= traits._esm;
      const model = new Model(null, { ...traits, _esm: sent[traits.bundle] });
      model.post = () => {};
      shown.push(await draw(model, document.querySelector("main")));
    }
    await this.drawn();
  },
  /** Settles once Preact's effects have run, and the page has been drawn again after them. */
  async drawn() {
    for (const wait of [requestAnimationFrame, setTimeout, requestAnimationFrame]) {
      await new Promise((done) => wait(done));
    }
  },
  stop() {
    stopped = true;
  },
  /** Settles once every message is answered, with those that the answers lead to. */
  async settle() {
    for (let last = exchange(); last; last = last === queue ? null : queue) await last;
  },
};
exchange(null, true);
