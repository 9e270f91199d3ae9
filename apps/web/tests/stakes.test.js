// Prizes and teams: typing, pasting, and the errors that mark a field.
import assert from "node:assert/strict";
import { after } from "node:test";
import {
  count,
  formTests,
  generateNames,
  getFocusedId,
  launch,
  paste,
  press,
  waitForText,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

const onForm = formTests(browser);
const fivePrizes = ["Mug", "Pen", "Cap", "Tea", "Bag"];

/** Returns each row as `name*count`. */
const getRows = (page) =>
  page.$$eval(".prize", (rows) =>
    rows.map((row) => [...row.querySelectorAll("input")].map(({ value }) => value).join("*")),
  );

/** Presses Draw, and asserts that only the field `id` is marked, with `message` as the advice. */
async function expectError(page, id, message) {
  await press(page, "#draw");
  await waitForText(page, "#stakes-error", message);
  assert.deepEqual(
    await page.$$eval("[aria-invalid]", (fields) => fields.map((field) => field.id)),
    [id],
  );
  assert.equal(await getFocusedId(page), id);
}

onForm("pasted lines and lists become rows, and one tap resets them", async (page) => {
  const expected = fivePrizes.map((name) => `${name}*1`);
  for (const separator of ["\n", ", "]) {
    await paste(page, fivePrizes.join(separator), "#prize-name-0");
    assert.deepEqual(await getRows(page), expected);
    await page.reload();
    await press(page, "#reset-prizes");
    assert.deepEqual(await getRows(page), ["Winner*1"]);
  }
  await press(page, "#undo-prize");
  assert.deepEqual(await getRows(page), expected);
});

onForm("a keyboard's clipboard pastes prizes too, after a row that has a name", async (page) => {
  await page.fill("#prize-name-0", "iPhone 16");
  await page.keyboard.insertText("Mug, Pen, Mug");
  assert.deepEqual(await getRows(page), ["iPhone 16*1", "Mug*2", "Pen*1"]);
});

onForm(
  "a pasted table of prizes is offered, and blocks the draw until it is chosen",
  async (page) => {
    await page.fill("#names", generateNames(6).join());
    await paste(page, "에어팟\t1\n커피\t3", "#prize-name-0");
    await press(page, "#draw");
    await waitForText(page, "#stakes-error", "pasted prizes");
    await press(page, "#prize-offer-0");
    await waitForText(page, "#summary", "6 players: 1 × 에어팟, 3 × 커피, 2 × Pass");
  },
);

onForm("a paste that has no reading, or too many rows, changes nothing", async (page) => {
  for (const [text, message] of [
    ["Mug\nP\x07en", "control character"],
    [generateNames(301).join("\n"), "At most 300"],
  ]) {
    await paste(page, text, "#prize-name-0");
    await waitForText(page, "#paste-error", message);
    assert.deepEqual(await getRows(page), ["Winner*1"]);
  }
});

onForm("a prize named as the blank, and a count with its unit, are read", async (page) => {
  await press(page, "#language");
  await page.fill("#names", generateNames(9).join());
  await page.fill("#prize-name-0", "꽝");
  await page.fill("#prize-count-0", "２명");
  await waitForText(page, "#summary", "2 × 꽝, 7 × 통과");
  await page.check("#by-teams");
  await page.fill("#teams", "3팀");
  await waitForText(page, "#summary", "1팀 3명, 2팀 3명, 3팀 3명");
});

onForm("a faulty prize is marked, and following the advice fixes it", async (page) => {
  await page.fill("#names", "a, b, c, d");
  await page.fill("#prize-count-0", "4");
  await expectError(page, "prize-count-0", "Lower “How many” to 3");
  await page.fill("#prize-count-0", "5");
  await expectError(page, "prize-count-0", "5 prizes for 4 players");
  await page.fill("#prize-count-0", "3");
  await page.fill("#rest", "Winner");
  await expectError(page, "rest", "Change what everyone else gets");
  await page.fill("#rest", "Pass");

  await paste(page, fivePrizes.join("\n"), "#prize-name-0");
  await expectError(page, "prize-name-4", "Remove 1 with ✕");
  await press(page, ".remove >> nth=4");
  await page.fill("#prize-count-3", "one");
  await expectError(page, "prize-count-3", "whole number");
  await page.fill("#prize-count-3", "1명");
  await page.fill("#prize-name-2", "");
  await expectError(page, "prize-name-2", "Name each prize");
  await page.fill("#prize-name-2", '치킨(후라이드, 양념) 2명 "5,000"');
  await waitForText(page, "#summary", '1 × Pen, 1 × 치킨(후라이드, 양념) 2명 "5,000", 1 × Tea');
  assert.equal(await count(page, "[aria-invalid], #stakes-error"), 0);
});

onForm("a faulty team field is marked", async (page) => {
  await page.fill("#names", generateNames(28).join());
  await page.check("#by-teams");
  await page.fill("#teams", "29");
  await expectError(page, "teams", "from 2 to 28");
  await page.check("#teams-by-size");
  await expectError(page, "teams", "from 1 to 27");
  await page.fill("#teams", "10");
  await page.click("#team-names summary");
  await page.fill("#team-name-0", "Team 2");
  await page.click("#team-names summary");
  await expectError(page, "team-name-1", "same name");
  await page.fill("#team-name-0", "Red");
  await waitForText(page, "#summary", "Red (10), Team 2 (9), Team 3 (9)");
  await page.check("#by-order");
  await waitForText(page, "#summary", "an order from 1 to 28");
});

onForm("a stepper counts each quick tap, and Enter moves to the next field", async (page) => {
  await page.locator(".stepper button >> nth=1").dblclick();
  assert.deepEqual(await getRows(page), ["Winner*3"]);
  await page.locator(".stepper button >> nth=0").click({ clickCount: 3 });
  assert.deepEqual(await getRows(page), ["Winner*1"]);
  await page.press("#prize-name-0", "Enter");
  assert.equal(await getFocusedId(page), "prize-count-0");
  await press(page, "#add-prize");
  assert.equal(await getFocusedId(page), "prize-name-1");
});
