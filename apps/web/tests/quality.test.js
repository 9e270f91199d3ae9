// What the page promises of its size, its languages and who can use it.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import {
  desktop,
  launch,
  linkTo,
  generateNames,
  open,
  pageFile,
  paste,
  phone,
  press,
  site,
  zoomed,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

function findUndersized() {
  const small = (element) => {
    const { width, height } = element.getBoundingClientRect();
    return width > 0 && (width < 43.9 || height < 43.9);
  };
  const faults = [...document.querySelectorAll("a, button, input, textarea, summary")].filter(
    small,
  );
  faults.push(
    ...[...document.querySelectorAll("bdi")].filter(
      (name) => parseFloat(getComputedStyle(name).fontSize) < 14,
    ),
  );
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth)
    faults.push(document.head);
  return faults.map((element) => element.outerHTML.slice(0, 80));
}

async function audit(page, selector) {
  await page.waitForSelector(`${selector}:visible`);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${selector}: ${id} ${nodes[0].html}`),
    [],
  );
  assert.deepEqual(await page.evaluate(findUndersized), []);
}

test("the page is at most 320 kB gzipped", () => {
  assert.ok(gzipSync(readFileSync(pageFile)).length <= 320_000);
});

test("the page has the licence of everything that it bundles", async () => {
  const page = await open(browser, site);
  await press(page, "#licences summary");
  const notices = await page.innerText("#licences pre");
  for (const holder of [
    "Jason Miller",
    "Public Software Group",
    "Unicode, Inc.",
    "Niels Lohmann",
    "Emscripten authors",
    "Rich Felker",
    "LLVM Exceptions",
  ])
    assert.ok(notices.includes(holder), holder);
  assert.ok(
    notices.includes(readFileSync(resolve(import.meta.dirname, "../../../LICENSE"), "utf8").trim()),
  );
  await page.finish();
});

for (const [colorScheme, locale, screen] of [
  ["light", "ko-KR", phone],
  ["dark", "en-US", phone],
  ["light", "fr-FR", desktop],
  ["dark", "ko-KR", { ...phone, viewport: { width: 320, height: 568 } }],
  ["light", "en-US", zoomed],
]) {
  test(`every screen reflows and passes axe-core (${colorScheme}, ${locale}, ${screen.viewport.width})`, async () => {
    const page = await open(browser, site, { colorScheme, locale, ...screen });
    const after = async (button, selector) => {
      await press(page, button);
      await audit(page, selector);
    };
    await after("#more summary", "#note");
    assert.equal(await page.textContent("#to-ladder"), locale === "ko-KR" ? "사다리" : "Ladder");
    await page.fill("#names", "a,b\nc,d");
    await after("#draw", "#names-error");
    await page.fill("#names", "번호,이름\n1,a\n2,b\n3,a\n4,합계");
    await after("#add-prize", "#offers");
    await paste(page, "Mug\t1\nPen\t2", "#prize-name-0");
    await audit(page, "#prize-offers");
    await press(page, "#prize-offers .more");
    await page.fill("#names", generateNames(14).join());
    await page.fill("#note", "Lotto");
    await page.fill(".prize-name >> nth=1", "Tea");
    await after("#announce", "#announcement");
    await press(page, "#again");
    await after("#draw", "#game");
    await after("#add-rungs", "#editor");
    await press(page, "#rungs-done");
    await page.fill("#find", "김");
    await after("#next", ".cards");
    await after("#reveal-all", "#confirm");
    await after("#yes", "#results");
    await press(page, "#again");
    await page.check("#by-teams");
    await after("#clear", ".group");
    await after("#to-bridge", "#bridge-setup");
    await page.goto(linkTo({ bridge: 20, seed: "dari", beat: 3 }));
    await after("[data-side=D]:enabled", "#retry");
    await press(page, "#give-up");
    await audit(page, "#final");
    await page.goto(`${site}#%`);
    await audit(page, "#link-error");
    await page.finish();
  });
}

test("on a phone, names can be read and tapped however many there are", async () => {
  for (const count of [2, 8, 30, 100]) {
    const page = await open(browser, linkTo({ names: generateNames(count).join(), seed: "1" }));
    await page.waitForSelector("#board");
    assert.equal(await page.locator("#tops button").count(), count);
    assert.deepEqual(await page.evaluate(findUndersized), []);
    await page.finish();
  }
});

test("no style is left that nothing uses", () => {
  const readSources = (directory) =>
    readdirSync(directory, { recursive: true, withFileTypes: true })
      .map((entry) =>
        entry.isFile() ? readFileSync(`${entry.parentPath}/${entry.name}`, "utf8") : "",
      )
      .join("");
  const web = resolve(import.meta.dirname, "..");
  const code = readSources(`${web}/src`).replaceAll(/\/\*.*?\*\/|\/\/ [^\n]*/gs, "");
  const used = code + readFileSync(`${web}/index.html`, "utf8");
  const selectors = readSources(`${web}/style`).replaceAll(
    /\/\*.*?\*\/|@import.*?;|\{[^{}]*\}/gs,
    "",
  );
  const names = [...selectors.matchAll(/[.#]([a-z][\w-]*)/g)].map(([, name]) => name);
  assert.ok(names.length > 50);
  assert.deepEqual(
    names.filter((name) => !new RegExp(`["\` ]${name}["\` ]`).test(used)),
    [],
  );
});
