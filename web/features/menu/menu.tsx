import type { VNode } from "preact";
import { addDays } from "../../../worker/core/calendar.ts";
import { GAME_NAMES, type GameName } from "../../../worker/core/games/registry.ts";
import { explain, MESSAGES } from "../../../worker/core/messages/explain.ts";
import { PUZZLE_LEVELS, puzzlePresetsOf } from "../../../worker/core/puzzle.ts";
import type { Refusal } from "../../../worker/core/refusal.ts";
import { presetNamesOf, presetSetup, type Setup } from "../../../worker/core/setup.ts";
import { levelOf, nameOf, titleOf } from "../../../worker/core/titles.ts";
import { today } from "../../browser/clock.ts";
import { go } from "../../browser/navigation.ts";
import { device, watchDevice } from "../../browser/storage.ts";
import { isEmbed } from "../../browser/surroundings.ts";
import { kitOf } from "../../games/kits.ts";
import { loadStatistics } from "../../saves/device-statistics.ts";
import { currentStreak } from "../../saves/statistics.ts";
import { dailiesOn, progressOf } from "../../table/dailies/dailies.ts";
import { DailyTiles } from "../../table/dailies/tiles.tsx";
import { words as dailyWords, sayDeviceDate, shortName } from "../../table/dailies/words.ts";
import { latestUnfinished } from "../../table/past-games.ts";
import { thisBrowser } from "../../table/this-browser.ts";
import { words as tableWords } from "../../table/words.ts";
import { language } from "../../text/language.ts";
import { Button, Icon } from "../../ui/button.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { useClock, useFocus, useWatched } from "../../ui/hooks.ts";
import { LanguageLink, Link, SiteLinks } from "../../ui/link.tsx";
import { Live } from "../../ui/live.tsx";
import { useScreen } from "../../ui/screen.tsx";
import { CustomGame } from "./custom-game.tsx";
import { words } from "./words.ts";
import "./menu.css";

/** Today's games and the streak, and any game of yesterday that is still waiting to be finished. */
function Today(): VNode {
  useWatched(watchDevice);
  const date = useClock(today);
  const { day } = MESSAGES[language()];
  const statistics = loadStatistics(device);
  const streak = currentStreak(statistics, date);
  const unfinished = dailiesOn(addDays(date, -1)).filter(
    (daily) => progressOf(daily, statistics).state === "begun",
  );
  return (
    <section class="panel day-card" aria-label={words().today}>
      <div class="card-head">
        <h2>
          <Link to={{ kind: "screen", screen: "calendar" }}>
            <Icon name="calendar" />
            <Live>{day(date, date)}</Live>
            <span class="unseen">, {words().calendar}</span>
            <Icon name="forward" />
          </Link>
        </h2>
        <b class="streak">
          <Live>{streak > 0 ? dailyWords().streak(streak) : words().today}</Live>
        </b>
      </div>
      <DailyTiles date={date} today={date} statistics={statistics} />
      {unfinished.map((daily) => (
        <Link key={shortName(daily)} to={daily} class="unfinished">
          {words().finish(shortName(daily), day(daily.date, date))}
        </Link>
      ))}
    </section>
  );
}

/** The latest ordinary game that was left unfinished, perhaps in a tab that has since been closed. */
function Resume(): VNode | null {
  useWatched(watchDevice);
  const found = latestUnfinished(thisBrowser);
  if (!found) return null;
  const { name, record } = found;
  return (
    <Button class="button resume" onPress={() => go(name.target, "request")}>
      <Live>{words().resume(titleOf(name.target, record.view, language(), today()))}</Live>
    </Button>
  );
}

function Face({ name, detail }: { name: string; detail: string }): VNode {
  return (
    <>
      <b>{name}</b> <small>{detail}</small>
    </>
  );
}

