// A list with questions is imported once, through an offer, and is plain names from then on.
import assert from "node:assert/strict";
import { after } from "node:test";
import {
  copied,
  count,
  formTests,
  getFocusedId,
  getPlayers,
  getTexts,
  launch,
  paste,
  press,
  unpackFields,
  waitForText,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

const onForm = formTests(browser);
const notice =
  "[공지] 풋살\n장소: 잠실 풋살장\n\n참석\n가람\n나래\n다온\n\n불참\n라온\n\n늦지 마세요!";

onForm("an offer states its heading, its players and what it leaves out", async (page) => {
  await paste(page, notice);
  assert.deepEqual(await getTexts(page, "#offer-0 > *"), [
    "참석 · 3 players",
    "가람, 나래, 다온",
    "Left out: 6 line(s)",
  ]);
  await press(page, "#draw");
  await waitForText(page, "#names-error", "Choose the nearest one");
  assert.equal(await getFocusedId(page), "offer-0");
});

onForm("an offer replaces the text with plain names, and Undo outlasts a reload", async (page) => {
  await paste(page, notice);
  await press(page, "#offer-0");
  assert.equal(await page.inputValue("#names"), "가람\n나래\n다온");
  await page.reload();
  await press(page, "#undo");
  assert.equal(await page.inputValue("#names"), notice);

  await press(page, "#offer-0");
  await page.locator("#names").press("Control+End");
  await page.keyboard.type("\n준호");
  assert.equal(await getPlayers(page), "가람|나래|다온|준호");
});

onForm("the first offer of each kind of list leaves no question", async (page) => {
  for (const [text, players] of [
    ["점심 내기\n\n가람\n나래\n\n늦지 마세요!", "가람|나래"],
    ["[가람] [오후 3:10] 저요\n[나래] [오후 3:11] 저도요\n[가람] [오후 3:12] ㅋㅋ", "가람|나래"],
    ["가람 나래 다온", "가람|나래|다온"],
    ["번호,이름,번호,이름\n1,가람,3,다온\n2,나래,,", "가람|나래|다온"],
    ["민수\n지영\n민수", "민수|지영|민수 (2)"],
    ["Kim, Bo\nLee, Al", "Kim, Bo|Lee, Al"],
    [`name,x\na,1\n${",1\n".repeat(2000)}b,2`, "a|b"],
    ["1-5", "1|2|3|4|5"],
  ]) {
    await paste(page, text);
    await press(page, "#offer-0");
    assert.equal(await getPlayers(page), players);
    assert.equal(await count(page, "#offers"), 0);
  }
});

onForm("a list without an offer shows the library's error", async (page) => {
  await paste(page, "no,name,dept\n1,,Sales\n2,,HR");
  await waitForText(page, "#list-error", "The column of names is empty");
  await press(page, "#draw");
  assert.equal(await page.getAttribute("#names", "aria-invalid"), "true");
});

onForm("a table's columns can be chosen, and a link has none of the others", async (page) => {
  await paste(page, "Gift,Who\npen,ann\ncup,bo");
  assert.deepEqual(await getTexts(page, ".columns button"), ["Giftpencup", "Whoannbo"]);
  await press(page, ".columns button >> nth=1");
  await press(page, ".offer:has-text('2 players')");
  assert.equal(await page.inputValue("#names"), "ann\nbo");

  await paste(page, "이름,전화\n가람,010-1\n나래,010-2");
  await waitForText(page, "#list-note", "from column 1 '이름'");
  await press(page, "#draw");
  assert.equal(unpackFields(await copied(page, "#share-link")).names, "가람,나래");

  await press(page, "#again");
  await press(page, "#columns summary");
  await press(page, ".columns button >> nth=0");
  await press(page, ".columns button >> nth=1");
  await press(page, "#offer-0");
  assert.equal(await getPlayers(page), "가람 010-1|나래 010-2");
});
