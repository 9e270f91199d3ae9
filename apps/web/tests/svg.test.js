// The SVG of a draw, opened in a browser and printed.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch, generateNames, open, run } from "./support.js";

const browser = await launch();
const directory = mkdtempSync(`${tmpdir()}/dari-`);
after(() => browser.close().then(() => rmSync(directory, { recursive: true })));
const projector = { viewport: { width: 1920, height: 950 }, isMobile: false, deviceScaleFactor: 1 };

/** Some of these names look like a title or a note, so the flags select every line. */
async function show(names, flags = [], options = {}) {
  writeFileSync(
    `${directory}/draw.svg`,
    run("ladder", ["--format", "svg", "--names", names.join("\n"), "--lines", "1-", ...flags]),
  );
  return open(browser, pathToFileURL(`${directory}/draw.svg`).href, { ...projector, ...options });
}

const styles = (page, selector, name) =>
  page.$$eval(selector, (all, name) => all.map((each) => getComputedStyle(each)[name]), name);

/** Every label that is off its rail, outside the picture, or touching another. */
function misplaced() {
  const picture = document.querySelector("rect").getBoundingClientRect();
  const texts = [...document.querySelectorAll("text")].map((text) => [
    text,
    text.getBoundingClientRect(),
  ]);
  const isWrong = ([text, a], index) => {
    const path = text.closest(".player")?.querySelector(".path");
    const end = path?.getPointAtLength(text.matches(".name") ? 0 : path.getTotalLength());
    const box = text.getBBox();
    const touches = ([, b]) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return (
      (end && Math.abs(box.x + box.width / 2 - end.x) > 4) ||
      a.left < picture.left ||
      a.right > picture.right ||
      a.top < picture.top ||
      a.bottom > picture.bottom ||
      texts.slice(index + 1).some(touches)
    );
  };
  return texts.filter(isWrong).map(([text]) => text.textContent);
}

test("labels sit on their rails, and none touches another", async () => {
  const pieces = ["뷁", "W", "m@", "👍🏽", "<b>&amp", "Jo ", "田", "щЖ"];
  for (const [players, length] of [
    [2, 1],
    [2, 97],
    [8, 4],
    [100, 2],
    [100, 37],
  ]) {
    const names = Array.from(
      { length: players },
      (_, n) => [...pieces[n % 8].repeat(length)].slice(0, length).join("") + n,
    );
    const page = await show(names, [
      "--fill",
      `꽝,${"화장실 청소 ".repeat(5)}`,
      "--seed",
      "]]></text>".repeat(length),
    ]);
    assert.deepEqual(await page.locator(".name").allTextContents(), names);
    assert.deepEqual(await page.evaluate(misplaced), []);
    assert.equal(new Set(await styles(page, ".path", "stroke")).size, players);
    await page.finish();
  }
});

test("a class fits on a projector", async () => {
  const page = await show(generateNames(30));
  const box = await page.locator("rect").first().boundingBox();
  assert.ok(box.x + box.width <= 1921 && box.y + box.height <= 951, JSON.stringify(box));
  await page.finish();
});

test("nothing long or tall makes the text small", async () => {
  for (const [names, ...flags] of [
    [[...generateNames(29), "가".repeat(100)]],
    [generateNames(30), "--results", "긴 상품 이름 ".repeat(12), "--fill", "꽝"],
    [generateNames(4), "--seed", "0123456789abcdef".repeat(40)],
    [generateNames(4), "--height", "100"],
    [generateNames(4), "--height", "1000"],
  ]) {
    const page = await show(names, flags);
    assert.ok((await page.$eval(".name", (name) => 16 * name.getScreenCTM().a)) >= 13);
    await page.finish();
  }
});

test("printing keeps every player, on a list that can be read", async () => {
  const names = generateNames(100);
  const page = await show(names, ["--results", "1등,2등,3등", "--fill", "꽝"]);
  for (const landscape of [false, true]) {
    const input = await page.pdf({ format: "A4", landscape });
    const words = execFileSync("pdftotext", ["-bbox", "-", "-"], { input, encoding: "utf8" });
    const legible = [...words.matchAll(/yMin="([\d.]+)".*?yMax="([\d.]+)">(.*?)</g)]
      .filter(([, top, bottom]) => bottom - top > 9)
      .map((match) => match[3])
      .join("");
    assert.deepEqual(
      [...names, "1등", "2등", "3등"].filter((name) => !legible.includes(name)),
      [],
    );
  }
  await page.finish();
});

test("right-to-left labels read from the right", async () => {
  const page = await show(["שלום!", "עולם", "בית", "גן"], ["--fill", "A,B"]);
  const lefts = (selector, characters) =>
    page.$eval(
      selector,
      (text, characters) =>
        [...characters].map((each) => text.getExtentOfChar(text.textContent.indexOf(each)).x),
      characters,
    );
  const [letter, mark] = await lefts(".name", "ש!");
  assert.ok(mark < letter);
  const team = await page.$eval(".groups text", (text) => text.textContent);
  const [first, second] = await lefts(".groups text", team.match(/[שעבג]/gu));
  assert.ok(first < second);
  await page.finish();
});

test("a name draws its path, and the other names stay as they are", async () => {
  const page = await show(["민수", "지영", "하늘"], [], { reducedMotion: "no-preference" });
  const assertDrawn = async (player, animation = "dari-draw") => {
    const only = (mine, others) => [0, 1, 2].map((each) => (each === player ? mine : others));
    assert.deepEqual(await styles(page, ".path", "opacity"), only("1", "0.2"));
    assert.deepEqual(await styles(page, ".path", "animationName"), only(animation, "none"));
    assert.deepEqual(new Set(await styles(page, ".player, text", "opacity")), new Set("1"));
  };
  await page.keyboard.press("Tab");
  await assertDrawn(0);
  const box = await page.locator(".name").nth(2).boundingBox();
  await page.touchscreen.tap(box.x + 5, box.y + 5);
  await assertDrawn(2);
  await page.reload();
  const other = await page.locator(".name").nth(1).boundingBox();
  await page.mouse.move(other.x + 5, other.y + 5);
  await assertDrawn(1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await assertDrawn(1, "none");
  await page.finish();
});
