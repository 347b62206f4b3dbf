// Plays the built site as its users do. Every test also fails on any console error.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, PHONE, Site, launch } from "./site.js";
import { button, cell, count, finger, mouse, press, see, slot } from "./site.js";

/** Number 2 of the book. Yellow goes in after one turn, and green after three. */
const TWO_LEFT = "#/iqfit/b81EI30Nl00EN63SO52NP60Nr01Ws23S";
const WIZARD = "#/iqfit/n33SS30N";
const WRONG_RED = "r t t t ArrowLeft ArrowLeft ArrowUp ArrowDown Enter";
/** Three steps to the right win it. */
const CORRIDOR = "#/blox/7X_XP-b-OX_7X";
/** One step to the left loses it. */
const ROOM = "#/blox/7X_X-bP-OX_X5-X_7X";

const browser = await launch();
after(() => browser.close());

function play(name, options, steps) {
  test(name, async () => {
    const site = await Site.open(browser, options);
    try {
      await steps(site);
    } finally {
      await site.close();
    }
  });
}

for (const [by, size, pointer, lift] of [
  ["mouse", DESKTOP, mouse, 0],
  ["finger on a phone", PHONE, finger, 1],
]) {
  play(`IQFit is won by ${by}`, size, async (site) => {
    const page = await site.tab(TWO_LEFT);
    const hand = pointer(page);
    for (const [colour, turns, column] of [["yellow", 1, 2], ["green", 3, 3]]) {
      const from = await slot(page, colour);
      for (let tap = 0; tap <= turns; tap++) await hand.tap(from);
      await hand.drag(from, await cell(page, column + 0.3, 2 + lift));
    }
    await see(page, "2 moves, matching par, without hints");
    await button(page, "Next challenge").click();
    await see(page, "Number 3 in our book");
  });

  play(`Blox is won by ${by}: a walk, a swipe and a block sent`, size, async (site) => {
    const page = await site.tab("#/blox/9X_XP2-b2-OX_9X");
    const hand = pointer(page);
    await hand.tap(await cell(page, 2, 1));
    await count(page, "Moves", 1);
    await hand.drag(await cell(page, 2, 1), await cell(page, 5, 1));
    await count(page, "Moves", 2);
    await hand.tap(await cell(page, 1, 1));
    await hand.tap(await cell(page, 4, 1));
    await hand.tap(await cell(page, 7, 1));
    await see(page, "You won, in 9 moves");
    await page.locator(".block.sunk").waitFor({ state: "attached" });
  });
}

play("IQFit is won by keyboard alone, and the book marks it", DESKTOP, async (site) => {
  const page = await site.tab(TWO_LEFT);
  await press(page, "y t ArrowLeft ArrowLeft ArrowUp ArrowRight Enter");
  await press(page, "g t t t ArrowRight Enter");
  await see(page, "Solved!");
  await page.getByRole("link", { name: "Back to the menu" }).press("Enter");
  await button(page, /^Number 2\. Solved/).waitFor();
});

play("Blox is won by keyboard alone, at par", DESKTOP, async (site) => {
  const page = await site.tab(CORRIDOR);
  await press(page, "ArrowRight d u y D");
  await see(page, "matches par, without hints");
});

play("one tap starts either game, and Back returns", PHONE, async (site) => {
  const page = await site.tab();
  await button(page, "Play IQFit").tap();
  await see(page, "Number 1 in our book");
  await page.goBack();
  await button(page, "Play Blox").tap();
  await see(page, "Campaign, difficulty 1");
  await page.goBack();
  await see(page, "Two puzzles");
  await page.goForward();
  await see(page, "Campaign, difficulty 1");
});

play("the menus make daily, fresh and multi-push puzzles", DESKTOP, async (site) => {
  const page = await site.tab("#/iqfit");
  const daily = async () => {
    await page.locator("section", { hasText: "Today" }).getByText("wizard").click();
    await count(page, "Moves", 0);
    const address = page.url();
    await page.goBack();
    return address;
  };
  assert.equal(await daily(), await daily());
  await button(page, "A fresh master challenge").click();
  await count(page, "Moves", 0);
  await page.goto(`${site.url}#/blox`);
  await button(page, /Today/).click();
  await count(page, "Moves", 0);
  await page.goBack();
  await button(page, "Multi-push").click();
  await button(page, "hard").click();
  await see(page, "a row of blocks moves as one");
});

