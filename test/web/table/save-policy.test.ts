import { describe, expect, test } from "vitest";
import { addCopy, loadStatistics } from "../../../web/saves/device-statistics.ts";
import { currentStreak } from "../../../web/saves/statistics.ts";
import { modeOf } from "../../../web/table/modes.ts";
import { openTable } from "../../../web/table/open-table.ts";
import { gamesAwaitingCoach, gameToResume, progressIn } from "../../../web/table/past-games.ts";
import { coachFinishes, secretIsSeen } from "../../../web/table/save-policy.ts";
import { addDays } from "../../../worker/core/calendar.ts";
import { setupOf } from "../../support/setups.ts";
import { newComputer, openTab, pause } from "../stand-ins.ts";
import { draftsIn, guessesOf, open, playedOn, SECRET, setup, shownIn, TARGETS } from "./tabs.ts";

const noticeIn = ({ table }) => table.current().notice;
const tallyOn = ({ device }) => loadStatistics(device).tallies["number/classique"];
const BLOCKED = { read: () => undefined, write: () => false, keys: () => undefined };
const NO_COACH = { playAgainst: async () => undefined };

async function haveTokenRefused(tab) {
  tab.send(8).server.waiting.shift().fail({ kind: "problem", code: "invalid_token" });
  return tab.settle();
}

