// Chromium, the page and the programs. DARI_PROGRAMS is the directory of dari-ladder.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { doublePressMs } from "../src/draw/reveal.ts";

const root = resolve(import.meta.dirname, "../../..");
export const pageFile = resolve(root, "build/web/site/index.html");
export const onDisk = pathToFileURL(pageFile).href;

const server = createServer((_, response) =>
  response.setHeader("Content-Type", "text/html").end(readFileSync(pageFile)),
);
await once(server.listen(0, "127.0.0.1").unref(), "listening");
export const site = `http://127.0.0.1:${server.address().port}/`;

export const dataFile = (name) => resolve(root, "tests/data", name);
export const phone = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};
export const landscapePhone = { ...phone, viewport: { width: 844, height: 390 } };
/** A phone at 200 %. */
export const zoomed = { ...phone, viewport: { width: 195, height: 422 } };
export const desktop = {
  viewport: { width: 1440, height: 900 },
  hasTouch: false,
  isMobile: false,
  deviceScaleFactor: 1,
};

export const programDirectory = resolve(root, process.env.DARI_PROGRAMS ?? "build/test");

export function run(game, flags, input = "") {
  return execFileSync(resolve(programDirectory, `dari-${game}`), flags, {
    input,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 1 << 28,
  });
}

export function launch(options = {}) {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], {
    encoding: "utf8",
  }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"], ...options });
}

/** Closing it asserts that the page threw nothing and fetched nothing. */
export async function open(browser, address, { init, ...options } = {}) {
  const context = await browser.newContext({
    locale: "en-US",
    reducedMotion: "reduce",
    ...phone,
    ...options,
  });
  if (init) await context.addInitScript(init);
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(15_000);
  page.on("filechooser", () => {}); // Starts intercepting now, and not in a race with a click.
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => {
    if (!request.isNavigationRequest() && !/^(blob|data):/.test(request.url()))
      faults.push(request.url());
  });
  page.finish = async () => {
    await context.close();
    assert.deepEqual(faults, []);
  };
  await page.goto(address);
  return page;
}

/** Returns a `test` whose body gets the form, opened in this browser. */
export const formTests = (browser) => (name, body, options) =>
  test(name, async () => {
    const page = await open(browser, site, options);
    await body(page);
    await page.finish();
  });

export const linkTo = (fields) => `${site}#${new URLSearchParams(fields)}`;

export function unpackFields(link) {
  const packed = new URL(link).hash.replace("#packed=", "");
  return Object.fromEntries(
    new URLSearchParams(String(gunzipSync(Buffer.from(packed, "base64url")))),
  );
}

export const toFlags = (fields) =>
  Object.entries(fields).flatMap(([name, value]) =>
    name === "player_rungs" ? [] : [`--${name}`, value],
  );

/** The results on the page, as --format groups writes them. */
export async function getGroups(page, part = "#results") {
  await page.waitForSelector(`${part} .cards`);
  return page.$$eval(`${part} .card`, (cards) =>
    cards
      .map((card) => {
        const [result, ...players] = [...card.querySelectorAll("bdi")].map(
          (each) => each.textContent,
        );
        return `${result}: ${players.join(", ")}\n`;
      })
      .join(""),
  );
}

/** Waits for the work that the page puts off until it has painted. */
export const waitUntilIdle = (page) => page.waitForSelector("[aria-busy]", { state: "detached" });

export async function waitForText(page, selector, text) {
  await page.locator(selector, { hasText: text }).first().waitFor();
  await waitUntilIdle(page);
}
export const getTexts = (page, selector) => page.locator(selector).allTextContents();
export const getPlayers = async (page) => (await getTexts(page, "#players bdi")).join("|");

/** Presses a button by the keyboard, which the page never takes for half of a double tap. */
export async function press(page, selector) {
  await page.locator(selector).first().press("Enter");
  await waitUntilIdle(page);
}

/** Presses each key. It waits before a repeat, which would be half of a double press. */
export async function pressKeys(page, keys) {
  for (const key of keys) {
    if (key === page.lastKey) await page.waitForTimeout(260);
    await page.keyboard.press(key);
    page.lastKey = key;
  }
}

