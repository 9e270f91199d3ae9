// The page's bridge, compared with dari-bridge.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  copied,
  count,
  desktop,
  doubleTap,
  unpackFields,
  getFocusedId,
  getTexts,
  isInView,
  launch,
  linkTo,
  landscapePhone,
  open,
  phone,
  press,
  pressEnterTwice,
  pressKeys,
  run,
  waitForText,
  site,
  zoomed,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

const way = "UDUDUUDUDUUDDDDUDDUU"; // The bridge of the seed "dari".

async function bridge(length, options) {
  const page = await open(browser, linkTo({ bridge: length, seed: "dari" }), options);
  await page.waitForSelector("#river");
  return page;
}
const progress = (page) => page.textContent("#progress");
const tile = (side) => `.tile:enabled[data-side=${side}]`;

test("the page's game is dari-bridge's, and a retry runs over the known tiles", async () => {
  const page = await open(browser, site);
  for (const [length, seed, quitAt] of [
    [3, "a"],
    [8, "다리"],
    [20, "dari"],
    [20, "dari 2", 3],
  ]) {
    await page.goto(linkTo({ bridge: length, seed }));
    await waitForText(page, "#progress", `Step 1 of ${length}`);
    let [input, known, presses] = ["", "", 0];
    for (let attempt = 1; !(await page.locator("#final").count()); ++presses) {
      await pressKeys(page, "u");
      const fell = (await progress(page)).includes("fell");
      known += fell ? "D" : "U";
      input += "U";
      if (!fell) continue;
      const answer = attempt++ === quitAt ? "Q" : "R";
      await pressKeys(page, answer);
      input += answer === "R" ? `R${known}` : answer;
    }
    assert.ok(presses <= length);
    const output = run("bridge", ["--seed", seed, "--lang", "en"], [length, ...input].join("\n"));
    const [outcome, attempts] = await page.locator("#final b").allTextContents();
    assert.ok(
      output.endsWith(
        `Final result\n${await page.textContent("#final pre")}\n${outcome}\n${attempts}\n`,
      ),
    );
    assert.equal(outcome, quitAt ? "Outcome: failure" : "Outcome: success");
  }
  await page.finish();
});

test("the document does not reveal a step that has not been tried", async () => {
  const page = await open(browser, site);
  const seen = new Set();
  for (const seed of "abcdefgh") {
    await page.goto("about:blank");
    await page.goto(linkTo({ bridge: 8, seed }));
    await page.waitForSelector("#river");
    seen.add(await page.innerHTML("#page"));
  }
  assert.equal(seen.size, 1);
  await page.finish();
});

test("the tiles are the controls, and the figure steps, falls and arrives", async () => {
  const page = await bridge(5, { reducedMotion: "no-preference" });
  assert.ok((await isInView(page, ".bank")) && (await isInView(page, ".goal")), "it fits whole");
  await page.tap(tile("U"));
  await page.waitForSelector(".tile.holds + .tile.breaks");
  await page.tap(tile("U"));
  await page.waitForSelector(".falling");
  assert.ok(
    await page.$eval(".breaking", (broken) => broken.getAnimations({ subtree: true }).length > 0),
  );
  await pressKeys(page, "rudu"); // While all of that still moves.
  await page.waitForSelector(".arrived");
  await waitForText(page, "#chance", "within 2 attempts is 6 in 32 (18.8%). The average is 3.5");
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
  await page.finish();
});

test("the keys work in either case, with a Korean keyboard, and wherever the focus is", async () => {
  const page = await bridge(8, desktop);
  await page.mouse.click(5, 800);
  for (const key of ["ArrowUp", "ArrowDown", "U", "d"]) await page.keyboard.press(key);
  const korean = (key, code) => page.dispatchEvent("body", "keydown", { key, code });
  await korean("ㅕ", "KeyU");
  await korean("Process", "KeyD");
  assert.match(await progress(page), /fell at step 6/);
  await korean("ㄱ", "KeyR");
  assert.match(await progress(page), /Step 7/);
  await pressKeys(page, "u");
  await korean("ㅂ", "KeyQ");
  await waitForText(page, "#final", "Outcome: failure");
  await page.finish();
});

