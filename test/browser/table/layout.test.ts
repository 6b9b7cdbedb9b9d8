import { describe, expect, test } from "vitest";
import { open, PHONE, PHONE_WITH_KEYBOARD, PROJECTOR, peek } from "../support/browser.ts";
import {
  alerts,
  button,
  expectAccessible,
  expectInView,
  expectText,
  field,
  play,
  rows,
  status,
  winAfter,
  wrongGuess,
} from "../support/player.ts";

const NARROWEST = { width: 320, height: 480 };
const boxes = (locator) =>
  locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
const centres = async (locator) => (await boxes(locator)).map(({ x, width }) => Math.round(x + width / 2));

async function miss(page, times) {
  await play(page, ...Array(times).fill(wrongGuess(await peek(page))));
}

test.each(["number&tries=12", "mastermind&preset=super"])(
  "a projector shows all twelve rows of %s",
  async (game) => {
    const page = await open(`/play?game=${game}`, { viewport: PROJECTOR });
    await miss(page, 11);
    const prompt = page.locator("#prompt, .draft .rank");
    expect(
      await prompt.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize)),
    ).toBeGreaterThanOrEqual(40);
    const [controls, history] = await boxes(page.locator(".controls, .history"));
    expect(controls.right).toBeLessThanOrEqual(history.left);
    await miss(page, 1);
    await expectInView(rows(page));
    await expectInView(button(page, "Nouvelle partie"));
    expect(await page.locator(".history").evaluate((list) => list.scrollHeight - list.clientHeight)).toBe(0);
  },
);

test.each(["preset=super", "pegs=6&colors=10"])("a phone shows eight aligned rows of %s", async (rules) => {
  const page = await open(`/play?game=mastermind&${rules}`, { viewport: PHONE });
  await miss(page, 8);
  await expectInView(rows(page));
  expect(Math.max(...(await boxes(rows(page))).map(({ height }) => height))).toBeLessThan(40);
  expect(await centres(page.locator(".slot"))).toEqual(await centres(rows(page).last().locator(".peg")));
});

test("with the phone's keyboard open, all that a guess needs is in view", async () => {
  const page = await open("/play?game=number", { viewport: PHONE_WITH_KEYBOARD });
  await play(page, ...Array(9).fill(0));
  for (const part of [
    page.locator("#prompt"),
    field(page),
    button(page, "Valider"),
    status(page),
    alerts(page),
  ]) {
    await expectInView(part);
  }
});

test("the question before giving up is scrolled into view, and Escape cancels it", async () => {
  const page = await open("/play?game=number&min=-1000000000&max=1000000000", { viewport: NARROWEST });
  await play(page, 500_000_000, 999_999_999_999, ...Array(6).fill(-2_000_000_000));
  await button(page, "Abandonner").click();
  await expectInView(button(page, "Oui, abandonner"));
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  expect(await button(page, "Oui, abandonner").count()).toBe(0);
});

test("motion follows the system's setting", async () => {
  const page = await open("/play?game=number");
  const animation = () => page.locator(".band").evaluate((band) => getComputedStyle(band).animationName);
  expect(await animation()).toBe("none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await animation()).toBe("zoom");
});

describe.each([PROJECTOR, NARROWEST])("at $width px, axe finds nothing", (viewport) => {
  test("on the menu", async () => {
    const page = await open("/?game=chess", { viewport });
    await page.getByText("Personnalisé").last().click();
    await page.getByLabel("Pions").fill("9");
    await button(page, "Jouer").click();
    await expectText(alerts(page), "de 2 à 6");
    await expectAccessible(page);
  });

  test.each([
    "/play?game=number&min=-1000000000&max=1000000000&hotCold=true&tries=3",
    "/embed?game=mastermind&pegs=6&colors=10&tries=3",
  ])("on %s, playing, lost and won", async (path) => {
    const page = await open(path, { viewport });
    await miss(page, 2);
    await button(page, "Valider").click();
    await button(page, "Abandonner").click();
    await expectAccessible(page);
    await miss(page, 1);
    await expectAccessible(page);
    await button(page, "Nouvelle partie").click();
    await winAfter(page, 1);
    await expectAccessible(page);
  });
});
