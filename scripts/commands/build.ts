import { buildCommand, buildPage } from "../build.ts";

await buildPage();
await buildCommand();
