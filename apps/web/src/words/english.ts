/** Sentences by the library's name for an error. Where there is none, the library's own is used. */
type MessageByErrorCode = Partial<Record<string, string>>;

// Korean writes numbers the same way. Making a format is slow, so it is done as the page loads.
const numberFormat = new Intl.NumberFormat("en");
export const number = (count: number): string => numberFormat.format(count);
const formatCount = (count: number, thing: string): string =>
  `${number(count)} ${thing}${count === 1 ? "" : "s"}`;

/** Rounding to three digits would show a near certainty as 100%. */
export const percent = (part: number, whole: number): string =>
  part < whole && part / whole > 0.999
    ? "99.9+%"
    : `${Number(((100 * part) / whole).toPrecision(part / whole < 0.1 ? 2 : 3))}%`;

export const english = {
  ladder: "Ladder",
  bridge: "Bridge",
  number,
  players: (count: number) => formatCount(count, "player"),
  tickets: (count: number) => formatCount(count, "ticket"),
  people: (count: number) => (count === 1 ? "1 person" : `${number(count)} people`),
  showMore: (count: number) => `Show more (${number(count)} left)`,
  copied: "Copied",
  copyThis: "Copy this",
  close: "Close",
  cancel: "Cancel",
  tooOld: "This browser could not start the game. It needs a version from 2023 or later.",
  damagedLink:
    "This link is damaged: it was cut short, or ran into other text. Nothing was opened. Ask for it again.",
  rejectedLink: "Nothing was opened, because this link has a fault.",
  noLink:
    "This page was opened from a file, so its links would open for nobody else. Put it on a web host to share links.",

  // The form
  formTitle: "Let the ladder decide",
  formLead: "Equal odds. No account, no server.",
  resume: "← Back to the last draw",
  who: "Who is playing?",
  namesHint: "Ann, Bo, Chris\nOr paste from a chat or a spreadsheet",
  openFile: "Open a file",
  clear: "Clear",
  undo: "Undo",
  editLongList: "This list is long. Edit its text",
  emptyFile: "That file is empty.",
  largeFile: "That file is too large. A list may have 16 MiB.",
  documentFile:
    "This kind of file cannot be opened here. Copy its names and paste them, or save it as “CSV UTF-8”.",
  unreadable: "That file could not be read.",
  notUtf8: "That file is not UTF-8 text. Save it as “CSV UTF-8”, or say how it was saved:",
  notThatEither: "It was not saved that way either. Save it as “CSV UTF-8”, or try the other:",
  asCp949: "Korean Excel (CP949)",
  asUtf16: "UTF-16",
  recentGroups: "Groups you drew before",
  keptHere: "Only the names are kept, and only on this device.",
  forget: "Forget",
  findName: "Find a name",
  tapToTakeOut: "Tap one to take them out",
  offers: "Which of these is your list?",
  changeColumn: "Choose the column of names",
  joinColumns: "Choose two to join them, which tells namesakes apart.",
  needPlayers: "Enter at least two names, with commas between them or one on each line.",
  needOffer: "Choose the nearest one first. You can edit the names afterwards.",
  needValidList: "Correct the list first, as the note below says.",
  stakes: "What is at stake?",
  kinds: { prizes: "Prizes", teams: "Teams", order: "Order" },
  prizeName: "Prize or chore",
  bestFirst: "Prizes, the greatest first",
  prizeHint: "Coffee",
  howMany: "How many",
  addPrize: "+ Add a prize",
  removePrize: "Remove prize",
  resetPrizes: "Reset",
  decrease: "decrease",
  increase: "increase",
  otherBlank: "Safe",
  everyoneElse: "Everyone else gets",
  prize: "Winner",
  blank: "Pass",
  teamsBy: { number: "Number of teams", size: "Team size" },
  nameTeams: "Name the teams",
  team: (team: number) => `Team ${team}`,
  teamOf: (count: number) => ` (${number(count)})`,
  orderNote: "Everyone gets a number, from 1.",
  orderOf: (count: number) => `an order from 1 to ${number(count)}`,
  needPrize: "Name each prize or chore, or remove its row.",
  needCount: "Enter a whole number here, 1 or more.",
  needPrizeOffer: "Choose how to read the pasted prizes first, or cancel.",
  prizeOffers: "Which of these are your prizes?",
  tooManyPastedPrizes: (limit: number) =>
    `At most ${number(limit)} different prizes can be pasted at once.`,
  tooManyPrizeRows: (rowCount: number, playerCount: number) =>
    `There are ${number(rowCount)} prizes for ${number(playerCount)} players. Remove ${number(rowCount - playerCount)} with ✕, or add players.`,
  tooManyPrizes: (prizeCount: number, playerCount: number) =>
    `There are ${number(prizeCount)} prizes for ${number(playerCount)} players. Lower “How many”, or add players.`,
  everyoneWins: (playerCount: number) =>
    `Everyone would get the same. Lower “How many” to ${number(playerCount - 1)} or less, or add players.`,
  sameAsRest: "Everyone would get the same. Change what everyone else gets.",
  teamCountRange: (playerCount: number) =>
    `For ${number(playerCount)} players, enter a number of teams from 2 to ${number(playerCount)}.`,
  teamSizeRange: (playerCount: number) =>
    `For two teams or more, the team size must be from 1 to ${number(playerCount - 1)}.`,
  sameTeams: "Two teams have the same name. Change one under “Name the teams”.",
  draw: "Draw the ladder",
  more: "More options",
  height: "Rows of the ladder",
  automatic: "Automatic",

  // Announcements and records
  announceTitle: "A draw that others can check",
  announceLead: "Share the lists first. Draw later, from a public value that nobody knows yet.",
  whichValue: "Which value, when, and how will it be written?",
  whichValueHint: "This Saturday's six lottery numbers, ascending, with spaces between them",
  needNote: "Say which public value will decide the draw, and when it comes out.",
  announce: "Announce without drawing",
  announcementTitle: "An announced draw",
  announcementLead:
    "This link fixes the lists. Keep it, and enter the public value yourself when it is out.",
  plainAnnouncement:
    "This kind of link cannot show whether it was cut short. It may be a finished draw that lost its end.",
  announceLadder: "Announce this ladder, so that anyone can check the draw",
  command: "The same draw as a command",
  saveFile: (name: string) => `Save ${name}`,
  rowsAsText: "The rungs as text",
  positionInList: (position: number) => `no. ${number(position)}`,
  organiserSays: "The organiser's note",
  publicValue: "Public value",
  needValue: "First enter the public value, exactly as announced.",
  drawAnnounced: "Draw from this value",
  checkAgainst: "Check a record against this",
  shareAnnouncement: "Share the announcement",
  openRecord: "Open a saved record",
  checked: "Checked",
  notChecked: "A record, not checked",
  howToCheck:
    "To find out, open the link of the announcement, enter the public value, and check the record there.",
  notARecord: "That file is not a whole dari record. It may be cut short, or another kind of file.",
  rejectedRecord: {
    record_differs:
      "Do not trust this record. Its own seed and lists give another draw, so it was changed after it was saved.",
    later_version: "This record is from a later version of dari.",
    other_seed:
      "This record was not drawn from the value that you entered. Check how you wrote it; if it is right, this is not the announced draw.",
    other_players:
      "This is not the announced draw: it has other players, or has them in another order.",
    other_results:
      "This is not the announced draw: it has other prizes, or has them in another order.",
    other_rule:
      "This is not the announced draw: it has another kind of ladder. To draw it with dari-ladder, use “The same draw as a command”.",
    other_height: "This is not the announced draw: its ladder has another height.",
    other_rows: "This is not the announced draw: it has other rungs.",
    other_tickets: "This is not the announced draw: it has other numbers of tickets.",
    other_exclusions: "This is not the announced draw: it excludes some results for some players.",
    rungs_added: "This is not the announced draw: rungs were added to it.",
  } as MessageByErrorCode,

  // The draw
  newDraw: (turn: number) => (turn > 1 ? `Draw no. ${turn} of these names` : "New draw"),
  fromSeed: "Drawn from its seed",
  plainLink:
    "This kind of link cannot show whether it was cut short. Compare the seed below with the sender's.",
  noSeedYet:
    "Nothing is decided yet. The results are shuffled at the first reveal, or when you share the link.",
  addRungs: "+ Add your own rungs",
  howToAdd:
    "Pass the phone round. Tap between two rails to add a rung, and tap it again to take it back.",
  howToAddByKeys: "Add rungs: the arrows move, and Enter adds a rung or takes it back",
  rungPosition: (left: string, right: string, row: number, isAdded: boolean) =>
    `Between ${left} and ${right}, row ${row}${isAdded ? ": added" : ""}`,
  rungsDone: "Done",
  rungsAdded: (count: number) => `Players added ${formatCount(count, "rung")}, drawn dashed.`,
  tapName: "Tap a name, or go one by one.",
  pressNext: "Press Next to begin.",
  next: "Next",
  revealAll: "Reveal everyone",
  revealAllQuestion: "Reveal everyone's result now?",
  oneByOne: "One by one",
  everyone: "Everyone is revealed.",
  seeResults: "See the results",
  find: "Find my name",
  nobody: "Nobody has that name.",
  results: "Results",
  resultsOf: (count: number) => `Ladder results, ${formatCount(count, "player")}`,
  andOthers: (count: number) => `and ${formatCount(count, "other")}`,
  shareLink: "Share link",
  longLink: (size: number) =>
    `This link has ${number(size)} characters, and a chat app may cut it.`,
  recordIsSafer: "The record is safer to send.",
  commandIsSafer: "The command below, with its file, is safer to send.",
  holdToSave: "Press and hold the picture to save or share it.",
  shareText: "Share text",
  sharePng: "Share picture",
  saveCsv: "Save CSV",
  saveRecord: "Save record",
  toForm: "Edit or redraw",

  // The bridge
  bridgeTitle: "Cross the bridge",
  bridgeLead:
    "At each step, only one of the two tiles holds. Get across in as few attempts as you can.",
  length: "Steps",
  start: "Start",
  plainBridge: "This kind of link cannot show whether it was cut short.",
  attempt: (count: number) => `Attempt ${count}`,
  toBeat: (count: number) => `To beat: across in ${formatCount(count, "attempt")}`,
  tile: (step: number, up: boolean) => `Step ${step}, ${up ? "upper" : "lower"} tile`,
  holds: "holds",
  breaks: "breaks",
  choose: (step: number, length: number) => `Step ${step} of ${length}: pick a tile`,
  fell: (step: number) => `Splash! You fell at step ${step}.`,
  crossed: (attempts: number) => `Across, on attempt ${attempts}!`,
  gaveUp: "You gave up.",
  retry: "Try again",
  giveUp: "Give up",
  goOn: "Go on after all",
  goOnWith: (step: number, length: number, attempt: number) =>
    `Go on from step ${step} of ${length} (attempt ${attempt})`,
  finalResult: "Final result",
  success: "Outcome: success",
  failure: "Outcome: failure",
  totalAttempts: (count: number) => `Attempts: ${count}`,
  chance: (attempts: number, part: number, whole: number, average: number) =>
    `With a perfect memory, the chance to cross within ${formatCount(attempts, "attempt")} is ${number(part)} in ${number(whole)} (${percent(part, whole)}). The average is ${average} attempts.`,
  rerun: "You had seen this bridge before, so this run has no score.",
  verdict: (lead: number): string =>
    lead > 0 ? "You beat the score!" : lead < 0 ? "The score stands." : "It is a tie.",
  challengeFriend: "Challenge a friend",
  challenge: (length: number, attempts: number | undefined) =>
    attempts
      ? `I crossed this bridge of ${length} steps in ${formatCount(attempts, "attempt")}. Can you beat that?`
      : `Can you cross this bridge of ${length} steps?`,
  newBridge: "New bridge",
  afresh: "Start this bridge afresh",
  afreshQuestion: "This erases your progress on this bridge, and the new run has no score.",
  afreshYes: "Start afresh",
  bridgeKeys: "Keys: U or ↑, D or ↓, R to try again, Q to give up.",
};

export type Words = typeof english;