describe("one record", () => {
  test("a tab takes in another's row before it sends its own, and the win counts", async () => {
    const computer = newComputer();
    const first = await open(computer, "daily").settle();
    await open(computer, "daily").play(7);
    expect([shownIn(await first.play(SECRET)), playedOn(computer)]).toEqual(["7,100", 1]);
  });

  test("a tab whose game arrives late takes in the row that another has played meanwhile", async () => {
    const computer = newComputer();
    const slow = open(computer, "daily");
    await open(computer, "daily").play(7);
    expect(shownIn(await slow.settle())).toBe("7");
  });

  test("a tab that could not start, and tries again, joins the game that another has begun", async () => {
    const computer = newComputer();
    const failed = open(computer, "daily");
    failed.server.waiting.shift().fail();
    await open(computer, "daily").play(7);
    expect(shownIn(await failed.press("start"))).toBe("7");
  });

  test("a reply that another tab has overtaken is never shown: the guess is sent again", async () => {
    const computer = newComputer();
    const slow = (await open(computer, "challenge").settle()).send(SECRET);
    await open(computer, "challenge").play(7, 8);
    expect([shownIn(await slow.settle()), playedOn(computer)]).toEqual(["7,8,100", 1]);
  });

  test.each([
    ["challenge", "offered"],
    ["ordinary", "7,100"],
  ])("when another tab ends the %s, this one shows %j, and it counts once", async (target, expected) => {
    const computer = newComputer();
    const tab = await open(computer, target).play(7);
    await (await open(computer, target).press("resume")).play(SECRET);
    tab.table.catchUp();
    expect([shownIn(await tab.settle()), playedOn(computer)]).toEqual([expected, 1]);
  });

  test("another tab's notes and hints come in too, but not at each key press", async () => {
    const computer = newComputer();
    const tab = await open(computer, "challenge").play(7);
    const other = await open(computer, "challenge").press("resume");
    await other.press("note", { notes: "J" });
    expect((await tab.press("write", { draft: "4" })).table.current().game.notes).toBe("");
    await other.press("hinted", { step: 1 });
    expect((await tab.press("dismiss")).table.current().game).toMatchObject({
      notes: "J",
      hints: 1,
      hintStep: 1,
    });
  });

  test("a replay's first clue spoils the record that is under way", async () => {
    const computer = newComputer();
    const tab = await open(computer, "challenge").play(7);
    await (await open(computer, "challenge").press("start")).play(50);
    await tab.play(SECRET);
    expect([shownIn(tab), playedOn(computer)]).toEqual(["7,100 replay", 0]);
  });

  test.each([
    ["an unfinished game", [7], [50], "50 replay"],
    ["an unfinished game, once it is over", [7], [SECRET], "100 replay"],
    ["a result, until it ends", [7, SECRET], [50], "50 replay"],
    ["no result once it has ended", [7, SECRET], [SECRET], "7,100"],
  ])("a replay outlives its tab, in front of %s", async (_name, first, again, expected) => {
    const computer = newComputer();
    await (await (await open(computer, "challenge").play(...first)).press("start")).play(...again);
    expect(shownIn(await open(computer, "challenge").press("resume"))).toBe(expected);
  });

  test("a replay's result stays on its screen while another tab plays the next", async () => {
    const computer = newComputer();
    const tab = await (await (await open(computer, "challenge").play(SECRET)).press("start")).play(8, SECRET);
    await (await open(computer, "challenge").press("start")).play(9);
    tab.table.catchUp();
    expect(shownIn(tab)).toBe("8,100 replay");
  });

  test("a second replay starts on an empty board", async () => {
    const tab = await open(newComputer(), "challenge").play(7);
    await (await tab.press("start")).play(8);
    expect(shownIn(await tab.press("start"))).toBe(" replay");
  });

  test.each([
    ["nothing", (tab) => tab],
    ["a note", (tab) => tab.press("note", { notes: "J" })],
    ["a hint", (tab) => tab.press("hinted", { step: 1 })],
  ])("a replay that holds only %s spoils nothing", async (_name, touch) => {
    const computer = newComputer();
    const tab = await (await open(computer, "challenge").play(7)).press("start");
    await touch(tab);
    await (await tab.open("link").press("resume")).play(SECRET);
    expect([shownIn(tab), playedOn(computer)]).toEqual(["7,100", 1]);
  });

  test("a puzzle's replay that was only looked at leaves its result in front", async () => {
    const computer = newComputer();
    await (await open(computer, "dailyPuzzle").play(SECRET)).press("start");
    expect(shownIn(await open(computer, "dailyPuzzle").press("resume"))).toBe("100");
  });

  test.each([
    ["lost", (tab) => tab.play(7)],
    ["hinted", (tab) => tab.press("hinted", { step: 1 })],
  ])("a puzzle whose replay was %s no longer counts", async (_name, learn) => {
    const computer = newComputer();
    const tab = await open(computer, "dailyPuzzle").press("hinted", { step: 1 });
    await learn(await open(computer, "dailyPuzzle").press("start"));
    expect([shownIn(await tab.play(SECRET)), playedOn(computer)]).toEqual(["100 replay", 0]);
    expect([shownIn(await (await tab.press("start")).play(SECRET)), playedOn(computer)]).toEqual([
      "100 replay",
      0,
    ]);
  });

  test.each(["daily", "dailyPuzzle", "challenge"])(
    "a %s that holds only a note starts again with none, and counts",
    async (target) => {
      const computer = newComputer();
      await open(computer, target).press("note", { notes: "J" });
      const tab = await open(computer, target).press("start");
      expect(tab.table.current().game.notes).toBe("");
      expect([shownIn(await tab.play(SECRET)), playedOn(computer)]).toEqual(["100", 1]);
    },
  );

  test("a secret that the device knows is a replay from the start", async () => {
    const computer = newComputer();
    secretIsSeen(TARGETS.challenge, computer.browser());
    const tab = await open(computer, "challenge").settle();
    expect([shownIn(tab), shownIn(await tab.play(SECRET)), playedOn(computer)]).toEqual([
      " replay",
      "100 replay",
      0,
    ]);
  });

  test("a secret that is seen while its board is still empty makes the first guess a replay", async () => {
    const computer = newComputer();
    const tab = await open(computer, "challenge").settle();
    secretIsSeen(TARGETS.challenge, computer.browser());
    expect([shownIn(await tab.play(SECRET)), playedOn(computer)]).toEqual(["100 replay", 0]);
  });

  test("a daily that was played on another device is a replay here, once its copy is restored", async () => {
    const [phone, tablet] = [newComputer(), newComputer()];
    await open(phone, "daily").play(SECRET);
    addCopy(loadStatistics(phone.device), tablet.browser());
    expect(shownIn(await open(tablet, "daily").play(SECRET))).toBe("100 replay");
  });

  test.each([
    ["challenge", [7], " replay"],
    ["challenge", [], ""],
    ["ordinary", [7], ""],
  ])(
    "a %s with the rows %j that the server no longer knows starts again as %j",
    async (target, rows, expected) => {
      const computer = newComputer();
      const tab = await haveTokenRefused(await open(computer, target).play(...rows));
      expect([shownIn(tab), shownIn(open(computer, target))]).toEqual([expected, "starting"]);
    },
  );

  test("with storage blocked, the tab stands in for the device, and no word is said of statistics", async () => {
    const computer = newComputer();
    computer.device = BLOCKED;
    const tab = await open(computer, "challenge").play(7);
    expect([shownIn(tab.open("reload")), shownIn(tab.open("return"))]).toEqual(["7", "offered"]);
    await (await tab.press("resume")).play(SECRET);
    expect([shownIn(tab), noticeIn(tab)]).toEqual(["7,100", undefined]);
  });
});

