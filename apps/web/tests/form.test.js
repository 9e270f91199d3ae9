// The page's form: files, layout, and what it stores.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  choose,
  count,
  getBox,
  isInView,
  open,
  dataFile,
  doubleTap,
  formTests,
  launch,
  generateNames,
  paste,
  getPlayers,
  press,
  revealAll,
  waitForText,
  site,
  getTexts,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

const onForm = formTests(browser);

onForm("a list of 50,000 folds, and is drawn", async (page) => {
  await paste(page, generateNames(50_000).join("\n"));
  await waitForText(page, "#players", "50,000 players");
  assert.ok((await page.locator("*").count()) < 400);
  await press(page, "#players .more");
  assert.equal(await page.locator("#players bdi").count(), 240);
  await press(page, "#draw");
  await revealAll(page);
  await waitForText(page, "#results", "49,999 people");
});

onForm(
  "a file is read in the encoding that the user selects, and an empty one erases nothing",
  async (page) => {
    await page.fill("#names", "a, b");
    for (const [content, message] of [
      ["", "empty"],
      [Buffer.from("Who,Gift\nJosé,x\nBo,y", "latin1"), "not UTF-8"],
      [readFileSync(dataFile("lists/roster-cp949.csv")), "not UTF-8"],
    ]) {
      await choose(page, "#open-names", content);
      await waitForText(page, "#file-error", message);
      assert.equal(await page.inputValue("#names"), "a, b");
    }
    await page.waitForTimeout(100); // The last two messages are alike.
    await press(page, "#as-cp949");
    assert.match(await getPlayers(page), /^강도현\|.*\|정다솜$/);
    await press(page, "#undo");
    assert.equal(await page.inputValue("#names"), "a, b");
    await choose(page, "#open-names", Buffer.from("\ufeff가람\n나래", "utf16le"));
    await press(page, "#as-utf16");
    assert.equal(await getPlayers(page), "가람|나래");
  },
);

function withoutStorage() {
  for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
}

for (const [kind, init] of [
  ["with", undefined],
  ["without", withoutStorage],
]) {
  onForm(
    `the form and both games survive a reload and a switch, ${kind} storage`,
    async (page) => {
      await page.fill("#names", "a, b, c, d");
      await page.check("#by-teams");
      await press(page, "#language");
      await press(page, "#draw");
      await press(page, "#next");
      const arrival = await page.textContent("#arrival");
      await press(page, "#to-bridge");
      await press(page, "#start");
      await page.keyboard.press("u");
      const progress = await page.textContent("#progress");
      await page.reload();
      await waitForText(page, "#progress", progress);
      await press(page, "#to-ladder");
      await waitForText(page, "#arrival", arrival);
      await page.reload();
      await press(page, "#again");
      assert.equal(await page.inputValue("#names"), "a, b, c, d");
      await waitForText(page, "#summary", "참여자 4명: 1팀 2명, 2팀 2명");
      await press(page, "#to-bridge");
      await waitForText(page, "#progress", progress);
    },
    { init },
  );
}

onForm("the next day, a group is drawn in two taps, and can be forgotten", async (page) => {
  await page.fill("#names", "Name,Phone\nAnn,010-1111\nBo,010-2222");
  await page.fill(".prize-name", "Lunch");
  await press(page, "#language");
  await press(page, "#draw");
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  assert.doesNotMatch(await stored(), /010/);

  const next = await page.context().newPage();
  await next.goto(site);
  await waitForText(next, "#form", "이 기기에만");
  await next.tap(".group");
  await next.tap("#draw");
  await waitForText(next, "#stakes", "1 × Lunch");
  assert.deepEqual(await getTexts(next, "#tops bdi"), ["Ann", "Bo"]);
  await next.goto("about:blank");
  await next.goto(site);
  await press(next, ".forget");
  assert.equal(await next.locator(".group:enabled").count(), 0);
  await page.waitForFunction(() => !JSON.stringify(localStorage).includes("Ann"));
});

onForm(
  "what this version keeps on the device opens",
  async (page) => {
    await press(page, ".group");
    await waitForText(page, "#summary", "참여자 3명: 2 × 커피, 1 × 통과");
    await page.goto(`${site}#bridge=5&seed=dari`);
    await waitForText(page, "#progress", "5칸 중 3번째");
  },
  {
    init: `Object.assign(localStorage, ${readFileSync(dataFile("released/device.json"), "utf8")})`,
  },
);

