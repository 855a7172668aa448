// The weights that a worker has been given. A search cannot wait for a download, so one that needs
// another file is abandoned, and the page starts it again when it has that.

let given;

export class MissingWeights extends Error {}

export const give = (weights) => (given = weights);

export function weightsOf(name) {
  if (!given.has(name)) throw new MissingWeights(name);
  return given.get(name);
}