describe("an address opens", () => {
  test.each([
    ["ordinary", [7], "link", "7"],
    ["ordinary", [7], "return", "7"],
    ["ordinary", [7], "reload", "7"],
    ["ordinary", [SECRET], "reload", "100"],
    ["ordinary", [SECRET], "link", "starting"],
    ["puzzle", [], "reload", ""],
    ["challenge", [], "reload", "starting"],
    ["challenge", [7], "reload", "7"],
    ["challenge", [7], "link", "offered"],
    ["challenge", [7], "return", "offered"],
    ["challenge", [SECRET], "reload", "offered"],
    ["dailyPuzzle", [], "link", ""],
    ["rounds", [7], "reload", "7"],
    ["rounds", [7], "request", "7"],
    ["rounds", [7], "link", "offered"],
    ["rounds", [], "link", "starting"],
  ])("%s, after %j and a %s, shows %j", async (target, guesses, arrival, expected) => {
    const tab = await open(newComputer(), target).play(...guesses);
    expect(shownIn(tab.open(arrival))).toBe(expected);
  });

  test.each(["ordinary", "challenge", "rounds"])(
    "a reload of an offer is still an offer: %s",
    async (target) => {
      const computer = newComputer();
      await open(computer, target).play(7);
      expect(shownIn(open(computer, target).open("reload"))).toBe("offered");
    },
  );

  test("an offer stays one, though its tab has played at another address meanwhile", async () => {
    const computer = newComputer();
    await open(computer, "challenge").play(7);
    const tab = await open(computer, "challenge").open("link", TARGETS.ordinary).play(8);
    expect(shownIn(tab.open("reload", TARGETS.challenge))).toBe("offered");
  });

  test("a hint that was taken before the first row outlives a reload", async () => {
    const tab = await open(newComputer(), "ordinary").press("hinted", { step: 1 });
    expect(tab.open("reload").table.current().game.hints).toBe(1);
  });

  test.each([
    ["ordinary", [7], { reason: "resumed" }],
    ["puzzle", [], undefined],
    ["challenge", [7], undefined],
  ])("a reload of %s after %j comes with the notice %j", async (target, guesses, notice) => {
    expect(noticeIn((await open(newComputer(), target).play(...guesses)).open("reload"))).toEqual(notice);
  });

  test.each([
    [1, "reload", "7"],
    [1, "link", "starting"],
    [2, "reload", "starting"],
  ])("%i days later, a %s of a daily shows %j", async (days, arrival, expected) => {
    const computer = newComputer();
    const tab = await open(computer, "daily").play(7);
    computer.date = addDays(computer.date, days);
    expect(shownIn(tab.open(arrival))).toBe(expected);
  });

  test("yesterday's daily is started again as today's, and is itself left as it was", async () => {
    const computer = newComputer("2026-12-01");
    const tab = await open(computer, "daily").play(7);
    computer.date = "2026-12-02";
    expect([shownIn(await tab.press("start")), tab.table.target().date]).toEqual(["", "2026-12-02"]);
    expect(shownIn(await open(computer, { ...TARGETS.daily, date: "2026-12-01" }).press("resume"))).toBe("7");
  });

  test.each([
    ["ordinary", [], "reload", ["42"]],
    ["ordinary", [], "return", ["42"]],
    ["ordinary", [], "link", []],
    ["ordinary", [7], "link", ["42"]],
    ["challenge", [], "reload", ["42"]],
    ["challenge", [], "return", []],
    ["challenge", [7], "link", ["42"]],
    ["dailyPuzzle", [], "reload", ["42"]],
    ["dailyPuzzle", [], "return", []],
    ["rounds", [], "reload", ["42"]],
    ["rounds", [], "link", []],
    ["rounds", [], "return", []],
    ["rounds", [7], "request", ["42"]],
  ])("%s, after %j and a %s, has the half-typed row %j", async (target, guesses, arrival, drafts) => {
    const tab = await (await open(newComputer(), target).play(...guesses)).press("write", { draft: "42" });
    expect(draftsIn(tab.open(arrival))).toEqual(drafts);
  });

  test("a half-typed row is not carried to another game, nor past an ending", async () => {
    const computer = newComputer();
    const tab = await (await open(computer, "ordinary").play(7)).press("write", { draft: "42" });
    const other = await (await open(computer, "ordinary").press("start")).play(8);
    expect([shownIn(tab.open("request")), draftsIn(tab)]).toEqual(["8", []]);
    other.send(SECRET).table.dispatch({ type: "write", draft: "42" });
    expect(draftsIn((await other.settle()).open("reload"))).toEqual([]);
  });

  test("the warning stays on in the tab, though a puzzle or a teacher turns it off", async () => {
    const tab = await open(newComputer(), "ordinary").settle();
    const warns = () => tab.table.current().input.warns;
    expect(tab.open("reload") && warns()).toBe(false);
    await tab.press("warn", { warns: true });
    expect(tab.open("link", TARGETS.puzzle) && warns()).toBe(false);
    const mode = modeOf(TARGETS.ordinary, false);
    const taught = openTable({ asked: TARGETS.ordinary, mode, setup, arrival: "link" }, tab.services);
    expect(taught.current().input.warns).toBe(false);
    expect(tab.open("link", TARGETS.daily) && warns()).toBe(true);
  });

  test("after erasing, it is said, and a puzzle that opens leaves no trace until it is touched", async () => {
    const computer = newComputer();
    const tab = open(computer, "puzzle");
    expect([noticeIn(tab), noticeIn(tab.open("erased"))]).toEqual([undefined, { reason: "erased" }]);
    await tab.settle();
    expect([computer.device.keys(), tab.services.tab.keys()]).toEqual([[], []]);
    await tab.press("note", { notes: "J" });
    expect(computer.device.keys()).toHaveLength(1);
  });
});

