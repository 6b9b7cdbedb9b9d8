import type { FunctionComponent, VNode } from "preact";
import type { SCREEN_NAMES, ScreenTarget, Target } from "../worker/core/address.ts";
import { currentVisit, watchVisit } from "./browser/navigation.ts";
import { isEmbed } from "./browser/surroundings.ts";
import { Learn } from "./features/learn/learn.tsx";
import { Levels } from "./features/menu/levels.tsx";
import { Menu } from "./features/menu/menu.tsx";
import { Play } from "./features/play/play.tsx";
import { Reverse } from "./features/reverse/reverse.tsx";
import { Rounds } from "./features/rounds/rounds.tsx";
import { setLanguage } from "./text/language.ts";
import { useWatched } from "./ui/hooks.ts";
import { onDemand } from "./ui/on-demand.tsx";

/** The Worker names the files of the one that an address asks for. The lesson is the game's own board, so it is here already. */
const SCREENS: Record<(typeof SCREEN_NAMES)[number], FunctionComponent<ScreenTarget>> = {
  share: onDemand(async () => (await import("./features/share/share.tsx")).Share),
  statistics: onDemand(async () => (await import("./features/statistics/statistics.tsx")).Statistics),
  robot: onDemand(async () => (await import("./features/robot/robot.tsx")).Robot),
  calendar: onDemand(async () => (await import("./features/calendar/calendar.tsx")).Calendar),
  teachers: onDemand(async () => (await import("./features/teachers/teachers.tsx")).Teachers),
  referee: onDemand(async () => (await import("./features/referee/referee.tsx")).Referee),
  class: onDemand(async () => (await import("./features/class/class.tsx")).Class),
  learn: Learn,
  join: onDemand(async () => (await import("./features/join/join.tsx")).Join),
};

function Feature({ target }: { target: Target }): VNode {
  if (target.kind === "menu")
    return target.game ? <Levels game={target.game} /> : <Menu refusal={target.refusal} />;
  if (target.kind === "reverse") return <Reverse setup={target.setup} />;
  if (target.kind === "rounds") return <Rounds target={target} />;
  if (target.kind !== "screen") return <Play target={target} />;
  const Screen = SCREENS[target.screen];
  return <Screen {...target} />;
}

export function App(): VNode {
  useWatched(watchVisit);
  const { address, rank } = currentVisit();
  // Before anything is drawn, since every folder's words and the server's messages follow these.
  setLanguage(address.lang);
  document.documentElement.lang = address.lang;
  document.documentElement.dataset.theme = address.theme ?? "";
  return (
    // The builder shows an embed inside its own page, and two landmarks of one kind need two names.
    <main aria-label={isEmbed ? "Mystère" : undefined}>
      <Feature key={rank} target={address.target} />
    </main>
  );
}
