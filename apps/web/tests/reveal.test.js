// The reveal in a browser: slips of a presenter, and how a win looks.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  choose,
  count,
  dataFile,
  desktop,
  generateNames,
  getTexts,
  isInView,
  launch,
  open,
  openDraw,
  phone,
  press,
  pressNext,
  revealAll,
  run,
  saveCard,
  site,
  toFlags,
  waitForText,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

const animated = { ...desktop, reducedMotion: "no-preference" };
const createRaffle = (playerCount, counts = "1,1") => ({
  names: generateNames(playerCount).join(),
  results: "iPad,mug",
  counts,
  fill: "none",
});
const drawWithFlags = (fields, format) =>
  run("ladder", [...toFlags(fields), "--seed", "s", "--format", format]);
const getTopWinner = (fields) => drawWithFlags(fields, "groups").match(/iPad: (.*)/)[1];
const getFontSize = (page, selector) =>
  page.$eval(selector, (element) => parseFloat(getComputedStyle(element).fontSize));

test("a double press of a clicker reveals one prize, with or without motion", async () => {
  for (const options of [animated, desktop]) {
    const page = await openDraw(browser, createRaffle(2000), options);
    await page.clock.setFixedTime(1_000_000);
    await page.keyboard.press("PageDown");
    await page.clock.setFixedTime(1_000_120);
    await page.keyboard.press("PageDown");
    await waitForText(page, "#reveal-log", "mug → ");
    await page.waitForTimeout(1600);
    assert.equal(await count(page, "#reveal-log p"), 1);
    await page.finish();
  }
});

test("one by one is kept over a reload, even during a build-up", async () => {
  const page = await openDraw(browser, createRaffle(2000, "1,10"), animated);
  await press(page, "#one-by-one");
  await press(page, "#next");
  await page.reload();
  await waitForText(page, "#reveal-log", "mug → ");
  await press(page, "#next");
  await page.waitForSelector("#reveal-log p >> nth=1", { state: "attached" });
  assert.equal(await count(page, "#called .names li"), 2);
  await page.finish();
});

test("a winner who was looked up is still called, and the clicker works after a search", async () => {
  const raffle = createRaffle(2000, "1,2");
  const page = await openDraw(browser, raffle, desktop);
  await press(page, "#one-by-one");
  await page.fill("#find", getTopWinner(raffle));
  await pressNext(page, "PageDown");
  await waitForText(page, "#arrival", "mug → ");
  await page.press("#find", "Enter");
  await waitForText(page, "#finder", "→ iPad");
  await page.waitForTimeout(420);
  await pressNext(page, "ArrowRight");
  await pressNext(page, "PageDown");
  assert.equal(await page.textContent("#arrival"), `iPad → ${getTopWinner(raffle)}`);
  await page.finish();
});

test("an arrow on a name scrolls the ladder, and reveals nothing", async () => {
  const page = await openDraw(
    browser,
    { names: generateNames(60).join(), fill: "A,B" },
    { ...desktop, viewport: phone.viewport },
  );
  await page.locator("#tops button").first().press("ArrowRight");
  await page.waitForFunction(() => document.querySelector("#board").scrollLeft > 0);
  assert.equal(await count(page, "#reveal-log p"), 0);
  await page.finish();
});

test("the winner of a called prize lights up when the path arrives", async () => {
  const page = await openDraw(browser, createRaffle(40), animated);
  const countsAtStart = await page.$eval("#next", (next) => {
    next.click();
    return [".running.upwards", "#tops .reached"].map(
      (selector) => document.querySelectorAll(selector).length,
    );
  });
  assert.deepEqual(countsAtStart, [1, 0]);
  await page.waitForSelector("#tops .reached");
  await page.finish();
});