function Levels({ game, kind }: { game: GameName; kind: "ordinary" | "reverse" }): VNode {
  const kit = kitOf(game);
  const links = presetNamesOf(game).map((preset) => {
    const setup = presetSetup(game, preset);
    const isFirst = kind === "ordinary" && preset === kit.easiest;
    return (
      <Link key={preset} class={isFirst ? "button level first" : "button level"} to={{ kind, setup }}>
        <Face name={levelOf(setup, language())} detail={kit.words().brief(setup.rules)} />{" "}
        {isFirst && <small class="ribbon">{kit.lesson ? words().afterLesson : words().easiest}</small>}
      </Link>
    );
  });
  return <>{links}</>;
}

function PuzzleChoice({ game }: { game: GameName }): VNode {
  const setups = puzzlePresetsOf(game).map((preset) => presetSetup(game, preset));
  const brief = ({ rules }: Setup): string => kitOf(game).words().brief(rules);
  return (
    <>
      <p>{words().puzzle}</p>
      {setups.map((setup) => (
        <fieldset key={brief(setup)} class="levels">
          <legend>{brief(setup)}</legend>
          {PUZZLE_LEVELS.map((level) => (
            <Link key={level} class="button level" to={{ kind: "ordinary", setup, isPuzzle: true, level }}>
              <Face {...words().puzzleLevels[level]} />
            </Link>
          ))}
        </fieldset>
      ))}
    </>
  );
}

function GameCard({ game }: { game: GameName }): VNode {
  const { names } = MESSAGES[language()];
  const kit = kitOf(game);
  return (
    <section class="panel game-card" aria-labelledby={game}>
      <div class="game-head">
        <h2 id={game}>{nameOf(game, language())}</h2>
        <p class="quiet">{kit.words().pitch}</p>
      </div>
      <div class="levels">
        {kit.lesson && (
          <Link class="button level first" to={{ kind: "screen", screen: "learn" }}>
            <Face name={tableWords().learn} detail={words().startHere} />{" "}
            <small class="ribbon">{words().easiest}</small>
          </Link>
        )}
        <Levels game={game} kind="ordinary" />
        {kit.puzzle && (
          <DialogButton
            class="button level"
            title={names.puzzle}
            face={<Face name={names.puzzle} detail={words().oneTry} />}
          >
            {() => <PuzzleChoice game={game} />}
          </DialogButton>
        )}
        <DialogButton
          class="button level"
          title={`${nameOf(game, language())}, ${names.custom}`}
          face={<Face name={names.custom} detail={words().ownRules} />}
        >
          {() => <CustomGame game={game} />}
        </DialogButton>
      </div>
    </section>
  );
}

function ReverseChoice(): VNode {
  return (
    <>
      <p>{words().reverse}</p>
      {GAME_NAMES.map((game) => (
        <fieldset key={game} class="levels">
          <legend>{nameOf(game, language())}</legend>
          <Levels game={game} kind="reverse" />
        </fieldset>
      ))}
    </>
  );
}

/** `refusal` says why the link that led here did not open. */
export function Menu({ refusal }: { refusal: Refusal | undefined }): VNode {
  const heading = useFocus<HTMLHeadingElement>();
  const { reverse } = MESSAGES[language()].names;
  useScreen(GAME_NAMES.map((game) => nameOf(game, language())).join(", "));
  return (
    <div class="screen menu">
      <div class="top-bar">
        <img src="/icon.svg" alt="" />
        <h1 ref={heading} tabIndex={-1} translate={false}>
          Mystère
        </h1>
        <LanguageLink />
      </div>
      {refusal && (
        <p class="banner" role="alert">
          {words().badLink} {explain(refusal, language())}{" "}
          {refusal.reason === "futureDate" && sayDeviceDate()}
        </p>
      )}
      <Today />
      <Resume />
      <div class="game-cards">
        {GAME_NAMES.map((game) => (
          <GameCard key={game} game={game} />
        ))}
      </div>
      <div class="actions">
        <DialogButton title={reverse} face={reverse}>
          {() => <ReverseChoice />}
        </DialogButton>
        <Link class="button" to={{ kind: "screen", screen: "join" }}>
          {words().classCode}
        </Link>
      </div>
      <div class="links">
        <SiteLinks />
        {!isEmbed && (
          <Link class="plain" to={{ kind: "screen", screen: "referee" }}>
            {words().checkProgram}
          </Link>
        )}
      </div>
    </div>
  );
}