describe("an unfinished game", () => {
  test.each([
    ["ordinary", [7, 8, 9], "7,8,9"],
    ["puzzle", [], ""],
  ])("is offered at its address once its tab is closed: %s", async (target, guesses, rows) => {
    const computer = newComputer();
    await open(computer, target).play(...guesses);
    const tab = open(computer, target);
    expect([shownIn(tab), shownIn(await tab.press("resume")), shownIn(tab.open("reload"))]).toEqual([
      "offered",
      rows,
      rows,
    ]);
    expect(shownIn(open(computer, "facile"))).toBe("starting");
  });

  test("is no longer offered once the player has chosen a new game", async () => {
    const computer = newComputer();
    await open(computer, "ordinary").play(7);
    expect(shownIn(await open(computer, "ordinary").press("start"))).toBe("");
    expect([shownIn(open(computer, "ordinary")), gameToResume(computer.date, computer.browser())]).toEqual([
      "starting",
      undefined,
    ]);
  });

  test("is not left behind by an empty board that starts again", async () => {
    const computer = newComputer();
    await open(computer, "ordinary").press("start");
    expect(computer.device.keys()).toEqual([]);
  });

  test("does not take the place of an empty board that is reloaded", async () => {
    const computer = newComputer();
    const tab = await open(computer, "ordinary").settle();
    await open(computer, "ordinary").play(7);
    expect([shownIn(tab.open("reload")), shownIn(tab.open("link"))]).toEqual(["starting", "offered"]);
  });

  test("is offered after a later one at the same address has ended", async () => {
    const computer = newComputer();
    const [first, second] = [open(computer, "ordinary"), open(computer, "ordinary")];
    await first.play(7);
    await second.play(SECRET);
    expect(shownIn(await second.open("link").press("resume"))).toBe("7");
  });

  test("is the latest ordinary one on the home page, and shows at once from there", async () => {
    const computer = newComputer();
    await open(computer, "facile").play(6);
    await open(computer, "ordinary").play(7);
    await open(computer, "daily").play(9);
    const { name, record } = gameToResume(computer.date, computer.browser());
    expect([name.target, guessesOf(record)]).toEqual([TARGETS.ordinary, [7]]);
    expect(shownIn(open(computer, "facile").open("request", name.target))).toBe("7");
  });

  test.each([
    ["ordinary", () => "facile", 25],
    ["challenge", (rank) => ({ kind: "challenge", challenge: `c${rank}` }), 105],
  ])("is never erased to make room: %s", async (target, other, games) => {
    const computer = newComputer();
    await open(computer, target).play(7);
    for (let rank = 0; rank < games; rank++) await open(computer, other(rank)).play(SECRET);
    expect(shownIn(await open(computer, target).press("resume"))).toBe("7");
    const records = computer.device.keys().filter((key) => /^(played|remembered):/.test(key));
    expect(records).toHaveLength(games - 5 + 2);
    // A shared secret whose record has gone is still known.
    expect(shownIn(await open(computer, other(0)).settle())).toBe(target === "challenge" ? " replay" : "");
  });
});

