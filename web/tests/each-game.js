// What every browser has to be able to do, from the title screen.

import assert from "node:assert/strict";

export async function playEachGameAndReload(player) {
  for (const game of ["Checkers", "Chapaev", "Corners"]) {
    await player.press(game, "★ Play an easy game now");
    await player.read("Hint");
    let frame = await player.turn();
    while (frame.plies < 4) frame = await player.turn((await player.move(frame)).plies);
    await player.press("Hint");
    await player.see("the hint", ({ hint }) => hint);
    await player.photograph(game);
    assert.deepEqual(await player.page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);

    await player.reload();
    await player.press("Continue");
    assert.equal((await player.turn(frame.plies)).position, frame.position);
    await player.press("Menu");
  }
}
