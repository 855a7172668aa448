// A browser keeps a page silent until it is touched, and the game opens its audio before that.

globalThis.AudioContext = class extends AudioContext {
  constructor(...options) {
    super(...options);
    for (const type of ["pointerup", "keydown"]) {
      addEventListener(type, () => this.state === "running" || this.resume(), { capture: true });
    }
  }
};