test("of the games that are not done with, the latest 200 are kept beyond the usual 100", async () => {
  const computer = newComputer();
  await open(computer, "challenge").play(7);
  const unfinished = JSON.parse(computer.device.read("remembered:challenge=a.b"));
  for (let age = 1; age < 300; age++)
    computer.device.write(`remembered:challenge=c${age}`, JSON.stringify({ ...unfinished, savedAt: -age }));
  await open(computer, "daily").play(7);
  const kept = computer.device.keys().filter((key) => key.startsWith("remembered:"));
  expect([kept.length, kept.includes("remembered:challenge=c299")]).toEqual([300, false]);
});

describe("a class's rounds", () => {
  const cardOn = (computer) =>
    progressIn(TARGETS.rounds, computer.browser()).records.map(
      (record) => `${guessesOf(record)}${record.isReplay ? " replay" : ""}`,
    );
  async function winRounds(tab, count) {
    for (let round = 0; round < count; round++) (await tab.play(SECRET)).open("request");
    return tab.settle();
  }

  test("go on from the first that is not over, or that is damaged, and count in no statistics", async () => {
    const computer = newComputer();
    const tab = await winRounds(open(computer, "rounds"), 5);
    expect([shownIn(tab), tab.rounds.rank, playedOn(computer)]).toEqual(["card", 5, 0]);
    computer.device.write("remembered:classCode=K7P4QX&round=2", '{"version":1,"vi');
    await tab.open("reload").play(7, SECRET);
    expect(cardOn(computer)).toEqual(["100", "7,100 replay", "100", "100", "100"]);
  });

  test("that are started again are replays only where they had given a clue", async () => {
    const computer = newComputer();
    const tab = await (await winRounds(open(computer, "rounds"), 1)).press("note", { notes: "J" });
    await winRounds(tab.startRoundsAgain(), 3);
    expect(cardOn(computer)).toEqual(["100 replay", "100", "100"]);
  });

  test.each([
    ["in the middle of a round", (tab) => tab.play(7)],
    ["on a round that is not begun", (tab) => winRounds(tab, 1)],
    ["with a guess on its way", async (tab) => (await tab.play(7)).send(8)],
  ])("are dropped by the previous pupil's tab, left %s", async (_name, leave) => {
    const computer = newComputer();
    const old = await leave(open(computer, "rounds"));
    await open(computer, "rounds").startRoundsAgain().play(50);
    await old.play(9);
    expect(cardOn(computer)).toEqual(["50 replay"]);
    expect(shownIn(old.open("reload"))).toBe("offered");
  });

  test("are dropped each time that they are started again", async () => {
    const computer = newComputer();
    const second = await open(computer, "rounds").startRoundsAgain().play(7);
    await open(computer, "rounds").startRoundsAgain().play(50);
    await second.play(9);
    expect(cardOn(computer)).toEqual(["50 replay"]);
  });

  test("go on in a new tab with one « Reprendre »", async () => {
    const computer = newComputer();
    await open(computer, "rounds").play(7);
    const tab = open(computer, "rounds");
    expect([shownIn(tab), shownIn(tab.open("request"))]).toEqual(["offered", "7"]);
  });

  test("show none of the previous pupil's typing, in any tab", async () => {
    const computer = newComputer();
    const old = await (await winRounds(open(computer, "rounds"), 1)).press("write", { draft: "42" });
    open(computer, "rounds").startRoundsAgain();
    expect(draftsIn(await winRounds(old.open("reload"), 1))).toEqual([]);
  });
});

