import fc from "fast-check";
import { expect, test } from "vitest";
import { modeOf } from "../../../web/table/modes.ts";
import { gameToResume, progressIn, wereRoundsErased } from "../../../web/table/past-games.ts";
import { addDays } from "../../../worker/core/calendar.ts";
import { newComputer, pause } from "../stand-ins.ts";
import { guessesOf, open, playedOn, SECRET, shownIn, TARGETS } from "./tabs.ts";

// Two tabs do whatever the page offers, in any order. A witness, in which the save policy has no part,
// notes all that their screens show, and says what the device must hold.

const tableOf = (tab) => tab.table?.current() ?? {};
const secretOf = ({ view }) => JSON.parse(view.token).about;

function newWitness() {
  return {
    /** For each secret, all that any screen has shown of it. */
    secrets: new Map(),
    /** The rows of each ordinary game that is begun, and that nobody has ended or chosen to leave. */
    unfinished: new Map(),
    /** The guesses of pupils whose rounds have been erased. */
    erased: new Set(),
    played: 0,
  };
}

let lastMiss = 0;

/** Every miss is a new number, so a row says who played it. */
function miss(tab, { witness }) {
  const guess = -++lastMiss;
  if (tab.isPreviousPupil) witness.erased.add(guess);
  tab.typed = [...(tab.typed ?? []), guess];
  tab.send(guess);
}

function reopen(tab, arrival) {
  tab.isPreviousPupil = false;
  tab.open(arrival);
}

function startRoundsAgain(tab, { witness, tabs }) {
  // The rounds' records go, so all that they showed is now outside any record.
  for (const seen of witness.secrets.values()) seen.isKnown ||= seen.rows.length > 0;
  for (const guess of tabs.flatMap(({ typed = [] }) => typed)) witness.erased.add(guess);
  for (const other of tabs) other.isPreviousPupil = other !== tab;
  tab.startRoundsAgain();
}

function restart(tab, world) {
  if (tab.rounds) return startRoundsAgain(tab, world);
  const { game, phase } = tableOf(tab);
  if (!game || (guessesOf(game).length === 0 && phase === "playing")) return;
  tab.table.dispatch({ type: "start" });
  world.witness.unfinished.delete(secretOf(game));
}

async function reply(tab) {
  tab.server.waiting.shift()?.reply();
  await pause();
}

const ACTIONS = {
  miss: (tab, world) => tab.table && miss(tab, world),
  win: (tab) => tab.table && tab.send(SECRET),
  reply,
  fail: (tab) => tab.server.waiting.shift()?.fail(),
  /** Two tabs that play one record at the very same instant cannot both be right, so theirs are different games. */
  replyToBoth(_tab, { computer, tabs }) {
    const [one, other] = tabs.map((tab) => tableOf(tab).game).map((game) => game && secretOf(game));
    if (one && other && one !== other) return computer.atOnce(...tabs.map((tab) => () => reply(tab)));
  },
  hearOtherTab(tab) {
    tab.table?.catchUp();
    if (tab.rounds && wereRoundsErased(tab.asked, tab.services)) reopen(tab, "link");
  },
  reload: (tab) => reopen(tab, "reload"),
  back: (tab) => reopen(tab, "return"),
  link: (tab) => reopen(tab, "link"),
  resume(tab) {
    if (!tab.rounds) tab.table.dispatch({ type: "resume" });
    else if (!tab.table || tableOf(tab).phase === "over") reopen(tab, "request");
  },
  restart,
  closeAndOpen(tab) {
    tab.services.tab.data.clear();
    reopen(tab, "link");
  },
  closeAndResumeFromHome(tab) {
    tab.services.tab.data.clear();
    const game = gameToResume(tab.services.today(), tab.services);
    reopen(tab, game && !modeOf(game.name.target).isShared ? "request" : "link");
  },
  midnight(_tab, { computer }) {
    computer.date = addDays(computer.date, 1);
  },
  erase(_tab, world) {
    const { computer, tabs } = world;
    for (const store of [computer.device, ...tabs.map(({ services }) => services.tab)]) store.data.clear();
    for (const tab of tabs) reopen(tab, "erased");
    world.witness = newWitness();
  },
};
const WEIGHTS = { miss: 8, win: 6, reply: 20, replyToBoth: 6, hearOtherTab: 2, resume: 6, restart: 3 };
const anyAction = fc.constantFrom(
  ...Object.keys(ACTIONS).flatMap((name) => Array(WEIGHTS[name] ?? 1).fill(name)),
);

