// Photographs the screens into the folder that SHASHKI_PHOTOS names, for a person to look at.

import { after, test } from "node:test";
import { DESKTOP, PHONE, openBrowser } from "./player.js";
import { serve } from "./site.js";
import { BROWSERS, PROBE, openOtherBrowser } from "./webdriver.js";

const site = await serve();
const probedSite = Object.assign(await serve(), { script: `localStorage["shashki/settings.toml"] ??= '0\\nquality = "full"'; ${PROBE}` });
after(() => [site, probedSite].forEach(({ close }) => close()));

const DEVICES = [
  DESKTOP,
  { ...PHONE, name: "upright", viewport: { width: 360, height: 640 }, scale: 1 },
  { ...PHONE, name: "sideways", viewport: { width: 844, height: 390 }, scale: 1 },
];

// Each screen, with the way to it from the title.
const SCREENS = {
  title: [],
  people: ["Player 1"],
  opponents: ["Checkers"],
  options: ["Chapaev", "Options…"],
  settings: ["Settings"],
  keys: ["Keys"],
  lobby: ["Play a friend"],
  lessons: ["Lessons"],
  lesson: ["Lessons", "The man"],
  teacher: ["Lessons", "For a teacher"],
  puzzle: ["Puzzles"],
  study: ["Study"],
  easy: ["Easy game: Corners"],
  loss: ["Checkers", "Start", "Resign", "Resign"],
  games: ["My games"],
  match: ["Chapaev", "Start"],
};

for (const device of DEVICES) {
  test(`the screens, ${device.name}`, async (t) => {
    const player = await (await openBrowser(t, device, { quality: "auto" })).visit(site.url);
    for (const [name, way] of Object.entries(SCREENS)) {
      await player.press(...way);
      await player.snapshot(name);
      await player.page.evaluate(() => history.state.depth && history.go(-history.state.depth));
      await player.read("Three games on one board");
    }
  });
}

for (const name of Object.keys(BROWSERS)) {
  test(`the three games in ${name}`, async (t) => {
    const player = await (await openOtherBrowser(t, name)).go(probedSite.url);
    for (const game of ["Checkers", "Chapaev", "Corners"]) {
      await player.press(game, "Start");
      await player.turn((await player.move(await player.turn())).plies);
      await player.photograph(game);
      await player.press("Menu");
    }
  });
}