onForm("the second half of a double tap on Draw reveals nothing", async (page) => {
  await page.fill("#names", "a, b, c");
  // So that it lands on a button, wherever those of the next screen are.
  await page.addStyleTag({
    content: "#draw, #reveal-all { position: fixed; inset: 0; z-index: 9 }",
  });
  await doubleTap(page, "#draw");
  await waitForText(page, "#bottoms", "???");
  await page.waitForTimeout(450);
  await page.click("#reveal-all");
  await press(page, "#yes");
  await page.waitForSelector("#results");
});

onForm("a spreadsheet's own format is named, with no choice of encoding", async (page) => {
  await choose(page, "#open-names", "PK\x03\x04", "roster.xlsx");
  await waitForText(page, "#file-error", "Copy its names and paste them");
  assert.equal(await count(page, "#file-error button"), 0);
});

onForm(
  "Draw and the offers are in view on a small phone, and the names field grows",
  async (page) => {
    const emptyHeight = (await getBox(page, "#names")).height;
    await page.fill("#names", "민수, 지영, 하늘, 준호");
    assert.ok(await isInView(page, "#draw"));
    await page.fill("#names", generateNames(9).join("\n"));
    assert.ok((await getBox(page, "#names")).height > 2 * emptyHeight);
    assert.ok(await isInView(page, "#draw"));

    await press(page, "#draw");
    await press(page, "#again"); // The form is taller with a draw to return to.
    await paste(
      page,
      "[공지] 풋살\n일시: 3월 15일\n\n참석\n가람\n나래\n다온\n\n불참\n라온\n마루\n\n늦지 마세요!",
    );
    const [offers, bar] = [await getBox(page, "#offers"), await getBox(page, ".submit")];
    assert.ok(offers.y >= 0);
    assert.ok(offers.y + offers.height <= bar.y);
  },
  { viewport: { width: 390, height: 720 } },
);

for (const corrupt of ["{", "null", '"text"', "[1]"])
  onForm(
    `a storage key with ${corrupt} is the only one that is lost`,
    async (page) => {
      await waitForText(page, ".group", "참여자 2명");
      assert.equal(await page.inputValue(".prize-name"), "당첨");
    },
    {
      init: `Object.assign(localStorage, ${JSON.stringify({ "dari.1.stakes": corrupt, "dari.1.language": '"ko"', "dari.1.groups": '["a,b"]' })})`,
    },
  );

function rejectGroups() {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    if (key === "dari.1.groups") throw new DOMException("full", "QuotaExceededError");
    setItem.call(this, key, value);
  };
}

onForm(
  "a storage key that exceeds the quota is the only one that is lost",
  async (page) => {
    await paste(page, generateNames(200).join("\n")); // So large a draw stores its seed with its group.
    await press(page, "#draw");
    assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), ["dari.1.seeded"]);
  },
  { init: rejectGroups },
);

test("after 400 input events, the text and the draw reach a history that limits its rate", async () => {
  const limitedBrowser = await launch({ ignoreDefaultArgs: ["--disable-ipc-flooding-protection"] });
  const page = await open(limitedBrowser, site);
  const typeQuickly = (prefix) =>
    page.locator("#names").evaluate((field, start) => {
      for (let index = 1; index <= 400; ++index) {
        field.value = `${start}, guest${index}`;
        field.dispatchEvent(new Event("input"));
      }
    }, prefix);
  await typeQuickly("Ann");
  await page.reload();
  assert.equal(await page.inputValue("#names"), "Ann, guest400");
  await typeQuickly("Bo");
  await press(page, "#draw");
  await page.reload();
  await waitForText(page, "#tops", "Boguest400");
  await page.finish();
  await limitedBrowser.close();
});

const releasedTabs = JSON.parse(readFileSync(dataFile("released/tabs.json"), "utf8"));

async function openStoredTab(page, entry) {
  await page.waitForSelector("#form");
  await page.evaluate((stored) => history.replaceState(stored, ""), entry);
  await page.reload();
}

onForm("a form that 1.3.0 stored opens with its whole text and its absences", async (page) => {
  await openStoredTab(page, releasedTabs.form);
  assert.equal(await page.inputValue("#names"), releasedTabs.form.tab.form.text);
  await press(page, "#offer-0");
  assert.equal(await getPlayers(page), "가람|다온");
});

onForm("a draw that 1.3.0 stored opens with its seed and its reveals", async (page) => {
  await openStoredTab(page, releasedTabs.draw);
  await waitForText(page, "#notes", releasedTabs.draw.tab.draw.fields.seed);
  await waitForText(page, "#arrival", "민수");
  await press(page, "#again");
  assert.equal(await page.inputValue("#names"), releasedTabs.draw.tab.form.text);
});
