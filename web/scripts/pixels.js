// Draws at no more than two pixels to a point. A phone has three, and nobody sees the third.

const MOST = 2;

if (devicePixelRatio > MOST) {
  Object.defineProperty(globalThis, "devicePixelRatio", { value: MOST });
  // Given the canvas's size in the screen's own pixels, winit would use that.
  delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
}