/** Notes what a tab shows. At an ending that is new, it gives whether that was an honest first attempt. */
function watch(tab, witness) {
  const { phase, game } = tableOf(tab);
  if (!game || phase === "offered") return undefined;
  const [secret, guesses] = [secretOf(game), guessesOf(game)];
  const seen = witness.secrets.get(secret) ?? { rows: [], isKnown: false, endings: [] };
  const hasNewRow = guesses.some((guess) => !seen.rows.includes(guess));
  const isNewEnding = phase === "over" && !seen.endings.includes(game.view.token);
  const isHonest = !seen.isKnown && seen.rows.every((guess) => guesses.includes(guess));
  witness.secrets.set(secret, {
    rows: [...seen.rows, ...guesses],
    isKnown: seen.isKnown || phase === "over",
    endings: isNewEnding ? [...seen.endings, game.view.token] : seen.endings,
  });
  if (phase === "over") witness.unfinished.delete(secret);
  else if (hasNewRow && tab.asked.kind === "ordinary") witness.unfinished.set(secret, `${guesses}`);
  if (!isNewEnding) return undefined;
  expect(game.isReplay, "it is marked unless it is honest").toBe(!isHonest);
  return isHonest;
}

/** Opens the address in new tabs, and wins each game that is offered. */
async function gamesOffered(computer, target) {
  const offered = [];
  for (let tab = open(computer, target); shownIn(tab) === "offered"; tab = open(computer, target)) {
    offered.push(shownIn(await tab.press("resume")));
    await tab.play(SECRET);
  }
  return offered;
}

test.each([
  ["ordinary", { counts: true, endings: [true], hasUnfinished: true }],
  ["puzzle", { counts: true, endings: [true] }],
  ["daily", { counts: true, endings: [false, true] }],
  ["dailyPuzzle", { counts: true, endings: [false, true] }],
  ["challenge", { counts: true, endings: [false, true] }],
  ["rounds", { counts: false, endings: [false, true] }],
])(
  "%s: each honest first attempt counts once, no game is lost, and no erased row returns",
  async (target, expected) => {
    const endings = new Set();
    let hadUnfinished = false;
    const steps = fc.array(fc.tuple(fc.nat(1), anyAction), { minLength: 30, maxLength: 90 });
    const property = fc.asyncProperty(steps, async (actions) => {
      const computer = newComputer();
      const world = {
        computer,
        tabs: [open(computer, target), open(computer, target)],
        witness: newWitness(),
      };
      for (const [rank, action] of actions) {
        await ACTIONS[action](world.tabs[rank], world);
        await pause();
        const { witness } = world;
        for (const tab of action === "replyToBoth" ? world.tabs : [world.tabs[rank]]) {
          const isHonest = watch(tab, witness);
          if (isHonest !== undefined) endings.add(isHonest);
          if (isHonest && expected.counts) witness.played++;
        }
        expect(playedOn(computer), "games counted").toBe(witness.played);
        const card = progressIn(TARGETS.rounds, computer.browser()).records.flatMap(guessesOf);
        expect(
          card.filter((guess) => witness.erased.has(guess)),
          "erased rows on the card",
        ).toEqual([]);
      }
      const unfinished = [...world.witness.unfinished.values()];
      hadUnfinished ||= unfinished.length > 0;
      if (unfinished.length > 0)
        expect(await gamesOffered(computer, target)).toEqual(expect.arrayContaining(unfinished));
    });
    await fc.assert(property, { numRuns: 250 });
    expect([[...endings].sort(), hadUnfinished]).toEqual([expected.endings, expected.hasUnfinished ?? false]);
  },
);