play("IQFit hints, peeks, checks and says why not", DESKTOP, async (site) => {
  const page = await site.tab(WIZARD);
  await page.keyboard.down("/");
  await page.locator(".ghost").waitFor();
  await page.keyboard.up("/");
  await page.locator(".ghost").waitFor({ state: "detached" });
  await press(page, `${WRONG_RED} c`);
  await see(page, "Take back red.");
  await button(page, "Why not?").click();
  await see(page, /^1 of \d+$/);
  await press(page, "Escape u");
  for (let stage = 0; stage < 3; stage++) await button(page, "Hint").click();
  await page.locator(".marked").waitFor();
  await button(page, "Place").click();
  await press(page, "c");
  await see(page, "No mistakes");
  await count(page, "Moves", 1);
});

play("the plastic board names the wrong piece, and survives a reload", PHONE, async (site) => {
  const page = await site.tab("#/plastic/n33SS30N/empty");
  await press(page, WRONG_RED);
  for (const given of ["navy", "sky"]) await button(page, given).tap();
  await page.reload();
  await button(page, "Check").tap();
  await see(page, "Take back red.");
});

play("Blox hints, checks and replays", DESKTOP, async (site) => {
  const page = await site.tab(ROOM);
  await press(page, "a c");
  await see(page, "Undo 1 move");
  await press(page, "u h h h");
  await page.locator(".arrow.push").waitFor();
  await button(page, "Watch").click();
  await page.locator(".block.sunk").waitFor({ state: "attached" });
  await button(page, "Step back").click();
  await page.locator(".block.sunk").waitFor({ state: "detached" });
  await press(page, "Escape");
  await see(page, "Push the blocks");
  await count(page, "Moves", 0);
});

play("moves slide and zoom follows, unless motion is reduced", DESKTOP, async (site) => {
  const page = await site.tab(CORRIDOR);
  const player = page.locator(".sprite").last();
  const slide = () => player.evaluate((it) => getComputedStyle(it).transitionDuration);
  assert.notEqual(await slide(), "0s");
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await slide(), "0s");
  const { width } = await player.boundingBox();
  await button(page, "Zoom").click();
  const zoomed = await player.boundingBox();
  assert.equal(Math.round(zoomed.width / width), 2);
  await mouse(page).tap({ x: zoomed.x + 1.5 * zoomed.width, y: zoomed.y + zoomed.height / 2 });
  await count(page, "Moves", 1);
});

play("levels are pasted or opened, and titles stay text", DESKTOP, async (site) => {
  const page = await site.tab("#/levels");
  const title = "<img src=x> & #1/2?";
  await page.getByRole("textbox").fill("-------\n|@.0.^|\n-------");
  await button(page, /Level 1 of your text/).waitFor();
  const text = `####\n#@$#\n####\n\n; ${title}\n#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\n`;
  const file = { name: "mine.xsb", mimeType: "text/plain", buffer: Buffer.from(text) };
  await page.getByLabel("Open a file").setInputFiles(file);
  await see(page, "Level 1 cannot be played");
  await button(page, /Level 2 of mine/).click();
  await see(page, title);
  const shared = await Site.open(browser, DESKTOP);
  await see(await shared.tab(new URL(page.url()).hash), title);
  await shared.close();
  await press(page, "d Enter");
  await see(page, "Level 3 of mine.xsb");
});

play("a level is drawn, reviewed and played", DESKTOP, async (site) => {
  const page = await site.tab("#/editor");
  const paint = async (brush, column, row) => {
    await button(page, brush).click();
    await mouse(page).tap(await cell(page, column, row));
  };
  await see(page, "Not a level yet");
  await paint("Player", 2, 3);
  await paint("Hole", 4, 3);
  await paint("Block", 1, 1);
  await see(page, "It cannot be won");
  await button(page, "Undo").click();
  await paint("Block", 3, 3);
  await see(page, "It can be won. Difficulty");
  assert.equal(await page.locator(".dead").count(), 20);
  await button(page, "Play").click();
  await press(page, "d");
  await see(page, "You won");
});

play("a reload in mid-game loses nothing, and the menus list the games", DESKTOP, async (site) => {
  const page = await site.tab(WIZARD);
  await press(page, WRONG_RED);
  await page.reload();
  await count(page, "Moves", 1);
  await page.goto(site.url + CORRIDOR);
  await count(page, "Pushes", 0);
  await press(page, "d d u");
  await page.reload();
  await count(page, "Moves", 1);
  await page.goto(`${site.url}#/blox`);
  await button(page, /Free play/).click();
  await press(page, "y d");
  await see(page, "You won");
});