describe("the statistics", () => {
  test.each([
    ["begun and won on its day", 0, 0, true],
    ["begun on its day, and won on the next", 0, 1, true],
    ["begun on its day, and won two days later", 0, 2, false],
    ["opened on its day, but begun on the next", 1, 1, false],
    ["opened on its day, and played three days later", 3, 3, false],
    ["won a day ahead", -1, -1, true],
  ])("a daily that is %s (%i, %i) joins the streak: %s", async (_name, begun, won, joins) => {
    const computer = newComputer("2026-12-01");
    const tab = await open(computer, { ...TARGETS.daily, date: "2026-12-01" }).settle();
    computer.date = addDays("2026-12-01", begun);
    await tab.play(7);
    computer.date = addDays("2026-12-01", won);
    await tab.play(SECRET);
    expect(loadStatistics(computer.device)).toMatchObject({
      runs: joins ? [["2026-12-01", "2026-12-01"]] : [],
      marks: { "2026-12-01": { "number/classique": 2 } },
    });
  });

  test.each([
    ["its first guess", "daily", async (tab) => (await tab.settle()).send(7), 1],
    ["a guess that waits for the game itself", "daily", (tab) => tab.send(7), 1],
    ["the request for a puzzle", "dailyPuzzle", () => {}, 1],
  ])("a daily is begun on the day of %s, whenever the reply comes", async (_name, target, begin) => {
    const computer = newComputer("2026-12-01");
    const tab = open(computer, target);
    await begin(tab);
    computer.date = "2026-12-02";
    await tab.play(SECRET);
    expect(loadStatistics(computer.device).runs).toEqual([["2026-12-01", "2026-12-01"]]);
  });

  test("a daily is won on the day of its last guess, whenever the reply comes", async () => {
    const computer = newComputer("2026-12-01");
    const tab = await open(computer, "daily").play(7);
    computer.date = "2026-12-02";
    tab.send(SECRET);
    computer.date = "2026-12-03";
    await tab.settle();
    expect(loadStatistics(computer.device).runs).toHaveLength(1);
  });

  test("a missed day ends the streak, and playing it late does not mend it", async () => {
    const computer = newComputer("2026-12-01");
    await open(computer, "daily").play(SECRET);
    computer.date = "2026-12-03";
    await open(computer, { ...TARGETS.daily, date: "2026-12-02" }).play(SECRET);
    const statistics = loadStatistics(computer.device);
    expect([playedOn(computer), currentStreak(statistics, computer.date), statistics.bestStreak]).toEqual([
      2, 0, 1,
    ]);
  });

  test("a lost daily is marked, and does not join the streak", async () => {
    const computer = newComputer("2026-12-01");
    await open(computer, "dailyPuzzle").play(7);
    const { runs, marks, tallies } = loadStatistics(computer.device);
    expect([runs, marks]).toEqual([[], { "2026-12-01": { "mastermind/nsi/puzzle": 0 } }]);
    expect(tallies).toEqual({ "mastermind/nsi/puzzle": { played: 1, wins: Array(13).fill(0) } });
  });

  test("a game with no date has no mark, and a challenge counts under its own rules", async () => {
    const computer = newComputer();
    await openTab(computer, TARGETS.challenge, setupOf("number", undefined, { max: 500 }), SECRET).play(
      SECRET,
    );
    const { runs, marks, tallies } = loadStatistics(computer.device);
    expect([runs, marks, Object.keys(tallies)]).toEqual([[], {}, ["number/custom"]]);
  });

  test.each([
    ["two games count as two", "ordinary", 2],
    ["one daily counts once", "daily", 1],
  ])("when two tabs end at the same instant, %s", async (_name, target, games) => {
    const computer = newComputer();
    const tabs = await Promise.all([open(computer, target).settle(), open(computer, target).settle()]);
    await computer.atOnce(...tabs.map((tab) => () => tab.play(SECRET)));
    expect(tallyOn(computer)).toMatchObject({ played: games, coach: [games, 0, 0] });
  });

  test("the browser is asked to keep a game that counts, and no other", async () => {
    let times = 0;
    const tab = await open(newComputer(), "challenge", { askToKeep: () => times++ }).play(SECRET);
    expect([times, noticeIn(tab)]).toEqual([1, undefined]);
    await (await tab.press("start")).play(SECRET);
    expect([times, noticeIn(tab)]).toEqual([1, undefined]);
  });

  test.each([
    ["damaged", "{", ["setAside", "setAside"]],
    ["newer", '{"version":99}', ["newer", undefined]],
  ])("that are %s are spoken of at two endings as %j", async (_name, text, savings) => {
    const computer = newComputer();
    const tab = open(computer, "ordinary", { ...NO_COACH, askToKeep: expect.unreachable });
    for (const saving of savings) {
      computer.device.write("statistics", text);
      await (await tab.press("start")).play(SECRET);
      expect(noticeIn(tab)).toEqual(saving && { reason: "statistics", saving });
    }
  });

  test("a full device is spoken of once", async () => {
    const computer = newComputer();
    computer.device = { ...BLOCKED, keys: () => [] };
    const tab = await open(computer, "ordinary").play(SECRET);
    expect(noticeIn(tab)).toEqual({ reason: "statistics", saving: "refused" });
    expect(noticeIn(await (await tab.press("start")).play(SECRET))).toBeUndefined();
  });
});

