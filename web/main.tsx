import { render } from "preact";
import { App } from "./app.tsx";
import { reportHeightToHost } from "./embed/report-height.ts";
import { isFramed } from "./surroundings.ts";
import "./styles/base.css";
import "./styles/play.css";
import "./styles/number.css";
import "./styles/code.css";

document.getElementById("not-started")?.remove();
render(<App />, document.body);
if (isFramed) reportHeightToHost();
