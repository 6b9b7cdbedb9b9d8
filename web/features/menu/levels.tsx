import type { ComponentChildren, VNode } from "preact";
import { formatTarget, type Target } from "../../../worker/core/address.ts";
import { fewestTries } from "../../../worker/core/demon.ts";
import { type GameName, gameNamed } from "../../../worker/core/games/registry.ts";
import { MESSAGES } from "../../../worker/core/messages/explain.ts";
import { PUZZLE_LEVELS, puzzlePresetsOf } from "../../../worker/core/puzzle.ts";
import { presetNamesOf, presetSetup, type Setup } from "../../../worker/core/setup.ts";
import { levelOf, nameOf } from "../../../worker/core/titles.ts";
import { device, watchDevice } from "../../browser/storage.ts";
import { kitOf } from "../../games/kits.ts";
import { summaryOf } from "../../games/rules-form.tsx";
import { loadStatistics } from "../../saves/device-statistics.ts";
import { hasLearned } from "../../saves/lessons.ts";
import { talliesOf, tallyName } from "../../saves/statistics.ts";
import { formatBest } from "../../saves/tallies.ts";
import { words as demonWords } from "../../table/demon/words.ts";
import { bestAt, type Level, levelToPlay } from "../../table/levels.ts";
import { unfinishedAt } from "../../table/past-games.ts";
import { thisBrowser } from "../../table/this-browser.ts";
import { words as tableWords } from "../../table/words.ts";
import { language } from "../../text/language.ts";
import { Icon } from "../../ui/button.tsx";
import { DemonFace } from "../../ui/demon-face.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { useWatched } from "../../ui/hooks.ts";
import { Link } from "../../ui/link.tsx";
import { Screen } from "../../ui/screen.tsx";
import { CustomGame } from "./custom-game.tsx";
import { words } from "./words.ts";
import "./levels.css";

interface FaceProps {
  name: string;
  detail: string;
  /** What goes with the tick, once the level is won. */
  done?: string | undefined;
  /** Only the one to play next has it, and is lit. */
  action?: string | false | undefined;
}

function Face({ name, detail, done, action }: FaceProps): VNode {
  return (
    <>
      <span class="level-name">
        <b>{name}</b> <small>{detail}</small>
      </span>{" "}
      {done !== undefined && (
        <span key={done} class="done">
          <Icon name="tick" />
          <span class="unseen">{words().done}</span> {done}
        </span>
      )}{" "}
      {action ? <span class="button primary">{action}</span> : <Icon name="forward" />}
    </>
  );
}

function Row({ to, ...face }: FaceProps & { to: Target }): VNode {
  return (
    <Link class={face.action ? "level lit" : "level"} to={to}>
      <Face {...face} />
    </Link>
  );
}

function DialogRow({ children, ...face }: FaceProps & { children: ComponentChildren }): VNode {
  return (
    <DialogButton class="level" title={face.name} face={<Face {...face} />}>
      {() => children}
    </DialogButton>
  );
}

const presetsOf = (game: GameName): Setup[] => presetNamesOf(game).map((preset) => presetSetup(game, preset));
const faceOf = (setup: Setup): FaceProps => ({ name: levelOf(setup, language()), detail: summaryOf(setup) });

function Presets({ game }: { game: GameName }): VNode {
  useWatched(watchDevice);
  const tallies = talliesOf(loadStatistics(device));
  const levels = presetsOf(game).map((setup): Level => ({ kind: "ordinary", setup }));
  const { lesson } = kitOf(game);
  const isLearned = hasLearned(game, device);
  const unfinished = levels.find((level) => unfinishedAt(level, thisBrowser));
  const isNewcomer = !unfinished && levels.every((level) => !bestAt(level, tallies));
  const startsWithLesson = lesson && !isLearned && isNewcomer;
  const next = startsWithLesson ? undefined : (unfinished ?? levelToPlay(game, tallies));
  return (
    <div class="levels">
      {lesson && (
        <Row
          to={{ kind: "screen", screen: "learn" }}
          name={tableWords().learn}
          detail={words().lesson}
          done={isLearned ? "" : undefined}
          action={startsWithLesson && words().play}
        />
      )}
      {levels.map((level) => {
        const best = bestAt(level, tallies);
        return (
          <Row
            key={formatTarget(level)}
            to={level}
            {...faceOf(level.setup)}
            done={best === undefined ? undefined : words().best(formatBest(best))}
            action={
              next &&
              formatTarget(next) === formatTarget(level) &&
              (unfinished ? words().resume : words().play)
            }
          />
        );
      })}
    </div>
  );
}

function Demons({ game }: { game: GameName }): VNode {
  useWatched(watchDevice);
  const tallies = talliesOf(loadStatistics(device));
  const { presets } = gameNamed(game).demon;
  const { demon } = MESSAGES[language()].names;
  return (
    <div class="levels demons">
      {presets.map((preset) => {
        const target = { kind: "demon", setup: presetSetup(game, preset) } as const;
        const isBeaten = Boolean(tallies[tallyName(target, target.setup)]?.beaten);
        return (
          <Link key={preset} class="level" to={target}>
            <DemonFace isBeaten={isBeaten} />
            <Face
              name={presets.length > 1 ? `${demon}, ${levelOf(target.setup, language())}` : demon}
              detail={demonWords().pitch(fewestTries(target.setup))}
              done={isBeaten ? demonWords().mark : undefined}
            />
          </Link>
        );
      })}
    </div>
  );
}

function Puzzles({ game }: { game: GameName }): VNode {
  const setups = puzzlePresetsOf(game).map((preset) => presetSetup(game, preset));
  const summary = ({ rules }: Setup): string => kitOf(game).words().summary(rules);
  return (
    <>
      <p>{words().puzzle}</p>
      {setups.map((setup) => (
        <fieldset key={summary(setup)} class="levels">
          <legend>{summary(setup)}</legend>
          {PUZZLE_LEVELS.map((level) => (
            <Row
              key={level}
              to={{ kind: "ordinary", setup, isPuzzle: true, level }}
              {...words().puzzleLevels[level]}
            />
          ))}
        </fieldset>
      ))}
    </>
  );
}

function OtherWays({ game }: { game: GameName }): VNode {
  const { names } = MESSAGES[language()];
  return (
    <div class="levels">
      {kitOf(game).puzzle && (
        <DialogRow name={names.puzzle} detail={words().oneTry}>
          <Puzzles game={game} />
        </DialogRow>
      )}
      <DialogRow name={names.reverse} detail={words().youAnswer}>
        <p>{words().reverse}</p>
        <div class="levels">
          {presetsOf(game).map((setup) => (
            <Row key={summaryOf(setup)} to={{ kind: "reverse", setup }} {...faceOf(setup)} />
          ))}
        </div>
      </DialogRow>
      <DialogRow name={names.custom} detail={words().ownRules}>
        <CustomGame game={game} />
      </DialogRow>
    </div>
  );
}

/** Every way to play one game, with the next one lit. */
export function Levels({ game }: { game: GameName }): VNode {
  return (
    <Screen title={nameOf(game, language())} class="menu level-list">
      <Presets game={game} />
      <div class="beside-levels">
        <Demons game={game} />
        <OtherWays game={game} />
      </div>
    </Screen>
  );
}
