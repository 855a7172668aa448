// Asks the page's worker for a move, as the game does.

import { readdir } from "node:fs/promises";
import { BUILT } from "./site.js";

// `tags` name the game, which stands at its start with the seed 1.
export async function workersMove(page, tags, level) {
  const scripts = (await readdir(BUILT)).find((name) => /^\d+$/.test(name));
  const game = `${tags} [ShashkiFormat "1"] [Mode "play"] [Seed "1"] [Cursor "0"] *`;
  const search = async ([scripts, request]) => {
    const { Search } = await import(`./${scripts}/searches.js`);
    const running = new Search(request);
    const reply = await running.next(60_000);
    await running.next(60_000);
    return JSON.parse(reply).Output;
  };
  return page.evaluate(search, [scripts, JSON.stringify({ name: "move", search: level, game })]);
}
