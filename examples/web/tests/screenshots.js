// Takes a picture of every screen, at both sizes, light and dark: `node screenshots.js FOLDER`.

import { DESKTOP, PHONE, Site, button, count, launch, press, see } from "./site.js";

const IQFIT = "#/iqfit/n33SS30N";
const BLOX = "#/blox/10X_X3-X3-OX_X-Pb2-bX-X_X-X3-O2-X_X8-X_10X?title=Two+rooms";

/** In order, for one player: the menus come last, to show the games before them. */
const SCREENS = {
  home: [""],
  iqfit: [IQFIT, (page) => press(page, "r t t t ArrowDown Enter l t ArrowRight ArrowRight")],
  "iqfit-why-not": [IQFIT, (page) => press(page, "w").then(() => see(page, /^1 of/))],
  "iqfit-hint": [IQFIT, (page) => press(page, "u h h").then(() => page.locator(".marked").waitFor())],
  "iqfit-won": [
    "#/iqfit/b81EI30Nl00EN63SO52NP60Nr01Ws23S",
    (page) => press(page, "y t ArrowLeft ArrowLeft ArrowUp ArrowRight Enter g t t t ArrowRight Enter"),
  ],
  plastic: [
    "#/plastic/n33Sr01WS30N/n33SS30N",
    (page) => press(page, "c").then(() => see(page, "Take back")),
  ],
  blox: [BLOX, (page) => press(page, "w h h h").then(() => page.locator(".arrow.push").waitFor())],
  "blox-replay": [BLOX, (page) => press(page, "v").then(() => button(page, "Pause").click())],
  "blox-daily": [
    "#/blox",
    (page) => button(page, /Today/).click().then(() => count(page, "Moves", 0)),
  ],
  "blox-won": ["#/blox/7X_X5-X_XP-b-OX_X5-X_7X", (page) => press(page, "d d d")],
  editor: [BLOX.replace("blox", "editor"), (page) => see(page, "Difficulty")],
  levels: [
    "#/levels",
    (page) => page.getByRole("textbox").fill("; First\n######\n#@ $.#\n######\n\n####\n#@$#\n####"),
  ],
  "iqfit-menu": ["#/iqfit"],
  "blox-menu": ["#/blox"],
  broken: ["#/iqfit/n33SS3"],
};

const browser = await launch();
for (const [size, options] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  for (const colorScheme of ["light", "dark"]) {
    const site = await Site.open(browser, { ...options, colorScheme, reducedMotion: "reduce" });
    for (const [name, [address, prepare]] of Object.entries(SCREENS)) {
      const page = await site.tab(address);
      await prepare?.(page);
      await page.screenshot({ path: `${process.argv[2]}/${size}-${colorScheme}-${name}.png` });
      await page.close();
    }
    await site.close();
  }
}
await browser.close();
