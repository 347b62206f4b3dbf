// Serves the built site from a folder of a host, and opens it in headless Chromium.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const FOLDER = "/any/folder/";
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
/** Nothing waits for a fixed time, so a busy machine is only slower. */
const PATIENCE = 90_000;

export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) });
}

/** A host, and one player's browser profile. */
export class Site {
  /** Stands for another build: it changes the text of the page, and the name of each file asked for. */
  rebuild = { page: (text) => text, name: (name) => name };
  faults = [];

  static async open(browser, options) {
    const site = new Site();
    site.server = createServer((request, response) => site.#serve(request, response));
    await once(site.server.listen(0, "127.0.0.1"), "listening");
    site.url = `http://127.0.0.1:${site.server.address().port}${FOLDER}`;
    site.context = await browser.newContext(options);
    site.context.setDefaultTimeout(PATIENCE);
    site.context.on("weberror", (error) => site.faults.push(error.error().message));
    site.context.on("console", (message) => {
      if (message.type() === "error") site.faults.push(message.text());
    });
    site.context.on("request", (request) => {
      if (!request.url().startsWith(site.url)) site.faults.push(`a request for ${request.url()}`);
    });
    return site;
  }

  async #serve(request, response) {
    const name = new URL(request.url, this.url).pathname.replace(FOLDER, "") || "index.html";
    const file = new URL(`../dist/${this.rebuild.name(name)}`, import.meta.url);
    const bytes = await readFile(file).catch(() => null);
    response.writeHead(bytes ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain" });
    response.end(name === "index.html" ? this.rebuild.page(`${bytes}`) : bytes);
  }

  async tab(address = "") {
    const page = await this.context.newPage();
    await page.goto(this.url + address);
    await page.locator("main").waitFor();
    return page;
  }

  stopServing() {
    this.server.close();
    this.server.closeAllConnections();
  }

  /** Fails if any page has logged an error, or asked another host for anything. */
  async close() {
    await this.context.close();
    this.stopServing();
    assert.deepEqual(this.faults, []);
  }
}

export const button = (page, name) =>
  page.getByRole("button", { name, exact: typeof name === "string" }).first();

export const see = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

/** Waits until one of a game's counts has this value. */
export const count = (page, name, value) =>
  page.locator(".counts div", { hasText: new RegExp(`^${name}${value}$`) }).waitFor();

export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** Where the middle of a cell of the board or map is on the screen. */
export const cell = (page, column, row) =>
  page.locator(".stage > svg").evaluate(
    (svg, [column, row]) => {
      const middle = new DOMPoint(100 * column + 50, 100 * row + 50);
      const { x, y } = middle.matrixTransform(svg.getScreenCTM());
      return { x, y };
    },
    [column, row],
  );

/** Where an IQFit piece waits in the tray. */
export async function slot(page, colour) {
  const box = await page.locator(`[data-piece=${colour}] rect`).boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export const mouse = (page) => ({
  tap: ({ x, y }) => page.mouse.click(x, y),
  async drag(from, to) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 4 });
    await page.mouse.up();
  },
});

export const finger = (page) => ({
  tap: ({ x, y }) => page.touchscreen.tap(x, y),
  async drag(from, to) {
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", from);
    await touch("touchMove", { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    await touch("touchMove", to);
    await touch("touchEnd");
  },
});
