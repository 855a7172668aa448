// Tells a busy worker that its request has been stopped.
//
// A worker gets no messages while it computes, and shared memory needs headers that a plain host
// does not send. But it can ask whether a blob's address is still valid, and the page can revoke
// that at any time. Nothing goes over the network.

let watched;

// On the page: the signal that goes with a request.
export const newSignal = () => URL.createObjectURL(new Blob());
export const raise = (signal) => URL.revokeObjectURL(signal);

// In the worker. `unraised` is a signal that is never raised: a browser that cannot read even that
// one lets every request run to its end.
export function watch(signal, unraised) {
  watched = { signal, unraised };
}

export const isStopped = () => !isValid(watched.signal) && isValid(watched.unraised);

function isValid(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  try {
    request.send();
  } catch {
    return false;
  }
  return request.status === 200;
}
