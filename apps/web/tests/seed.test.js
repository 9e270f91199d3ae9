// Rungs first, seed afterwards: the history, redraws, and an announced ladder.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  choose,
  copied,
  count,
  download,
  programDirectory,
  unpackFields,
  toFlags,
  getGroups,
  launch,
  linkTo,
  generateNames,
  open,
  press,
  revealAll,
  run,
  waitForText,
  site,
  getTexts,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

async function drawWithRung() {
  const page = await open(browser, site);
  await page.fill("#names", "a, b, c, d, e, f");
  await press(page, "#draw");
  await press(page, "#add-rungs");
  await page.keyboard.press("Enter");
  await press(page, "#rungs-done");
  return page;
}
const getSeed = async (page) => (await page.textContent("#notes")).match(/seed: (\w+)/)?.[1];

test("no entry of the history reopens a draw, even after leaving the page", async () => {
  const page = await drawWithRung();
  await press(page, "#to-bridge");
  await press(page, "#to-ladder");
  await revealAll(page);
  const seed = await getSeed(page);
  await page.goto(`${site}elsewhere`);
  await page.evaluate(() => void setTimeout(() => history.go(-3))); // It unloads the caller.
  await page.waitForSelector("#game");
  for (const step of [() => {}, () => page.reload()]) {
    await step();
    await waitForText(page, "#notes", seed);
    assert.deepEqual([await count(page, "#add-rungs"), await count(page, ".added")], [0, 1]);
  }
  await page.finish();
});

test("a copied entry shares the seed, and another seed for those names is a redraw", async () => {
  const page = await drawWithRung();
  const copy = await page.context().newPage();
  await copy.goto(site);
  await copy.waitForSelector("#form");
  await copy.evaluate(
    (entry) => history.replaceState(entry, ""),
    await page.evaluate(() => history.state),
  );
  await copy.reload();
  await revealAll(copy);
  await waitForText(page, "#notes", await getSeed(copy));
  assert.equal(await count(page, "#add-rungs"), 0);

  const other = await page.context().newPage();
  await other.goto(site);
  await other.fill("#names", "f, e, d, c, b, a");
  await press(other, "#draw");
  await waitForText(other, "#origin", "Draw no. 2");
  await page.finish();
});

test("a shared link and the screen agree, whatever happens while the share sheet is open", async () => {
  for (const interrupt of [(page) => page.reload(), (page) => page.keyboard.press("n")]) {
    const page = await drawWithRung();
    await page.evaluate(() => {
      navigator.share = ({ text }) => new Promise(() => (window.sharedText = text));
    });
    await press(page, "#share-link");
    const link = await (await page.waitForFunction(() => window.sharedText)).jsonValue();
    await interrupt(page);
    assert.equal(await getSeed(page), unpackFields(link).seed);
    assert.equal(await count(page, "#add-rungs"), 0);
    await page.finish();
  }
});

async function announceLadder(page) {
  await page.click("#more summary");
  await page.fill("#note", "Lotto");
  await press(page, "#announce");
  await page.waitForSelector("#announcement");
}

test("an announced ladder waits for its public value, also after Back and a reload", async () => {
  const page = await drawWithRung();
  await announceLadder(page);
  for (const navigate of [() => page.goBack(), () => page.reload()]) {
    await navigate();
    await page.waitForTimeout(200);
    await page.keyboard.press("n");
    await waitForText(page, "#announcement #note", "Lotto");
    assert.equal(await count(page, "#game"), 0);
  }
  assert.doesNotMatch(await page.evaluate(() => localStorage["dari.1.seeded"]), /"seed"/);
  await page.finish();
});

test("the authors of rungs find them in a link and in an announcement", async () => {
  const getMarks = async (page) => {
    await page.waitForSelector(".rails:not([d*='V0'])", { state: "attached" });
    return page.$$eval(".added", (rungs) =>
      rungs.map((rung) => {
        const [, x, y] = rung.getAttribute("d").match(/M(\d+) (\d+)/);
        return [Number(x), Math.round((30 * y) / rung.closest(".field").clientHeight)];
      }),
    );
  };
  for (const prepare of [() => {}, announceLadder]) {
    const page = await drawWithRung();
    const marks = await getMarks(page);
    await prepare(page);
    const link = await copied(page, "#share-link");
    const friend = await open(browser, link);
    assert.deepEqual([marks.length, await getMarks(friend)], [1, marks]);
    const forged = await open(
      browser,
      linkTo({ ...unpackFields(link), rows: "0/0", player_rungs: "0.5 3" }),
    );
    assert.deepEqual(await getMarks(forged), []);
    await Promise.all([page, friend, forged].map((each) => each.finish()));
  }
});

test("a long announcement warns, and its command writes a record that passes its check", async () => {
  for (const fields of [
    {
      names: generateNames(2000).join(),
      results: "1등,2등",
      counts: "1,3",
      fill: "꽝",
      rule: "folded",
    },
    { names: '"Lee, Ann",$(id),it\'s,total', results: "tea x2", fill: "1-3", rows: "0 2//1" },
    { names: "a,b,c", tickets: "3, 1, 2", fill: "A,B", height: "4" },
  ]) {
    const page = await open(browser, linkTo(fields));
    await copied(page, "#share-link");
    assert.equal(await count(page, "#long-link"), fields.counts ? 1 : 0);
    await page.fill("#seed", "3 11");
    await press(page, "#command summary");
    const command = await page.textContent("#command pre");
    await using directory = await mkdtempDisposable(join(tmpdir(), "dari-"));
    if (command.includes("--names-file"))
      writeFileSync(join(directory.path, "players.txt"), await download(page, "#save-names"));
    execSync(`${programDirectory}/${command}`, { cwd: directory.path, stdio: "pipe" });
    await choose(page, "#open-record", readFileSync(join(directory.path, "draw.json")));
    await waitForText(page, "#origin.good", "Checked");
    await page.finish();
  }
});

test("an announced ladder shows its rungs, and has the winners of dari-ladder", async () => {
  const page = await drawWithRung();
  const countRungs = async (each) =>
    (await each.locator(".rails[d*=H]").getAttribute("d")).match(/H/g).length;
  const rungs = await countRungs(page);
  await announceLadder(page);
  const link = await copied(page, "#share-link");
  const { note, ...fields } = unpackFields(link);
  assert.deepEqual([note, fields.seed], ["Lotto", undefined]);

  const entrant = await open(browser, link);
  assert.equal(await countRungs(entrant), rungs);
  await entrant.fill("#seed", "3 11");
  const program = (format, change) =>
    run("ladder", [...toFlags({ ...fields, seed: "3 11", ...change }), "--format", format]);
  await choose(entrant, "#open-record", program("json", { rows: `0/${fields.rows}` }));
  await waitForText(entrant, "#record-error", "other rungs");
  await press(entrant, "#draw");
  await revealAll(entrant);
  assert.equal(await getGroups(entrant), program("groups"));
  await Promise.all([page.finish(), entrant.finish()]);
});

test("all that an announcement fixes can be seen", async () => {
  const prizes = Array.from({ length: 12 }, (_, prize) => `prize ${prize}`);
  const names = generateNames(2000);
  const page = await open(
    browser,
    linkTo({ names: names.join(), results: prizes.join(), fill: "꽝" }),
  );
  await page.fill("#find", names[1776]);
  await waitForText(page, "#finder", "no. 1,777");
  assert.deepEqual(await getTexts(page, "#announced > p bdi"), [...prizes, "꽝"]);
  await page.finish();
});