describe("the coach's score", () => {
  test("counts once, and only in a game that counts and had no hint", async () => {
    const computer = newComputer();
    const tab = await open(computer, "ordinary").play(SECRET);
    await (await tab.open("reload").press("start")).play(7, SECRET);
    await (await tab.press("start")).play(7, 8, SECRET);
    await (await (await tab.press("start")).press("hinted", { step: 1 })).play(SECRET);
    await (await (await open(computer, "challenge").play(SECRET)).press("start")).play(SECRET);
    await open(computer, "rounds").play(SECRET);
    expect(tallyOn(computer)).toMatchObject({ played: 5, coach: [2, 1, 1] });
  });

  test("is ahead of a player who gives up, even where the coach loses too", async () => {
    const computer = newComputer();
    await open(computer, "ordinary", { playAgainst: async () => ({ tries: 0 }) }).press("giveUp");
    expect(tallyOn(computer).coach).toEqual([0, 0, 1]);
  });

  test("is counted at a later visit if the player left first, however many games came between", async () => {
    const computer = newComputer();
    await open(computer, "ordinary", NO_COACH).play(SECRET);
    await open(computer, "puzzle").play(SECRET);
    await open(computer, "daily").play(7);
    for (let games = 0; games < 25; games++) await open(computer, "facile").play(SECRET);
    const browser = computer.browser();
    const [{ name, record }, ...others] = gamesAwaitingCoach(browser);
    coachFinishes(name, { token: "another game's" }, { tries: 1 }, browser);
    coachFinishes({ ...name, id: "gone" }, record.view, { tries: 1 }, browser);
    for (const tries of [5, 1]) coachFinishes(name, record.view, { tries }, browser);
    await pause();
    expect([others, gamesAwaitingCoach(browser), tallyOn(computer).coach]).toEqual([[], [], [1, 0, 0]]);
    expect(
      JSON.parse(computer.device.read(`played:game=number&preset=classique#${name.id}`)).coach.tries,
    ).toBe(5);
  });
});
