// Tickets on the page, and records with exclusions.
import assert from "node:assert/strict";
import { after } from "node:test";
import {
  choose,
  copied,
  download,
  formTests,
  getTexts,
  launch,
  paste,
  press,
  revealAll,
  run,
  unpackFields,
  waitForText,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

const onForm = formTests(browser);

async function importTickets(page) {
  await paste(page, "가람*3\n나래\n다온 x2\n라온*5");
  await waitForText(page, "#offer-0", "4 players · 11 tickets");
  await press(page, "#offer-0");
  await press(page, "#players button >> nth=3");
}

onForm("tickets are offered, shown before the draw, and carried in its link", async (page) => {
  await importTickets(page);
  assert.deepEqual(await getTexts(page, "#players button"), [
    "가람 ×3",
    "나래 ×1",
    "다온 ×2",
    "라온 ×5",
  ]);
  await press(page, "#draw");
  await waitForText(page, "#sampling", "Tickets in all: 6");
  assert.deepEqual(await getTexts(page, "#tops .tickets"), [" ×3", " ×1", " ×2"]);
  const link = await copied(page, "#share-link");
  const { tickets, seed, rows } = unpackFields(link);
  assert.equal(tickets, "3, 1, 2");

  const linked = await page.context().newPage();
  await linked.goto(link);
  await revealAll(linked);
  const flags = [
    "--names",
    "가람*3,나래,다온*2",
    "--tickets",
    "suffix",
    "--results",
    "Winner",
    "--fill",
    "Pass",
  ];
  assert.equal(
    String(await download(linked, "#save-record")),
    run("ladder", [...flags, "--seed", seed, "--rows", rows, "--format", "json"]),
  );
  await press(linked, "#again");
  assert.deepEqual(await getTexts(linked, "#players button"), ["가람 ×3", "나래 ×1", "다온 ×2"]);
});

onForm("an announcement shows the tickets, and rejects a record with others", async (page) => {
  await importTickets(page);
  await press(page, "#more summary");
  await page.fill("#note", "Lotto");
  await press(page, "#announce");
  assert.deepEqual(await getTexts(page, "#announced li"), ["가람 ×3", "나래 ×1", "다온 ×2"]);
  await page.fill("#seed", "7");
  const flags =
    "--tickets suffix --results Winner --fill Pass --folded --seed 7 --format json".split(" ");
  await choose(page, "#open-record", run("ladder", ["--names", "가람*4,나래,다온*2", ...flags]));
  await waitForText(page, "#record-error", "other numbers of tickets");
  await choose(page, "#open-record", run("ladder", ["--names", "가람*3,나래,다온*2", ...flags]));
  await waitForText(page, "#origin", "Checked");
});

onForm(
  "the last offer keeps a suffix as a part of the name, and too many tickets are marked",
  async (page) => {
    await paste(page, "a*2\nb");
    await press(page, ".offer >> nth=-1");
    assert.deepEqual(await getTexts(page, "#players button"), ["a*2", "b"]);
    await importTickets(page);
    await page.fill("#names", `${await page.inputValue("#names")}\n마루*50000`);
    await press(page, "#draw");
    await waitForText(page, "#names-error", "at most 50000");
  },
);

onForm("a record with exclusions opens as its draw", async (page) => {
  const record = run("ladder", ["--names", "a,b,c,d", "--gift-exchange", "--format", "json"]);
  await choose(page, "#open-record", record);
  await waitForText(page, "#sampling", "excluded: 4");
  await revealAll(page);
  assert.equal(String(await download(page, "#save-record")), record);
});
