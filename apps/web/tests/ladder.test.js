// The page's ladder, compared with dari-ladder: rungs, reveals and large draws.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  copied,
  count,
  desktop,
  download,
  unpackFields,
  toFlags,
  getGroups,
  isInView,
  launch,
  linkTo,
  generateNames,
  landscapePhone,
  open,
  press,
  revealAll,
  run,
  waitUntilIdle,
  waitForText,
  site,
  getTexts,
  zoomed,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

async function drawn(names, options) {
  const page = await open(browser, site, options);
  await page.fill("#names", names);
  await press(page, "#draw");
  await page.waitForSelector("#game");
  return page;
}

test("a link reproduces the program's draw, over many seeds", async () => {
  const page = await open(browser, site);
  const stakes = [
    { results: "1등, 2등", fill: "꽝" },
    { fill: "A,B" },
    { results: "x", counts: "2", fill: "y" },
    { height: "3" },
    { height: "70" },
  ];
  for (let turn = 0; turn < 30; ++turn) {
    const fields = {
      names: generateNames([3, 5, 13, 30, 31, 45][turn % 6]).join(),
      ...stakes[turn % 5],
      seed: `❤️+&${turn}`,
    };
    await page.goto(linkTo({ ...fields, rule: turn % 4 ? "folded" : "" }));
    await waitForText(page, "#notes", new RegExp(`&${turn}\\s`));
    await revealAll(page);
    assert.equal(await getGroups(page), run("ladder", [...toFlags(fields), "--format", "groups"]));
  }
  await page.finish();
});

