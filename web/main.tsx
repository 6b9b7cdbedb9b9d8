import { render } from "preact";
import { App } from "./app.tsx";
import { reportHeightToHost } from "./browser/report-height.ts";
import { isFramed } from "./browser/surroundings.ts";
import "./ui/base.css";
import "./table/table.css";
import "./games/number/board.css";
import "./games/mastermind/board.css";

document.getElementById("not-started")?.remove();
render(<App />, document.body);
if (isFramed) reportHeightToHost();