/** Presses Next by `key`, and waits until another press would be no double press. */
export async function pressNext(page, key = "n") {
  await page.keyboard.press(key);
  await page.waitForTimeout(doublePressMs + 20);
}

/** Opens the draw of a link with `fields`. */
export async function openDraw(browser, fields, options) {
  const page = await open(browser, linkTo({ seed: "s", rule: "folded", ...fields }), options);
  await page.waitForSelector("#game");
  await waitUntilIdle(page);
  return page;
}

export async function revealAll(page) {
  await press(page, "#reveal-all");
  await press(page, "#yes");
}

export const count = (page, selector) => page.locator(selector).count();
export const getBox = (page, selector) => page.locator(selector).first().boundingBox();
export const getFocusedId = (page) =>
  page.evaluate(() => document.activeElement.id || document.activeElement.tagName);

export async function isInView(page, selector) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  const view = page.viewportSize();
  return x >= 0 && y >= 0 && x + width <= view.width + 1 && y + height <= view.height + 1;
}

/** Sends `events` twice, with timestamps 100 ms apart however long the machine takes. */
async function sendTwice(page, method, events) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const index of [0, 1])
    for (const event of events)
      await session.send(method, {
        ...event,
        clickCount: index + 1,
        timestamp: start + index / 10,
      });
}

export function pressEnterTwice(page) {
  const key = { key: "Enter", code: "Enter", windowsVirtualKeyCode: 13 };
  return sendTwice(page, "Input.dispatchKeyEvent", [
    { ...key, type: "keyDown", text: "\r" },
    { ...key, type: "keyUp" },
  ]);
}

/** Taps the middle of a control twice. */
export async function doubleTap(page, selector) {
  await page.locator(selector).first().scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  const click = { x: x + width / 2, y: y + height / 2, button: "left" };
  await sendTwice(page, "Input.dispatchMouseEvent", [
    { ...click, type: "mousePressed" },
    { ...click, type: "mouseReleased" },
  ]);
}

export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await file.path());
}

/** Saves the result card, and returns it with the texts that were painted on it. */
export async function saveCard(page) {
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.painted = [];
    CanvasRenderingContext2D.prototype.fillText = function (...call) {
      window.painted.push(call[0]);
      fillText.apply(this, call);
    };
  });
  const png = await download(page, "#share-png");
  await page.locator("#picture[open] button").press("Enter");
  return { png, painted: (await page.evaluate(() => window.painted)).join("\n") };
}

export async function choose(page, button, content, name = "chosen") {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

export async function copied(page, button) {
  await page.evaluate(() => {
    window.copied = new Promise((resolve) => {
      navigator.clipboard.writeText = async (text) => resolve(text);
      navigator.clipboard.write = async ([item]) =>
        resolve((await item.getType("text/plain")).text());
    });
  });
  await press(page, button);
  return page.evaluate(() => window.copied);
}

/** Replaces the text of a field by a paste. */
export async function paste(page, text, selector = "#names") {
  await page.locator(selector).evaluate((field, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", pasted);
    field.select();
    if (field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }))) {
      field.value = pasted;
      field.dispatchEvent(new Event("input"));
    }
  }, text);
  await waitUntilIdle(page);
}

/** Different Korean names of three syllables, with a number from the 10,581st on. */
export function generateNames(count) {
  const [family, first, last] = [
    "김이박최정강조윤장임한오서신권황안송류홍",
    "민서지하도시유준수예은현채다태승가소주우연재나",
    "준윤우아은호린원빈진영수희혁율현민솔안경늘찬온",
  ];
  return Array.from({ length: count }, (_, n) => {
    const mixed = (n * 7919 + 3) % (20 * 23 * 23);
    const name =
      family[mixed % 20] + first[Math.floor(mixed / 20) % 23] + last[Math.floor(mixed / 460)];
    return name + (Math.floor(n / (20 * 23 * 23)) || "");
  });
}
