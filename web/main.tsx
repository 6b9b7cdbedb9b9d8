import "./ui/ui.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { greetWordPress } from "./browser/host.ts";
import { isFramed } from "./browser/surroundings.ts";

document.getElementById("not-started")?.remove();
document.documentElement.className = isFramed ? "framed" : "unframed";
greetWordPress();
render(<App />, document.body);
