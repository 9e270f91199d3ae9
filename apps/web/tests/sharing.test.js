// What leaves the page and what comes into it: texts, pictures, links, announcements and records.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import {
  saveCard,
  choose,
  copied,
  dataFile,
  desktop,
  download,
  unpackFields,
  toFlags,
  getGroups,
  isInView,
  launch,
  linkTo,
  generateNames,
  onDisk,
  open,
  press,
  pressKeys,
  revealAll,
  run,
  waitForText,
  site,
  getTexts,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

async function revealed(fields, options) {
  const page = await open(browser, linkTo({ seed: "s", ...fields }), options);
  await revealAll(page);
  await page.waitForSelector("#results");
  return page;
}

test("a shared name with a comma does not read as two", async () => {
  const fields = { names: '"Lee, Ann",Bo,"Kim, Cy",Di', fill: "A,B", seed: "s" };
  const page = await revealed(fields);
  const groups = run("ladder", [...toFlags(fields), "--format", "groups"]).trim();
  assert.equal(await copied(page, "#share-text"), `Ladder results, 4 players\n${groups}`);
  await page.finish();
});

test("the text and the picture of a large draw have its winners, and fit a chat", async () => {
  const fields = {
    names: generateNames(2000).join(),
    results: "1등,2등,3등",
    fill: "꽝",
    seed: "s",
  };
  const page = await revealed(fields);
  await page.waitForFunction(() => document.activeElement.id === "results-title");
  assert.ok((await isInView(page, "#share-text")) && (await isInView(page, "#results .card")));
  const winners = run("ladder", [...toFlags(fields), "--format", "groups"])
    .split("\n")
    .slice(0, 3);
  assert.equal(
    await copied(page, "#share-text"),
    ["Ladder results, 2,000 players", ...winners, "꽝: 1,997 people"].join("\n"),
  );
  await page.finish();

  for (const stakes of [fields, { fill: "A,B,C,D" }, {}]) {
    const each = await revealed({ ...stakes, names: fields.names });
    assert.ok((await copied(each, "#share-text")).length < 1200);
    const { png, painted } = await saveCard(each);
    assert.ok(png.readUInt32BE(16) === 1080 && png.readUInt32BE(20) <= 3000);
    for (const text of ["2,000 players", "seed: s", await each.textContent(".names bdi")])
      assert.ok(painted.includes(text), text);
    await each.finish();
  }
});

test("right-to-left names are isolated in the text", async () => {
  const page = await revealed({ names: "דנה,علي,Bo", fill: "A" });
  assert.match(await copied(page, "#share-text"), /A: \u2068דנה\u2069, \u2068علي\u2069, Bo$/);
  await page.finish();
});

test("sharing works with the share sheet and the clipboard present, absent or denied", async () => {
  for (const [sheet, clipboard, expected] of [
    ["present", "present", "sheet"],
    ["cancelled", "present", "sheet"],
    ["denied", "present", "sheet clipboard"],
    ["absent", "present", "clipboard"],
    ["absent", "denied", "clipboard dialog"],
    ["denied", "absent", "sheet dialog"],
    ["absent", "absent", "dialog"],
  ]) {
    const page = await revealed({ names: "a,b" });
    await page.evaluate(
      ([sheet, clipboard]) => {
        window.used = [];
        const call = (name, how) => async () => {
          window.used.push(name);
          if (how !== "present")
            throw new DOMException("", how === "denied" ? "NotAllowedError" : "AbortError");
        };
        delete Navigator.prototype.share;
        if (sheet !== "absent") navigator.share = call("sheet", sheet);
        Object.defineProperty(navigator, "clipboard", {
          value: clipboard === "absent" ? undefined : { writeText: call("clipboard", clipboard) },
        });
      },
      [sheet, clipboard],
    );
    await press(page, "#share-text");
    const used = await page.evaluate(() => [
      ...window.used,
      ...(document.querySelector("#copy").open ? ["dialog"] : []),
    ]);
    assert.equal(used.join(" "), expected);
    if (expected.endsWith("dialog")) {
      assert.match(await page.inputValue("#copy textarea"), /^Ladder results/);
      await page.keyboard.press("Escape");
    }
    if (sheet === "denied" || sheet === "absent")
      assert.ok((await download(page, "#share-png")).length > 1000);
    await page.finish();
  }
});

