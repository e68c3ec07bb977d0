// Keys and clicks that come while a change is being saved wait their turn.

const isCommand = (press) =>
  !(press.ctrlKey || press.metaKey || press.altKey) && (press.key.length === 1 || /^Arrow(Up|Down)$/.test(press.key));

export class Turns {
  busy = false;
  #waiting = [];

  constructor(signal) {
    const hold = (press) => {
      if (!this.busy || !isCommand(press) || press.target.closest("input, textarea, select, dialog")) return;
      press.preventDefault();
      press.stopPropagation();
      const again = new KeyboardEvent("keydown", { key: press.key, bubbles: true });
      if (!press.repeat) this.#waiting.push(() => document.activeElement.dispatchEvent(again));
    };
    document.addEventListener("keydown", hold, { capture: true, signal });
    signal.addEventListener("abort", () => (this.#waiting = []));
  }

  take(action) {
    if (this.busy) this.#waiting.push(action);
    else action();
  }

  /** `save` gives whether it saved. If not, what waits is dropped: it was meant for another state of the page. */
  async during(save) {
    let saved = false;
    this.busy = true;
    try {
      saved = await save();
    } finally {
      this.busy = false;
      if (!saved) this.#waiting = [];
    }
    while (!this.busy && this.#waiting.length) this.#waiting.shift()();
  }
}
