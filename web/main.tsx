import { render } from "preact";
import { App } from "./app.tsx";
import { isFramed } from "./surroundings.ts";
import "./styles/base.css";
import "./styles/play.css";
import "./styles/number.css";
import "./styles/code.css";

render(<App />, document.body);
if (isFramed) import("./embed/report-height.ts").then(({ reportHeightToHost }) => reportHeightToHost());
