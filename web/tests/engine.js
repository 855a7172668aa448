// Asks the page's worker for a move, as the game does.

import { readdir } from "node:fs/promises";
import { BUILT } from "./site.js";

// `tags` name the game, which stands at its start with the seed 1. With `stopAfter`, the search is
// stopped after so many milliseconds.
export async function workersMove(page, tags, level, stopAfter) {
  const scripts = (await readdir(BUILT)).find((name) => /^\d+$/.test(name));
  const game = `${tags} [ShashkiFormat "1"] [Mode "play"] [Seed "1"] [Cursor "0"] *`;
  const search = async ([scripts, ...request]) => {
    const { computersMove } = await import(`./${scripts}/game.js`);
    return JSON.parse((await computersMove(...request)) ?? null);
  };
  return page.evaluate(search, [scripts, game, level, stopAfter]);
}
