// Where a person was in a view. It is kept for each entry of the history, so that Back and a reload return there.

export class Place {
  #readers = new Map();

  constructor(signal) {
    if (!history.state) history.replaceState(`place ${Date.now()} ${Math.random()}`, "");
    const name = history.state;
    this.kept = JSON.parse(sessionStorage.getItem(name)) ?? {};
    const store = () => {
      const now = [...this.#readers].map(([part, read]) => [part, read()]);
      sessionStorage.setItem(name, JSON.stringify({ ...this.kept, ...Object.fromEntries(now) }));
    };
    signal.addEventListener("abort", store);
    addEventListener("pagehide", store, { signal });
  }

  /** Gives what was kept under this name, once, and keeps what `read` gives when the view is left. */
  track(part, read) {
    const kept = this.kept[part];
    delete this.kept[part];
    this.#readers.set(part, read);
    return kept;
  }

  /** Call it once the element is filled. */
  trackScroll(part, element) {
    element.scrollTop = this.track(part, () => element.scrollTop) ?? element.scrollTop;
  }
}
