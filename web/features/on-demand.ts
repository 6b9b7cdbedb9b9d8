import { onDemand } from "../ui/on-demand.tsx";

// Everything that the first guess does not need, kept out of the page's size budget.
export const Menu = onDemand(async () => (await import("./menu/menu.tsx")).Menu);
export const AlreadyPlayed = onDemand(async () => (await import("../table/offer.tsx")).AlreadyPlayed);
export const AfterGame = onDemand(async () => (await import("../table/after-game.tsx")).AfterGame);
export const Reverse = onDemand(async () => (await import("./reverse/reverse.tsx")).Reverse);

export const SCREENS = {
  share: onDemand(async () => (await import("./builder/builder.tsx")).Builder),
  robot: onDemand(async () => (await import("./robot/robot.tsx")).Robot),
  statistics: onDemand(async () => (await import("./statistics/statistics.tsx")).StatisticsScreen),
};
