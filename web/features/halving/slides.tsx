import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { DemonFace } from "../../ui/demon-face.tsx";
import { Live } from "../../ui/live.tsx";
import { pathTo, reachOf } from "./tree.ts";
import { words } from "./words.ts";

const upTo = (last: number): number[] => Array.from({ length: last }, (_, rank) => rank + 1);

function Slide(props: { heading: string; point?: string; children: ComponentChildren }): VNode {
  return (
    <>
      <section class="panel slide">
        <h2>{props.heading}</h2>
        {props.children}
      </section>
      {props.point && <p class="point">{props.point}</p>}
    </>
  );
}

/** The range of the first and the third slides, which the pupils have just played. */
const RANGE = 100;

function Side({ size, isKept }: { size: number; isKept: boolean }): VNode {
  return (
    <span class={isKept ? "kept-side" : undefined} style={{ flexGrow: size }}>
      {isKept && <DemonFace />} {size}
    </span>
  );
}

function Middle(): VNode {
  const say = words().middle;
  return (
    <Slide {...say}>
      {[15, 70, 50].map((guess) => {
        const [below, above] = [guess - 1, RANGE - guess];
        return (
          <div key={guess}>
            <p>
              <b>{say.play(guess)}</b> {say.sides(below, above)} <b>{say.keeps(Math.max(below, above))}</b>
            </p>
            <div class="cut" aria-hidden="true">
              <Side size={below} isKept={below > above} />
              <Side size={above} isKept={above >= below} />
            </div>
          </div>
        );
      })}
    </Slide>
  );
}

const TREE_DEPTH = 4;
const TREE_SIZE = reachOf(TREE_DEPTH);

/** In hundredths of the drawing. Numbers stand in order from left to right, each at the depth of its try. */
function placeOf(number: number): { x: number; y: number } {
  const depth = pathTo(number, 1, TREE_SIZE).length;
  return { x: (100 * number) / (TREE_SIZE + 1), y: (100 * (depth - 0.5)) / TREE_DEPTH };
}

function Branch({ to, isTaken }: { to: number; isTaken: boolean }): VNode {
  const from = placeOf(pathTo(to, 1, TREE_SIZE).at(-2) ?? to);
  const { x, y } = placeOf(to);
  return (
    <line
      class={isTaken ? "taken" : undefined}
      x1={`${from.x}%`}
      y1={`${from.y}%`}
      x2={`${x}%`}
      y2={`${y}%`}
    />
  );
}

function Tree(): VNode {
  const say = words().tree;
  const [secret, setSecret] = useState(11);
  const path = pathTo(secret, 1, TREE_SIZE);
  const misses = path.slice(0, -1).map((guess) => say.miss(guess, guess > secret));
  return (
    <Slide {...say}>
      <p class="quiet">{say.pick}</p>
      <div class="tree-and-reach">
        <div class="tree">
          <svg aria-hidden="true">
            {upTo(TREE_SIZE).map((number) => (
              <Branch key={number} to={number} isTaken={path.includes(number)} />
            ))}
          </svg>
          <small class="when-high">{say.high}</small>
          <small class="when-low">{say.low}</small>
          {upTo(TREE_SIZE).map((number) => (
            <button
              key={number}
              type="button"
              class={path.includes(number) ? "taken" : undefined}
              style={{ left: `${placeOf(number).x}%`, top: `${placeOf(number).y}%` }}
              aria-label={say.secret(number)}
              aria-pressed={number === secret}
              onClick={() => setSecret(number)}
            >
              {number}
            </button>
          ))}
        </div>
        <ul>
          {upTo(TREE_DEPTH).map((tries) => (
            <li key={tries}>{say.reach(tries, reachOf(tries))}</li>
          ))}
        </ul>
      </div>
      <p class="path" role="status">
        <Live>{[...misses, say.found(secret, path.length)].join(", ")}</Live>
      </p>
    </Slide>
  );
}

const TRIES_FOR_RANGE = 7;

const percentOf = (numbers: number): string => `${(100 * numbers) / reachOf(TRIES_FOR_RANGE)}%`;

function Reach(): VNode {
  const say = words().reach;
  return (
    <Slide {...say}>
      <p>{say.rule}</p>
      <table class="reach">
        <thead>
          <tr>
            <th scope="col">{say.triesColumn}</th>
            <th scope="col" colSpan={2}>
              {say.numbersColumn}
            </th>
          </tr>
        </thead>
        <tbody>
          {upTo(TRIES_FOR_RANGE).map((tries) => (
            <tr key={tries} class={reachOf(tries) >= RANGE ? "enough" : undefined}>
              <th scope="row">{words().tries(tries)}</th>
              <td>
                {tries > 1 && `${reachOf(tries - 1)} + 1 + ${reachOf(tries - 1)} = `}
                <b>{reachOf(tries)}</b>
              </td>
              <td aria-hidden="true">
                <div style={{ "--range": percentOf(RANGE) }}>
                  <span style={{ width: percentOf(reachOf(tries)) }} />
                  {tries === 1 && <small>{RANGE}</small>}
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Slide>
  );
}

/** A range that the rounds did not have, and its tries. */
const QUESTION = { most: 5000, tries: 13 };

function Method(): VNode {
  const say = words().method;
  const { most, tries } = QUESTION;
  const reaches = upTo(tries)
    .slice(TRIES_FOR_RANGE - 1)
    .map((count) => `${words().number(reachOf(count))} (${words().tries(count)})`);
  return (
    <Slide heading={say.heading}>
      <p class="quiet">{say.meaning}</p>
      <ol class="method">
        {say.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <div>
        <p>
          <b>{say.question(most)}</b>
        </p>
        <details>
          <summary>{say.showAnswer}</summary>
          <p>{say.answer(reaches.join(", "), tries, most)}</p>
        </details>
      </div>
    </Slide>
  );
}

export const SLIDES = [Middle, Tree, Reach, Method];