test("a winner is large and in the middle, and the top prize is the largest", async () => {
  for (const playerCount of [30, 2000]) {
    const page = await openDraw(browser, createRaffle(playerCount), desktop);
    assert.doesNotMatch(await page.innerText("#game"), /too large/);
    const sizes = [];
    for (const prize of ["mug", "iPad"]) {
      await pressNext(page);
      await waitForText(page, "#spotlight .won", prize);
      const { x, y, width, height } = await page.locator("#spotlight .names").boundingBox();
      assert.ok(Math.hypot(x + width / 2 - 720, y + height / 2 - 450) < 120);
      sizes.push(await getFontSize(page, "#spotlight .names"));
    }
    assert.ok(sizes[0] >= 80, String(sizes));
    assert.ok(sizes[1] > sizes[0], String(sizes));
    assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
    await pressNext(page);
    assert.ok(
      (await getFontSize(page, "#results .top .names")) >
        1.5 * (await getFontSize(page, "#results .won:not(.top) .names")),
    );
    await page.finish();
  }
});

test("a player who wins nothing gets no celebration", async () => {
  const fields = { names: "a,b", results: "iPad", fill: "none" };
  const page = await openDraw(browser, fields);
  await press(page, `#tops button:not(:has-text("${getTopWinner(fields)}"))`);
  await waitForText(page, "#arrival", "→ none");
  assert.equal(await count(page, ".won, .confetti"), 0);
  await page.finish();
});

test("a raffle's record opens as the draw that wrote it, and an older one marks no winner", async () => {
  const page = await open(browser, site);
  await choose(page, "#open-record", drawWithFlags(createRaffle(2000), "json"));
  await page.waitForURL(/#packed=/);
  assert.deepEqual(await getTexts(page, ".calls bdi"), ["mug", "iPad"]);
  await revealAll(page);
  assert.match((await saveCard(page)).painted, /none: 1,998 people/);
  assert.equal(await count(page, "#results .won"), 2);

  await press(page, "#again");
  await choose(page, "#open-record", readFileSync(dataFile("released/lunch.json")));
  await revealAll(page);
  await page.waitForSelector("#results");
  assert.equal(await count(page, ".won, .confetti"), 0);
  await page.finish();
});

const firstNames = ["Christopher", "Alexandra", "Mohammed", "Jennifer", "Maximilian", "Priyanka"];
const lastNames = ["Montgomery", "Richardson", "Nguyen", "Fitzgerald", "Hernandez"];
const fullNames = firstNames.flatMap((first) => lastNames.map((last) => `${first} ${last}`));

/** Returns the words under `selector` that are split over two lines. */
const findSplitWords = (page, selector) =>
  page.$$eval(`${selector} bdi`, (labels) =>
    labels.flatMap(({ firstChild: text }) =>
      [...text.data.matchAll(/\S+/g)].filter((word) => {
        const range = new Range();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        return range.getClientRects().length > 1;
      }),
    ),
  );

test("ten teams of full names are all in view, in whole words", async () => {
  for (const [width, height, teamCount] of [
    [1024, 768, 10],
    [1024, 768, 7],
    [1920, 1080, 10],
  ]) {
    const fill = Array.from({ length: teamCount }, (_, team) => `Team ${team + 1}`).join();
    const page = await openDraw(
      browser,
      { names: fullNames.join(), fill },
      { ...desktop, viewport: { width, height } },
    );
    await page.evaluate(() => document.querySelector("#plain").remove()); // Only a hand-written link has it.
    for (let team = 1; team <= teamCount; ++team) {
      await page.clock.setFixedTime(team * 1000);
      await page.keyboard.press("n");
    }
    const [cards, bar] = await Promise.all(
      ["#called", ".bar"].map((part) => page.locator(part).boundingBox()),
    );
    assert.ok(cards.y + cards.height <= bar.y + 1, `${width}: the bar covers a team`);
    assert.deepEqual(await findSplitWords(page, ":is(#board, #called)"), []);
    await page.clock.setFixedTime(99_000);
    await page.keyboard.press("n");
    await page.waitForFunction(() => document.activeElement.id === "results-title");
    assert.ok(await isInView(page, "#results .cards"), String(width));
    assert.deepEqual(await findSplitWords(page, "#results"), []);
    await page.finish();
  }
});

test("the picture keeps words whole", async () => {
  const page = await openDraw(browser, {
    names: fullNames.slice(0, 2).join(),
    results: "iPad",
    fill: "none",
  });
  await revealAll(page);
  const { painted } = await saveCard(page);
  for (const word of (await page.textContent("#results .top .names")).split(" "))
    assert.ok(painted.includes(word), word);
  await page.finish();
});