test("a held key is one press", async () => {
  const page = await bridge(20, desktop);
  for (const key of ["d", "Enter"]) {
    for (let repeats = 0; repeats < 10; ++repeats) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  assert.deepEqual(
    [await page.textContent("#attempts"), await progress(page)],
    ["Attempt 2", "Step 2 of 20: pick a tile"],
  );
  await page.finish();
});

test("the second half of a double tap that falls or finishes does nothing", async () => {
  for (const [moves, side, next, message] of [
    ["", "D", "#retry", "fell"],
    ["ud", "U", "#new-bridge", "Across"],
  ]) {
    const page = await bridge(3);
    await pressKeys(page, moves);
    await page.addStyleTag({
      content: `body:has(#retry, #final) ${next} { position: fixed; inset: 0; z-index: 9 }`,
    });
    await doubleTap(page, tile(side));
    assert.match(await progress(page), new RegExp(message));
    await page.finish();
  }
});

test("the current step and a fall stay in view, also when the phone is turned", async () => {
  const page = await bridge(20);
  await pressKeys(page, way.slice(0, 14));
  for (const screen of [phone, landscapePhone, zoomed, phone]) {
    await page.setViewportSize(screen.viewport);
    await page.waitForFunction(() => {
      const { left, right } = document.querySelector(".tile:enabled").getBoundingClientRect();
      return left >= 0 && right <= innerWidth;
    });
  }
  await page.finish();
  for (const screen of [landscapePhone, zoomed]) {
    const each = await bridge(20, screen);
    await pressKeys(each, "uu");
    await waitForText(each, "[role=status]", "You fell at step 2");
    for (const part of ["#progress", "#retry", ".breaking"])
      assert.ok(await isInView(each, part), part);
    await each.finish();
  }
});

test("a challenge has the score and no spoiler, and a game goes on in a new tab", async () => {
  const page = await bridge(3);
  await pressKeys(page, "drdu");
  const [text, link] = (await copied(page, "#challenge")).split("\n");
  assert.equal(text, "I crossed this bridge of 3 steps in 2 attempts. Can you beat that?");
  assert.deepEqual(unpackFields(link), { bridge: "3", beat: "2", seed: "dari" });

  const friend = await open(browser, link.slice(0, -3));
  await waitForText(friend, "#link-error", "damaged");
  await friend.goto(link);
  await waitForText(friend, "#beat", "2 attempts");
  await pressKeys(friend, "u");
  const again = await friend.context().newPage();
  await again.goto(link);
  await waitForText(again, "#progress", "Step 2 of 3");
  await pressKeys(again, "du");
  await waitForText(friend, "#verdict", "You beat the score");

  await press(page, "#afresh");
  assert.match(await progress(page), /Across/, "it asks first");
  await press(page, "#yes");
  await pressKeys(page, "udu");
  assert.equal(unpackFields((await copied(page, "#challenge")).split("\n")[1]).beat, undefined);
  await Promise.all([page.finish(), friend.finish()]);
});

test("a game in progress can be taken up after Back, and in a new tab", async () => {
  const page = await open(browser, site);
  await press(page, "#to-bridge");
  await press(page, "#start");
  await page.keyboard.press("u");
  const before = await progress(page);
  await page.goBack();
  const later = await page.context().newPage();
  await later.goto(site);
  await press(later, "#to-bridge");
  for (const each of [page, later]) {
    await press(each, ".go-on");
    await waitForText(each, "#progress", before);
  }
  await page.finish();
});

test("a double tap on a tile is one step, and so is Enter twice on retry", async () => {
  const page = await open(browser, linkTo({ bridge: 20, seed: "long" }));
  await page.waitForSelector("#river");
  await pressKeys(page, "dduudu");
  await doubleTap(page, tile("D"));
  assert.match(await progress(page), /Step 8 |fell at step 7/);
  await page.finish();

  const fallen = await bridge(20, desktop);
  await fallen.keyboard.press("d");
  await pressEnterTwice(fallen);
  assert.equal(await progress(fallen), "Step 2 of 20: pick a tile");
  await fallen.waitForTimeout(450);
  await fallen.keyboard.press("Enter");
  assert.match(await progress(fallen), /fell at step 2/);
  await fallen.finish();
});

test("a key that is pressed twice at once is one step, and two different keys are two", async () => {
  const page = await bridge(20, desktop);
  const pressAtOnce = (...keys) =>
    page.evaluate((all) => {
      const events = all.map((key) => new KeyboardEvent("keydown", { key }));
      for (const event of events) dispatchEvent(event);
    }, keys);
  await pressAtOnce("u", "u");
  assert.equal(await progress(page), "Step 2 of 20: pick a tile");
  await pressAtOnce("ArrowDown", "ArrowDown", "ArrowUp", "d");
  assert.equal(await progress(page), "Step 5 of 20: pick a tile");
  await page.finish();
});

test("a challenge states the rules, and its verdict and its question come into view", async () => {
  const small = { viewport: { width: 320, height: 568 } };
  const page = await open(browser, linkTo({ bridge: 20, seed: "dari", beat: 3 }), small);
  await waitForText(page, "#rules", "only one of the two tiles holds");
  await pressKeys(page, way);
  assert.deepEqual(
    [await isInView(page, "#verdict"), await getFocusedId(page)],
    [true, "progress"],
  );
  assert.ok(await page.$eval("#final pre", (map) => map.scrollWidth <= map.clientWidth));
  await press(page, "#afresh");
  assert.deepEqual([await isInView(page, "#confirm"), await getFocusedId(page)], [true, "no"]);
  await page.finish();
});

test("where it fits, the final map has its spaces", async () => {
  const page = await bridge(8, desktop);
  await pressKeys(page, way.slice(0, 8));
  assert.match(
    await page.$eval("#final pre", (map) => getComputedStyle(map).letterSpacing),
    /^(normal|0px)$/,
  );
  await page.finish();
});

test("giving up shows no odds and can be taken back, and a finished bridge answers a challenge", async () => {
  const page = await bridge(3);
  await pressKeys(page, "dq");
  assert.deepEqual([await count(page, "#final"), await count(page, "#chance, .confetti")], [1, 0]);
  await press(page, "#go-on");
  await pressKeys(page, "rdu");
  await page.goto(linkTo({ bridge: 3, seed: "dari", beat: 4 }));
  await waitForText(page, "#verdict", "across in 4 attempts. You beat the score!");
  await press(page, "#afresh");
  await press(page, "#yes");
  await waitForText(page, "#progress", "Step 1 of 3");
  assert.equal(await count(page, "#verdict, #beat"), 0);
  await page.finish();
});

test("steps that are 300 ms apart all count, and a double press at 150 ms is one", async () => {
  for (const isByKey of [true, false])
    for (const [interval, message] of [
      [300, "Step 4 of 20"],
      [150, "Step 2 of 20"],
    ]) {
      const page = await open(browser, linkTo({ bridge: 20, seed: "b" }));
      await page.waitForSelector("#river");
      // The events carry their own times, so that a slow machine cannot change the intervals.
      await page.evaluate(
        ([sides, interval, isByKey]) =>
          [...sides].forEach((side, index) => {
            const event = isByKey
              ? new KeyboardEvent("keydown", { key: side, bubbles: true })
              : new MouseEvent("click", { detail: 1, bubbles: true });
            Object.defineProperty(event, "timeStamp", { value: 1000 + index * interval });
            document.querySelector(`.tile:enabled[data-side=${side}]`).dispatchEvent(event);
          }),
        [interval === 300 ? "UUD" : "UU", interval, isByKey],
      );
      assert.match(await progress(page), new RegExp(message));
      await page.finish();
    }
});

test("a crossed bridge celebrates, with the verdict and a new bridge in view", async () => {
  for (const viewport of [landscapePhone.viewport, { width: 390, height: 720 }]) {
    const page = await open(browser, linkTo({ bridge: 8, seed: "dari", beat: 3 }), { viewport });
    await page.waitForSelector("#river");
    await pressKeys(page, way.slice(0, 8));
    await page.waitForSelector(".confetti");
    for (const part of ["#verdict", "#new-bridge", ".goal"])
      assert.ok(await isInView(page, part), part);
    await page.finish();
  }
});

test("the furthest game stays on offer, with its step", async () => {
  const page = await bridge(20);
  await pressKeys(page, way.slice(0, 4));
  for (let game = 0; game < 21; ++game) {
    await page.goto(linkTo({ bridge: 5 + (game % 2), seed: `other ${game}` }));
    await waitForText(page, "#progress", `Step 1 of ${5 + (game % 2)}`);
    await page.keyboard.press("u");
  }
  await press(page, "#new-bridge");
  assert.equal((await getTexts(page, ".go-on"))[0], "Go on from step 4 of 20 (attempt 1)");
  await page.finish();
});