test("a link is copied within the user's gesture, as one clipboard item", async () => {
  const page = await revealed({ names: "a,b" }, desktop);
  await page.evaluate(() => {
    // As in WebKit, the gesture ends with its event.
    const requireGesture = () => {
      if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
    };
    navigator.clipboard.writeText = async () => requireGesture();
    navigator.clipboard.write = async (items) => {
      requireGesture();
      window.items = await Promise.all(
        items.map(async (item) => (await item.getType("text/plain")).text()),
      );
    };
  });
  await page.click("#share-link");
  await waitForText(page, "#toast", "Copied");
  assert.deepEqual(await page.evaluate(() => window.items), [page.url()]);
  await page.finish();
});

test("without a share sheet or downloads, a phone shows a picture that iOS can hold", async () => {
  const names = generateNames(100).map((name) => `${name} `.repeat(24).trim());
  const page = await revealed({ names: names.join(), fill: "A,B" });
  await page.evaluate(() => {
    delete Navigator.prototype.share;
    HTMLAnchorElement.prototype.click = () => {};
    const { toBlob } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.toBlob = function (done) {
      return this.width * this.height > 4096 * 4096 ? done(null) : toBlob.call(this, done);
    };
  });
  await press(page, "#share-png");
  await waitForText(page, "#picture[open]", "Press and hold");
  const height = await page.$eval(
    "#picture img",
    async (image) => (await image.decode(), image.naturalHeight),
  );
  assert.equal(height, 8192);
  await page.finish();
});

test("opened from disk, the page offers no link", async () => {
  const page = await open(browser, onDisk);
  await page.fill("#names", "a, b");
  assert.equal(await page.locator("#announce").count(), 0);
  await press(page, "#draw");
  await revealAll(page);
  await page.waitForSelector("#share-text");
  assert.equal(await page.locator("#share-link").count(), 0);
  await page.finish();
});

test("a link that is cut anywhere, or runs into a word, opens nothing", async () => {
  const page = await revealed({ names: "a,b,c" });
  await waitForText(page, "#plain", "cannot show whether it was cut short");
  const link = await copied(page, "#share-link");
  assert.equal(page.url(), link);
  const damaged = ["A", "AA", "here", "입니다", ")", "."].map((word) => link + word);
  for (let size = site.length + 2; size < link.length; ++size) damaged.push(link.slice(0, size));
  for (const address of damaged) {
    await page.goto(link);
    await page.waitForSelector("#game");
    await page.goto(address);
    await waitForText(page, "#link-error", "damaged");
  }
  await page.finish();
});

test("a faulty or huge link gets a message, and text stays text", async () => {
  const page = await open(browser, site);
  const bomb = gzipSync(`names=${"a".repeat(1e8)}`).toString("base64url");
  for (const [fragment, message] of [
    ["names=%EB%AF", "damaged"],
    ["names=a,a&seed=1", "duplicate"],
    ["names=a,b&names=c,d", "damaged"],
    ["names=a,b&height=0&seed=1", "height"],
    [`packed=${bomb}`, "damaged"],
    ["bridge=99&seed=1", "3 to 20"],
    ["names=a,b&rule=classic&seed=1", "fair, folded"],
    ["names=a,b,c&added_rows=3&seed=1", "could have led"],
    [`names=${generateNames(50_001)}&seed=1`, "50000"],
  ]) {
    await page.goto(`${site}#${fragment}`);
    await waitForText(page, "#link-error", message);
  }
  const markup = "<img src=x onerror=alert(1)>";
  await page.goto(
    linkTo({ names: `${markup},</script>`, fill: markup, seed: markup, note: markup }),
  );
  await revealAll(page);
  assert.equal(await getGroups(page), `${markup}: ${markup}, </script>\n`);
  assert.equal(await page.locator("img").count(), 0);
  await page.finish();
});

test("the links of 1.1.0 and 1.2.0 open what they opened", async () => {
  for (const link of JSON.parse(readFileSync(dataFile("released/links.json")))) {
    const page = await open(browser, site + link.fragment);
    if (link.announced) {
      await page.waitForSelector("#announced");
      assert.deepEqual(await getTexts(page, "#announced li"), link.announced);
    } else if (link.holds) {
      await page.waitForSelector("#river");
      await pressKeys(page, link.holds);
      await waitForText(page, "#progress", "on attempt 1");
    } else {
      await revealAll(page);
      const { assignments } = JSON.parse(await download(page, "#save-record"));
      assert.equal(assignments.length, link.players ?? Object.keys(link.assignments).length);
      for (const { player, result } of assignments)
        assert.equal(result, link.assignments[player] ?? link.everyone_else);
    }
    await page.finish();
  }
});