play("a shared link opens the same puzzle for someone else", DESKTOP, async (site) => {
  await site.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const page = await site.tab();
  await button(page, "Play Blox").click();
  await button(page, "Copy a link to this puzzle").click();
  await see(page, "The link is copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const friend = await Site.open(browser, PHONE);
  const map = (page) => page.getByRole("application").getAttribute("aria-label");
  assert.equal(await map(await friend.tab(new URL(link).hash)), await map(page));
  await friend.close();
});

play("a broken or huge link says what is wrong", DESKTOP, async (site) => {
  for (const [address, fault] of [
    ["#/iqfit/n33SS3", "character"],
    ["#/blox/5X_XP2-X_5X", "no block"],
    ["#/blox/999999999X_XPbOX_5X", "limit"],
    [`#/blox/${"X".repeat(100_000)}`, "too long"],
    ["#/nowhere", "no such page"],
  ]) {
    await see(await site.tab(address), new RegExp(`This link cannot be opened: .*${fault}`));
  }
});

play("two tabs keep each other's wins", DESKTOP, async (site) => {
  const addresses = [CORRIDOR, "#/blox/7X_XP2-bOX_7X"];
  const tabs = await Promise.all(addresses.map((address) => site.tab(address)));
  await Promise.all(tabs.map((page) => press(page, "d d d")));
  await Promise.all(tabs.map((page) => see(page, "You won")));
  for (const address of addresses) await count(await site.tab(address), "Best", 3);
});

play("a damaged or newer save is left alone", DESKTOP, async (site) => {
  const page = await site.tab();
  for (const [text, fault] of [['{"version": 2, "sa', "damaged"], ['{"version": 9}', "newer"]]) {
    await page.evaluate((text) => localStorage.setItem("blox-iqfit/Blox", text), text);
    const game = await site.tab(CORRIDOR);
    await see(game, fault);
    await press(game, "d d d");
    await see(game, "You won");
    assert.equal(await game.evaluate(() => localStorage.getItem("blox-iqfit/Blox")), text);
    await game.close();
  }
});

for (const [fault, sabotage] of Object.entries({
  "refuses storage": () => Object.defineProperty(window, "localStorage", { get: () => null.refused }),
  "storage is full": () => (Storage.prototype.setItem = () => null.full),
})) {
  play(`play goes on when the browser says: ${fault}`, DESKTOP, async (site) => {
    await site.context.addInitScript(sabotage);
    const page = await site.tab(CORRIDOR);
    await see(page, fault);
    await press(page, "d d d");
    await count(page, "Best", 3);
    await see(page, "Not saving");
  });
}

play("making a puzzle runs in a worker, and can be abandoned", DESKTOP, async (site) => {
  await site.context.addInitScript(() => (Worker.prototype.postMessage = () => {}));
  const page = await site.tab("#/blox");
  const [worker] = await Promise.all([page.waitForEvent("worker"), button(page, /Campaign/).click()]);
  await Promise.all([worker.waitForEvent("close"), button(page, "Cancel").click()]);
  await button(page, /Draw a level/).click();
  await see(page, "Not a level yet");
});

play("a new build replaces the old, and then works offline", DESKTOP, async (site) => {
  const page = await site.tab();
  const isCachedAlone = (build) => async () => {
    const names = await page.evaluate(() => caches.keys());
    const script = await page.evaluate(() => navigator.serviceWorker.controller?.scriptURL);
    return names.length === 1 && [names[0], script].every((name) => name?.includes(build));
  };
  await until(isCachedAlone("page-"));
  site.rebuild = {
    page: (text) => text.replace("page-", "rebuilt-"),
    name: (name) => name.replace("rebuilt-", "page-"),
  };
  await page.reload();
  await until(isCachedAlone("rebuilt-"));
  site.stopServing();
  const offline = await site.tab();
  await button(offline, "Play Blox").click();
  await count(offline, "Par", "\\d+");
  assert.equal(await offline.locator("link[href*=rebuilt-]").count(), 1);
});

async function until(holds) {
  for (let tries = 0; !(await holds()); tries++) {
    assert.ok(tries < 900, "it never came to hold");
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}