test("a new draw shows its rungs and its stakes, and has no seed until the first reveal", async () => {
  const page = await drawn("Ann, =Bo, 민수");
  await waitForText(page, "#stakes", "1 × Winner, 2 × Pass");
  const rungs = async () =>
    (await page.locator(".rails[d*=H]:not([d*='V0'])").getAttribute("d")).match(/M\d+ \d+H/g);
  const before = await rungs();
  assert.equal(before.length, 7);
  await page.reload();
  assert.deepEqual(await rungs(), before);
  assert.deepEqual(await getTexts(page, "#bottoms p"), ["?", "?", "?"]);
  const covered =
    page.url() +
    (await page.evaluate(() =>
      JSON.stringify([history.state, localStorage, document.body.innerText]),
    ));

  await page.tap("#tops button >> nth=1");
  await page.waitForURL(/#packed=/);
  const fields = unpackFields(page.url());
  assert.ok(!covered.includes(fields.seed) && !covered.includes("packed"));
  assert.equal(await count(page, "#add-rungs"), 0);
  const program = (format) => run("ladder", [...toFlags(fields), "--format", format]);
  await waitForText(page, "#arrival", `=Bo → ${JSON.parse(program("json")).assignments[1].result}`);
  await page.waitForTimeout(420);
  await page.keyboard.press("n");
  await waitForText(page, "#arrival", "Ann → ");
  assert.deepEqual([await count(page, ".path"), await count(page, ".path.dim")], [2, 1]);

  await revealAll(page);
  assert.equal(String(await download(page, "#save-csv")), program("csv"));
  assert.equal(String(await download(page, "#save-record")), program("json"));
  await press(page, "#again");
  await press(page, "#draw");
  await waitForText(page, "#origin", "Draw no. 2");
  await page.finish();
});

test("rungs are added and taken back, by tap and by key, and travel in the link and the record", async () => {
  const page = await drawn("a, b, c, d");
  const tap = async (x, y) => {
    await page.tap(".field", { position: { x, y } });
    await page.waitForTimeout(450);
  };
  await tap(90, 60);
  assert.equal(await count(page, ".added"), 0, "only after the explicit step");
  await press(page, "#add-rungs");
  await tap(90, 60);
  await tap(260, 200);
  assert.equal(await count(page, ".added"), 2);
  const [, y] = (await page.getAttribute(".added >> nth=0", "d")).match(/ (\d+)H/);
  assert.ok(Math.abs(y - 60) <= 6, "a rung lands under the finger");
  await tap(90, 80);
  assert.equal(await count(page, ".added"), 3, "a tap near a rung does not remove it");
  await tap(90, 80);
  await tap(90, 60);
  assert.equal(await count(page, ".added"), 1);
  await page.focus("#editor");
  for (const key of ["ArrowRight", "ArrowDown", "Enter", "Enter", "Enter"])
    await page.keyboard.press(key);
  await waitForText(page, "#editor", /Between b and c, row \d: added/);
  await page.reload();
  await page.waitForSelector("#add-rungs");
  await waitUntilIdle(page);
  assert.deepEqual([await count(page, ".added"), page.url()], [2, site]);

  const link = await copied(page, "#share-link");
  assert.equal(await count(page, "#add-rungs"), 0, "sharing closes them");
  await page.goBack();
  await page.waitForSelector("#form");
  await page.goForward();
  await page.waitForSelector("#game");
  assert.equal(await count(page, "#add-rungs"), 0, "Back does not open them again");
  const friend = await open(browser, link);
  await waitForText(friend, "#notes", "seed: ");
  assert.equal(await count(friend, "#add-rungs"), 0);
  for (const each of [page, friend]) await revealAll(each);
  const record = await download(page, "#save-record");
  assert.deepEqual([JSON.parse(record).generator, JSON.parse(record).height], ["given", 10]);
  const replayed = run("ladder", ["--replay", "-", "--format", "groups"], record);
  assert.deepEqual([await getGroups(page), await getGroups(friend)], [replayed, replayed]);
  await Promise.all([page.finish(), friend.finish()]);
});

test("a covered fair ladder is the same for every seed, and a result waits for its path", async () => {
  const page = await open(browser, site, { reducedMotion: "no-preference" });
  const seen = new Set();
  for (const seed of ["first", "second", "third"]) {
    await page.goto(linkTo({ names: generateNames(40).join(), results: "1등", fill: "꽝", seed }));
    await waitForText(page, "#notes", seed);
    await page.waitForSelector(".rails:not([d*='V0'])", { state: "attached" });
    seen.add(await page.innerHTML("#board"));
  }
  assert.equal(seen.size, 1);
  const running = await page.$eval("#tops button", (name) => {
    name.click();
    return (
      document.querySelector("#board").textContent + document.querySelector("#arrival").textContent
    );
  });
  assert.doesNotMatch(running, /꽝|1등/);
  await waitForText(page, "#arrival", "→");
  await page.waitForFunction(() => {
    const { left, right } = document.querySelector("#bottoms p:not(.fold)").getBoundingClientRect();
    return left >= 0 && right <= innerWidth;
  });
  await page.finish();
});

test("a result appears in view, on a phone on its side and at 200 %", async () => {
  for (const screen of [landscapePhone, zoomed]) {
    const page = await drawn("a, b, c, d, e, f", screen);
    await press(page, "#tops button >> nth=2");
    await waitForText(page, "#arrival", "c → ");
    assert.ok(await isInView(page, "#arrival"));
    await page.finish();
  }
});

test("a large draw goes from the least prize to the greatest, each after a beat", async () => {
  const fields = {
    names: generateNames(2000).join(),
    results: "1등,2등,3등",
    counts: "1,2,10",
    fill: "꽝",
    seed: "s",
  };
  const winners = run("ladder", [...toFlags(fields), "--format", "groups"]).split("\n");
  const page = await open(browser, linkTo(fields), { reducedMotion: "no-preference" });
  await page.waitForSelector("#prizes");
  assert.deepEqual(await getTexts(page, ".calls bdi"), ["3등", "2등", "1등"]);
  const waiting = await page.$eval(
    ".calls button",
    (prize) => (prize.click(), document.querySelectorAll(".names").length),
  );
  assert.equal(waiting, 0);
  await page.waitForSelector(".names");
  assert.equal(await getGroups(page, "#called"), `${winners[2]}\n`);
  await press(page, "#next");
  await waitForText(page, "#arrival", `2등 → ${winners[1].slice(4)}`);

  await page.fill("#find", "김");
  await waitForText(
    page,
    "#finder",
    `Show more (${generateNames(2000).filter((name) => name.includes("김")).length - 12} left)`,
  );
  await page.fill("#find", winners[0].slice(4));
  await page.press("#find", "Enter");
  await waitForText(page, "#finder", "→ 1등");
  await page.finish();
});

test("with 100 players, next and reveal everyone are a few Tab stops from the top", async () => {
  const page = await drawn(generateNames(100).join(), desktop);
  for (const id of ["next", "reveal-all"]) {
    await page.keyboard.press("Tab");
    assert.equal(await page.evaluate(() => document.activeElement.id), id);
  }
  await page.keyboard.press("Enter");
  await press(page, "#yes");
  await page.waitForFunction(() => document.activeElement.id === "results-title");
  await page.finish();
});

test("on a projector, a class is in view and large, and a long label is wrapped", async () => {
  const projector = { ...desktop, viewport: { width: 1920, height: 1000 } };
  for (const [players, pixels] of [
    [6, 40],
    [30, 24],
  ]) {
    const page = await drawn(
      generateNames(players - 1)
        .toSpliced(3, 0, "a very long name that needs more lines")
        .join(),
      projector,
    );
    const looks = await page.$eval("#tops button:nth-child(4)", (name) => ({
      isLarge: parseFloat(getComputedStyle(name).fontSize),
      isCut: name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight,
      scrolls: name.closest("#board").scrollWidth > name.closest("#board").clientWidth,
    }));
    assert.deepEqual(
      { ...looks, isLarge: looks.isLarge >= pixels },
      { isLarge: true, isCut: false, scrolls: false },
    );
    await page.finish();
  }
});
