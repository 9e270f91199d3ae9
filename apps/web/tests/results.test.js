// Who won: in the text, in the picture, and on the screen while a room watches.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  getBox,
  saveCard,
  copied,
  count,
  desktop,
  getFocusedId,
  toFlags,
  isInView,
  launch,
  linkTo,
  generateNames,
  open,
  openDraw,
  press,
  pressNext,
  revealAll,
  run,
  waitUntilIdle,
  waitForText,
  site,
  getTexts,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

const opened = (fields, options) => openDraw(browser, fields, options);
const labels = (size, stem) =>
  Array.from({ length: size }, (_, at) => stem + "ABCDEFGHIJKLMNO"[at]).join();
const three = (players, counts) => ({
  names: generateNames(players).join(),
  results: "1등,2등,3등",
  counts,
  fill: "꽝",
});
const english = "Jennifer,Chris,Mohammed,Ann,Alexandra,Benjamin,Priyanka,Jonathan".split(",");

test("the text and the picture name every winner, and count the rest under their result", async () => {
  for (const fields of [
    { names: generateNames(6).join(), results: "당첨", fill: "꽝" },
    three(10, "1,3,6"),
    { names: generateNames(30).join(), fill: labels(15, "pair") },
    { names: generateNames(40).join(), results: labels(15, "prize"), fill: "꽝" },
    {
      names: generateNames(36)
        .map((name) => `${name} Vanderbilt-Smythe`)
        .join(),
      fill: labels(6, "team"),
    },
    { names: generateNames(40).join(), results: "커피", counts: "10", fill: "꽝" },
  ]) {
    const page = await opened(fields);
    await revealAll(page);
    const groups = run("ladder", [...toFlags(fields), "--seed", "s", "--format", "groups"])
      .trim()
      .split("\n");
    const lines = groups.map((line) =>
      line.startsWith("꽝") ? `꽝: ${line.split(",").length} people` : line,
    );
    assert.deepEqual((await copied(page, "#share-text")).split("\n").slice(1), lines);
    const { painted } = await saveCard(page);
    for (const piece of lines.flatMap((line) => line.split(/: |, /)))
      assert.ok(painted.includes(piece), piece);
    await page.finish();
  }
});

test("prizes are called from last to first, and each is shown and spoken at any pace", async () => {
  for (const players of [30, 20]) {
    const page = await opened(three(players, "1,4,15"), { reducedMotion: "no-preference" });
    for (const prize of ["3등", "2등", "1등"]) {
      await page.keyboard.press("n");
      await pressNext(page); // It ends the build-up.
      await waitForText(page, "#arrival", `${prize} → `);
    }
    assert.deepEqual(
      (await getTexts(page, "#reveal-log p")).map((line) => line.slice(0, 2)),
      ["3등", "2등", "1등"],
    );
    assert.deepEqual(
      [await count(page, "#called .names li"), await count(page, "#bottoms .won")],
      [20, 20],
    );
    await page.finish();
  }
  const page = await opened({ names: "a,b,c,d" }, { reducedMotion: "no-preference" });
  for (const player of [0, 1, 2]) await press(page, `#tops button >> nth=${player}`);
  await waitForText(page, "#reveal-log", /a → .*b → .*c → /);
  await page.finish();
});

test("the controls stay put, and no one slip reveals everyone", async () => {
  for (const screen of [{}, desktop]) {
    const page = await opened(
      { ...three(30, "1,2,3"), results: `1등,${"아주 긴 상품 이름 ".repeat(4)},3등` },
      screen,
    );
    const getBoxes = () =>
      Promise.all(
        ["#next", "#reveal-all", "#prizes button >> nth=2", "#tops button"].map((each) =>
          getBox(page, each),
        ),
      );
    const before = await getBoxes();
    for (let turn = 0; turn < 2; ++turn) {
      await pressNext(page);
      assert.deepEqual(await getBoxes(), before);
    }
    await press(page, "#reveal-all");
    await page.keyboard.press("Enter");
    await waitUntilIdle(page);
    assert.deepEqual([await count(page, "#results"), await getFocusedId(page)], [0, "reveal-all"]);
    await page.finish();
  }
});

test("the winners of one prize can be called one by one", async () => {
  const page = await opened(three(30, "1,1,5"));
  await press(page, "#one-by-one");
  for (const called of [1, 2, 3, 4, 5]) {
    await waitForText(page, "#next", "3등");
    await pressNext(page);
    assert.equal(await count(page, "#called .names li"), called);
  }
  await waitForText(page, "#next", "2등");
  await page.finish();
});

const brokenWords = (page) =>
  page.$$eval(".ends bdi", (all) =>
    all
      .filter(
        (name) => name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 2,
      )
      .map((name) => name.textContent),
  );

test("a class of 30 fits a projector, with each team, and N goes on to the results", async () => {
  const names = {
    ko: generateNames(30),
    en: generateNames(30).map((_, at) => english[at % 8] + "abcd"[at >> 3]),
  };
  for (const [width, height] of [
    [1024, 768],
    [1280, 720],
    [1920, 1080],
  ])
    for (const locale of ["ko", "en"]) {
      const page = await open(browser, site, { ...desktop, locale, viewport: { width, height } });
      await page.fill("#names", names[locale].join());
      await page.check("#by-teams");
      await page.fill("#teams", "4");
      await press(page, "#draw");
      await page.waitForSelector("#game");
      for (const size of [8, 8, 7, 7]) {
        await pressNext(page);
        assert.equal(await count(page, "#arrival b bdi"), size);
        const [cards, bar] = [await getBox(page, "#called"), await getBox(page, ".bar")];
        assert.ok(cards.y + cards.height <= bar.y + 1, `${locale} ${width}: the bar covers a team`);
        for (const part of ["#tops", "#bottoms", "#arrival"])
          assert.ok(await isInView(page, part), part);
      }
      assert.deepEqual(await brokenWords(page), []);
      await page.keyboard.press("n");
      assert.equal(await getFocusedId(page), "results-title");
      await page.finish();
    }
});

test("on a phone, names keep whole words, and a very long one leaves the ladder in view", async () => {
  const page = await opened({ names: english.join() });
  assert.deepEqual([await brokenWords(page), await isInView(page, "#bottoms")], [[], true]);
  await page.goto(linkTo({ names: `${"a very long name ".repeat(5)},b,c,d`, seed: "t" }));
  await waitForText(page, "#notes", "seed: t");
  assert.ok(await isInView(page, "#bottoms"));
  await page.finish();
});

test("a long link comes with a warning, and the record", async () => {
  const page = await opened({ names: generateNames(2000).join() });
  await copied(page, "#share-link");
  await waitForText(page, "#long-link", /may cut it.*Save record/);
  await page.finish();
});

test("editing a link's draw fills the form with its teams", async () => {
  const page = await opened({ names: "a,b,c,d", fill: "Red,Blue" });
  await press(page, "#again");
  await waitForText(page, "#summary", "4 players: Red (2), Blue (2)");
  await page.finish();
});

test("the focus moves on when its control goes", async () => {
  const page = await open(browser, site, desktop);
  await page.fill("#names", `점심 내기\n${generateNames(14).join("\n")}`);
  await press(page, "#offer-0");
  assert.equal(await getFocusedId(page), "BUTTON");
  await press(page, "#draw");
  await press(page, "#add-rungs");
  await press(page, "#rungs-done");
  assert.equal(await getFocusedId(page), "next");
  await press(page, "#prizes button");
  assert.equal(await getFocusedId(page), "BUTTON");
  await page.finish();
});
