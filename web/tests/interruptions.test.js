// Two phones go from Invite to a rematch, and at every step each of them is interrupted.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startRelay } from "./native.js";
import { PHONE, openBrowser } from "./player.js";
import { serve } from "./site.js";

const site = await serve();
after(site.close);
const settings = `[online]\nrelay = "${await startRelay()}"\ncolour = "white"`;

// At one pixel to a point, the many reloads draw four times as fast.
const SMALL_PHONE = { ...PHONE, scale: 1 };

for (const interruption of ["freeze", "discard", "reload"]) {
  test(`a ${interruption} of either side at any step loses nothing`, async (t) => {
    const phone = async (url) => (await openBrowser(t, SMALL_PHONE, { settings })).visit(url);

    // `row` leads back from the title screen, if a page that is loaded again starts there.
    async function interrupt(player, row, text) {
      await player.read(text);
      const { position } = await player.settle();
      await player[interruption]();
      if (row && interruption !== "freeze") await player.press(row);
      await player.read(text);
      await player.see("the same board", (frame) => frame.position === position);
    }

    const host = await phone(site.url);
    await host.press("Play a friend", "Invite");
    await host.read("Copied");
    const link = await host.page.evaluate(() => navigator.clipboard.readText());
    await interrupt(host, "Invitation", "Send this to your friend");

    // The friend opens the link while the host is still in the messenger.
    let guest;
    await host[interruption === "freeze" ? "freeze" : "discard"](async () => {
      guest = await phone(link);
      await interrupt(guest, null, "Your friend is not here yet");
      await guest.photograph("waiting-for-host");
    });
    await interrupt(guest, null, "invites you to play");
    if (interruption !== "freeze") await host.press("Invitation");
    await interrupt(host, "Invitation", "Your friend is reading the invitation");

    await guest.press("Accept");
    const interruptBoth = async (hostsRow, hostsText, guestsRow, guestsText = hostsText) => {
      await interrupt(host, hostsRow, hostsText);
      await interrupt(guest, guestsRow, guestsText);
    };
    const [ownTurn, friendsTurn] = ["Your move · Checkers", "Your friend’s move · Checkers"];
    await interruptBoth(ownTurn, "Connected", friendsTurn);
    await host.move(await host.turn());
    await guest.turn(1);
    await interruptBoth(friendsTurn, "Connected", ownTurn);

    await host.press("Offer a draw", "Offer a draw");
    await interruptBoth(friendsTurn, "You have offered a draw", ownTurn, "offers a draw");
    await guest.photograph("draw-offer");
    await guest.press("Accept", "Accept the draw");
    await interruptBoth("Game over", "½ : ½", "Game over");

    await host.photograph(`ended-after-${interruption}`);
    await host.press(interruption === "freeze" ? "Play again" : "Rematch");
    await interruptBoth("Waiting for an answer · Checkers", "You have offered a rematch", "Offers a rematch · Checkers", "offers a rematch");
    await guest.press("Accept");
    await guest.see("the new game", ({ plies }) => plies === 0);
    await host.see("the new game", ({ plies }) => plies === 0);
    await interruptBoth(friendsTurn, "Connected", ownTurn);
    const { position } = await guest.move(await guest.turn());
    assert.equal((await host.turn(1)).position, position);
    for (const player of [host, guest]) assert.equal((await player.saves()).length, 2);
  });
}
