// Absences, the search, and saved groups.
import assert from "node:assert/strict";
import { after } from "node:test";
import {
  getBox,
  count,
  getFocusedId,
  formTests,
  launch,
  generateNames,
  paste,
  getPlayers,
  press,
  waitForText,
  getTexts,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

const takeOut = (page, name) => press(page, `#players button:has-text("${name}")`);
const onForm = formTests(browser);

onForm("an absence follows the name, and not its position", async (page) => {
  await page.fill("#names", "민수, 지영, 하늘, 준호");
  const before = await getBox(page, "#players button >> nth=3");
  await takeOut(page, "지영");
  assert.deepEqual(await getBox(page, "#players button >> nth=3"), before, "no name moves");
  await takeOut(page, "준호");
  for (const [text, players] of [
    ["가람, 민수, 지영, 하늘, 준호", "가람|민수|하늘"],
    ["가람민수, 지영, 하늘, 준호", "가람민수|하늘"],
    ["가람민수, 지영, 하늘, 서연", "가람민수|하늘|서연"],
    ["1. 하늘\n2. 지영\n3. 서연", "하늘|지영|서연"], // Another list.
  ]) {
    await page.fill("#names", text);
    assert.equal(await getPlayers(page), players);
  }
});

onForm("a saved group stays whole, and forgetting it can be undone", async (page) => {
  await page.fill("#names", "a, b, c, d, e, f");
  for (const name of "abcde") {
    await takeOut(page, name);
    await press(page, "#draw");
    await waitForText(page, "#game h1", "5 players");
    await press(page, "#again");
    await press(page, "#clear");
    assert.deepEqual(await getTexts(page, ".group b"), ["6 players"]);
    await press(page, ".group");
  }
  await press(page, "#clear");
  await press(page, ".forget");
  await press(page, ".forget");
  await page.reload();
  await waitForText(page, ".group:enabled", "6 players");
});

onForm("a saved group opens as its names, also where a typed list would not", async (page) => {
  for (const names of [
    ["Team 2", "5", "000"],
    ["1. 가람", "2. 나래", "3. 다온"],
    ["가람", "나래", "총 2명"],
  ]) {
    await page.fill("#names", names.map((name) => `"${name}"`).join());
    await press(page, "#draw");
    await press(page, "#again");
    await press(page, "#clear");
    await press(page, ".group");
    assert.deepEqual([await getPlayers(page), await count(page, "#offers")], [names.join("|"), 0]);
  }
});

onForm("one of 1,500 players can be found", async (page) => {
  const names = generateNames(1500);
  await paste(page, names.join("\n"));
  await page.fill("#find", names[1234]);
  await takeOut(page, names[1234]);
  await waitForText(page, "#summary", "1,499 players");
});

onForm("absence and search compare names as the library does", async (page) => {
  const others = generateNames(45);
  await page.fill("#names", ["Strauß", ...others].join("\n"));
  await takeOut(page, "Strauß");
  await page.fill("#names", ["STRAU\u200BSS", ...others].join("\n"));
  await page.fill("#find", "strauß");
  assert.deepEqual(await getTexts(page, "#players [aria-pressed=false]"), ["STRAUSS"]);
  await takeOut(page, "STRAUSS");
  await waitForText(page, "#summary", "46 players");
});

onForm("Korean is composed in the names field undisturbed", async (page) => {
  await page.fill("#names", "가람, 나래, ");
  await takeOut(page, "나래");
  await page.focus("#names");
  await page.keyboard.press("End");
  const keyboard = await page.context().newCDPSession(page);
  for (const syllable of [
    ["ㅁ", "미", "민"],
    ["ㅅ", "수"],
  ]) {
    for (const text of syllable)
      await keyboard.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    await keyboard.send("Input.insertText", { text: syllable.at(-1) });
  }
  assert.deepEqual(
    [await page.inputValue("#names"), await getPlayers(page), await getFocusedId(page)],
    ["가람, 나래, 민수", "가람|민수", "names"],
  );
});

onForm("a name is found while its last syllable is being composed", async (page) => {
  await paste(page, [...generateNames(45), "김민수"].join("\n"));
  await page.fill("#find", "김민ㅅ");
  assert.equal(await getPlayers(page), "김민수");
});

onForm(
  "an absence lasts for a draw and its redraws, but not for a day or another list",
  async (page) => {
    const drawWithoutHaneul = async () => {
      await takeOut(page, "하늘");
      await press(page, "#draw");
      await press(page, "#again");
      assert.equal(await getPlayers(page), "민수|지영");
    };
    await page.fill("#names", "민수, 지영, 하늘");
    await drawWithoutHaneul();
    await page.clock.setFixedTime(Date.now() + 24 * 60 * 60 * 1000);
    await page.evaluate(() =>
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true })),
    );
    assert.equal(await getPlayers(page), "민수|지영|하늘");
    await drawWithoutHaneul();
    await paste(page, "민수, 준호, 하늘");
    assert.equal(await getPlayers(page), "민수|준호|하늘");
  },
);

async function drawGroups(page, groups) {
  for (const names of groups) {
    await paste(page, names);
    await press(page, "#draw");
    await press(page, "#again");
  }
  await press(page, "#clear");
}

onForm("a name on a new line under a saved group is one more player", async (page) => {
  await drawGroups(page, ["Ann, Bo, Cy"]);
  await press(page, ".group");
  await page.locator("#names").press("Control+End");
  await page.keyboard.type("\nDi");
  assert.equal(await getPlayers(page), "Ann|Bo|Cy|Di");
});

onForm(
  "near-copies of a group replace each other, and groups show how they differ",
  async (page) => {
    const guests = ["p", "q", "r", "s", "t"].map((guest) => `a, b, c, d, ${guest}`);
    await drawGroups(page, ["a, b, c, x, y, z", ...guests]);
    assert.deepEqual(await getTexts(page, ".group"), [
      "5 players d, t, a …",
      "6 players x, y, z …",
    ]);
  },
);

onForm("groups that have the same words in other names both stay", async (page) => {
  await drawGroups(page, ['"Lee, Ann","Kim, Bo"', '"Lee, Bo","Kim, Ann"']);
  assert.equal(await count(page, ".group"), 2);
});