test("a link that was written by hand is read like a typed list, and asked about", async () => {
  const page = await revealed({ names: "번호,이름\n1,가람\n2,나래", fill: "A" });
  assert.equal(await getGroups(page), "A: 가람, 나래\n");
  await page.goto(linkTo({ names: "가람\n나래\n다온\n합계", seed: "s" }));
  await waitForText(page, "#link-error", "합계");
  await waitForText(page, "#offers", "합계");
  await page.finish();
});

test("what 1.2.0 kept in the browser is still there", async () => {
  const stored = readFileSync(dataFile("released/storage.json"));
  const init = `Object.entries(${stored}).forEach((each) => localStorage.setItem(...each))`;
  const page = await open(browser, site, { init });
  await page.waitForSelector("#groups");
  assert.deepEqual(await getTexts(page, ".group b"), ["6 players", "5 players"]);
  await press(page, "#groups li:last-child .group");
  assert.deepEqual(await getTexts(page, "#players bdi"), [
    "민수",
    "지영",
    "하늘",
    "준호",
    "Lee, Ann",
  ]);
  assert.deepEqual(await getTexts(page, "#summary bdi"), ["Team 1", "Team 2"]);
  await page.goto(linkTo({ bridge: "8", seed: "점심" }));
  await waitForText(page, "#progress", /Step 2 of 8|fell at step 1/);
  await page.finish();
});

test("only a record of the announced draw and the typed value is called checked", async () => {
  const page = await open(browser, site);
  await page.fill("#names", "a, b, c");
  await page.click("#more summary");
  await press(page, "#announce");
  await waitForText(page, "#note-error", "which public value");
  await page.fill("#note", "<b>Saturday's</b> Lotto");
  await press(page, "#announce");
  const link = await copied(page, "#share-link");
  assert.equal(unpackFields(link).seed, undefined);

  const entrant = await open(browser, link);
  await waitForText(entrant, "#note", "<b>Saturday's</b> Lotto");
  await press(entrant, "#open-record");
  await waitForText(entrant, "#seed-error", "First enter the public value");
  await entrant.fill("#seed", "3 11\u200c");
  await press(entrant, "#draw");
  await waitForText(entrant, "#seed-error", "U+200C");
  await entrant.fill("#seed", " 3 11 ");
  const honest = { names: "a,b,c", results: "Winner", fill: "Pass", seed: "3 11" };
  const record = (change, rule = ["--folded"]) =>
    run("ladder", [...toFlags({ ...honest, ...change }), ...rule, "--format", "json"]);
  for (const [file, message] of [
    [record({ seed: "3 12" }), "not drawn from the value"],
    [record({ names: "b,a,c" }), "other players"],
    [record({}, []), "another kind of ladder"],
    [record({}).replace('"seed": "3 11"', '"seed": "x"'), "changed after it was saved"],
    ["{", "not a whole dari record"],
  ]) {
    await choose(entrant, "#open-record", file);
    await waitForText(entrant, "#record-error", message);
    await entrant.waitForFunction(
      () => document.querySelector("#record-error").getBoundingClientRect().bottom <= innerHeight,
    );
  }
  await choose(entrant, "#open-record", record({}));
  await waitForText(entrant, "#origin.good", "Checked");

  await page.fill("#seed", "3 11");
  await press(page, "#draw");
  await revealAll(page);
  assert.equal(await getGroups(page), run("ladder", [...toFlags(honest), "--format", "groups"]));
  await Promise.all([page.finish(), entrant.finish()]);
});

test("a record by itself is shown neutrally", async () => {
  const page = await open(browser, site);
  for (const [name, links] of [
    ["reordered", 1],
    ["classic", 0],
    ["reserved-in-names", 0],
    ["invisible-in-seed", 0],
  ]) {
    const file = dataFile(`released/${name}.json`);
    await choose(page, "#open-record", readFileSync(file));
    await waitForText(page, "#check", /does not show that they are the announced.*To find out/s);
    if (links) await page.waitForURL(/#packed=/);
    await page.reload();
    await revealAll(page);
    assert.equal(await getGroups(page), run("ladder", ["--replay", file, "--format", "groups"]));
    assert.deepEqual(
      [await page.locator("#share-link").count(), await page.locator(".good").count()],
      [links, 0],
    );
    await press(page, "#again");
  }
  await page.finish();
});
