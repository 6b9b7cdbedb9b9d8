import { onDemand } from "../parts/on-demand.tsx";

// Everything that the first guess does not need, kept out of the page's size budget.
export const Menu = onDemand(async () => (await import("./menu.tsx")).Menu);
export const AlreadyPlayed = onDemand(async () => (await import("./already-played.tsx")).AlreadyPlayed);
export const AfterGame = onDemand(async () => (await import("./after-game.tsx")).AfterGame);
export const Reverse = onDemand(async () => (await import("./reverse/reverse.tsx")).Reverse);

export const SCREENS = {
  share: onDemand(async () => (await import("./builder/builder.tsx")).Builder),
  robot: onDemand(async () => (await import("./robot.tsx")).Robot),
  statistics: onDemand(async () => (await import("./statistics.tsx")).StatisticsScreen),
};
