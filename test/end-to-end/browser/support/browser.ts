import { type Browser, chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, inject } from "vitest";
import { findOrInstallChromium } from "../../../../scripts/chromium.ts";
import { postTo } from "../../../support/post-to.ts";

export const origin = inject("origin");
/** Stands for a server on a school network, which unlike `localhost` is not a secure context. */
export const SCHOOL_HOST = "ecole.test";
export const PROJECTOR = { width: 1280, height: 720 };
export const PHONE = { width: 360, height: 640 };
export const NARROWEST = { width: 320, height: 480 };

let browser: Browser;
const faults = [];

beforeAll(async () => {
  browser = await chromium.launch({
    executablePath: findOrInstallChromium(),
    // Playwright would turn off the cache that brings a page back just as it was left.
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
    args: [`--host-resolver-rules=MAP ${SCHOOL_HOST} 127.0.0.1`],
  });
});

afterAll(() => browser.close());

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  expect(faults.splice(0), "uncaught errors and breaches of the security policy").toEqual([]);
});

/** Runs in each page and frame, so that `peek` has the token of the latest game. */
function noteTokens() {
  const realFetch = window.fetch;
  window.fetch = async (url, init) => {
    if (url === "/api/games") window.startedToken = undefined;
    const response = await realFetch(url, init);
    if (url === "/api/games" && response.ok) window.startedToken = (await response.clone().json()).token;
    return response;
  };
}

/** A browser profile of its own: its tabs share storage, as on one computer. */
export async function newDevice(options = {}) {
  const device = await browser.newContext({
    baseURL: origin,
    viewport: PROJECTOR,
    reducedMotion: "reduce",
    ...options,
  });
  await device.addInitScript(noteTokens);
  device.setDefaultTimeout(15_000);
  device.on("weberror", (event) => faults.push(event.error().message));
  device.on(
    "console",
    (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
  );
  return device;
}

export async function newTab(device?) {
  return (device ?? (await newDevice())).newPage();
}

export async function open(path, options = {}) {
  const page = await newTab(await newDevice(options));
  await page.goto(path);
  return page;
}

export const callApi = async (route, body) => (await postTo(origin, route, body)).body;

export const challengeQuery = async (body) => `?challenge=${(await callApi("challenges", body)).challenge}`;
export const openChallenge = async (body, options = {}) =>
  open(`/play${await challengeQuery(body)}`, options);

export async function anotherTab(page, url) {
  const tab = await newTab(page.context());
  await tab.goto(url);
  return tab;
}

/** The secret of the game that a page or frame last started, learnt by giving up on a copy of its token. */
export async function peek(scope) {
  await scope.getByRole("button", { name: /^(Valider|Submit)$/ }).waitFor();
  const token = await (
    await scope.waitForFunction(() => window.startedToken, null, { polling: 10 })
  ).jsonValue();
  return (await callApi("give-up", { token })).secret;
}

/** Holds back matching requests. `held` gives the first one's route, to let it go later. */
export async function holdRequests(scope, pattern, options = {}) {
  let hold: (route: unknown) => void;
  const held = new Promise((resolve) => {
    hold = resolve;
  });
  await scope.route(pattern, (route) => hold(route), options);
  return { held };
}
