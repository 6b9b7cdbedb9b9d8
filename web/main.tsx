import { render } from "preact";
import { App } from "./app.tsx";
import { reportHeightToHost } from "./embed/host-messages.ts";
import "./styles/base.css";
import "./styles/play.css";
import "./styles/number.css";
import "./styles/code.css";

render(<App />, document.body);
reportHeightToHost();
