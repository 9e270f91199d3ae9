// Times the page in headless Chromium at phone size, with the processor slowed four times:
// node apps/web/benchmark.js
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { launch, generateNames, open, pageFile, site } from "./tests/support.js";

/** Runs in the page. Returns the milliseconds until each step's last change has been painted. */
async function play([list, isPasteOnly]) {
  const times = {};
  const find = (selector) => document.querySelector(selector);
  const waitForPaint = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))),
    );
  const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  let lastChange;
  new MutationObserver(() => (lastChange = waitForPaint())).observe(document.body, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  const measure = async (name, action) => {
    const firstFrame = waitForPaint();
    const start = performance.now();
    action();
    const first = await firstFrame;
    let seen;
    do {
      seen = lastChange;
      await sleep(300);
    } while (seen !== lastChange);
    times[name] = Math.max(first, await lastChange) - start;
  };
  const tap = (name, selector) => measure(name, () => find(selector).click());
  const type = (field, text) => {
    field.value = text;
    field.dispatchEvent(new Event("input"));
  };

  await sleep(300);
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", list);
  await measure("Paste", () => {
    const paste = new ClipboardEvent("paste", { clipboardData, cancelable: true });
    if (find("#names").dispatchEvent(paste)) type(find("#names"), list);
  });
  if (isPasteOnly) return times;
  await tap("Take an offer", "#offer-0");
  await tap("Take a player out", "#players button");
  await measure("Type in a prize", () => type(find(".prize-name"), "커피"));
  await tap("Draw", "#draw");
  await tap("Next", "#next");
  await sleep(1400); // The path has to arrive.
  await measure("Find my name", () => type(find("#find"), "김"));
  await tap("Reveal everyone", "#next");
  await tap("Share the picture", "#share-png");
  await tap("Save the record", "#save-record");
  await tap("Back to the form", "#again");
  await tap("Clear the list", "#clear");
  await tap("Open a saved group", ".group");
  await tap("Change the language", "#language");
  await tap("Switch to an order", "#by-order");
  await tap("Draw an order", "#draw");
  await tap("Ask before revealing all", "#reveal-all");
  await tap("Reveal all of an order", "#yes");
  await tap("To the bridge", "#to-bridge");
  await tap("Start", "#start");
  await tap("Step", ".tile:enabled");
  return times;
}

console.log(`Gzipped: ${(gzipSync(readFileSync(pageFile)).length / 1000).toFixed(0)} kB`);
const browser = await launch();
const table = {};
const generateTitledList = (count) => ["참가자 명단", ...generateNames(count + 1)].join("\n");
const rows = generateNames(10_000).map(
  (name, n) =>
    `${n + 1},${name},u${n}@example.com,010-0000-${n},영업,대리,2027-01-04,${n % 97},여,`,
);
const emoji = ["👩🏽‍💻", "🍀", "❤️", "👍🏽"];
const lists = {
  30: [generateTitledList(30)],
  1000: [generateTitledList(1000)],
  10000: [generateTitledList(10_000)],
  "no title": [generateNames(10_000).join("\n"), true],
  "ten columns": [
    ["번호,이름,이메일,전화,부서,직급,날짜,점수,성별,비고", ...rows].join("\n"),
    true,
  ],
  emoji: [
    generateNames(10_000)
      .map((name, n) => name + emoji[n % 4])
      .join("\n"),
    true,
  ],
};
for (const [count, list] of Object.entries(lists)) {
  const runs = [];
  while (runs.length < 3) {
    const page = await open(browser, site, { reducedMotion: "no-preference" });
    await page.waitForSelector("#names");
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    runs.push(await page.evaluate(play, list));
    await page.finish();
  }
  for (const step of Object.keys(runs[0])) {
    const median = runs.map((run) => run[step]).sort((a, b) => a - b)[1];
    table[step] = { ...table[step], [count]: Math.round(median) };
  }
}
console.table(table);
await browser.close();
