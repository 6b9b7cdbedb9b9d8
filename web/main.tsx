import "./ui/ui.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { now, today } from "./browser/clock.ts";
import { greetWordPress } from "./browser/host.ts";
import { device, newId, storeOfLastRank, tab } from "./browser/storage.ts";
import { isFramed } from "./browser/surroundings.ts";
import { adoptOlderFrameSaves, moveTabGames } from "./saves/migrations.ts";
import { watchClicks } from "./ui/button.tsx";

adoptOlderFrameSaves(tab, storeOfLastRank);
moveTabGames({ tab, device }, today(), now(), newId);

document.getElementById("not-started")?.remove();
document.documentElement.className = isFramed ? "framed" : "unframed";
greetWordPress();
watchClicks();
// A tablet's keyboard is known only once it is used. Keys in a field may come from the screen.
addEventListener("keydown", ({ target }) => {
  if (!(target as Element).matches("input, textarea")) document.documentElement.dataset.hasKeyboard = "";
});
render(<App />, document.body);
