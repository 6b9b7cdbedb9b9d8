import { scoreCode } from "../../../worker/core/games/mastermind/rules.ts";

// A brute force that shares nothing with the solver. It keeps the codes that fit the facts stated so far.

const timesIn = (code, colour) => code.split(colour).length - 1;

const IS_TRUE = {
  is: (code, { slot, colour }) => code[slot] === colour,
  isNot: (code, { slot, colour }) => code[slot] !== colour,
  atLeast: (code, { count, colour }) => timesIn(code, colour) >= count,
  atMost: (code, { count, colour }) => timesIn(code, colour) <= count,
};
const fitting = (codes, facts) =>
  codes.filter((code) => facts.every((fact) => IS_TRUE[fact.kind](code, fact)));

function fitsRows(code, rows) {
  return rows.every(({ guess, black, white }) => {
    const due = scoreCode(guess, code);
    return due.black === black && due.white === white;
  });
}

/** The first fault in these steps, if any. The codes that are left come with it. */
export function follow(steps, start, history) {
  let codes = start;
  for (const step of steps) {
    const left = fitting(codes, step.facts);
    const kept = new Set(left);
    let dropped = codes.filter((code) => !kept.has(code));
    let ranks = step.ranks ?? step.readings?.map(({ rank }) => rank);
    if (step.kind === "supposition") {
      const supposed = fitting(codes, [step.supposed]);
      if (String(supposed) !== String(dropped)) return { fault: "it concludes more than the opposite" };
      if (step.steps.some((inner) => inner.steps)) return { fault: "it is nested" };
      const inner = follow(step.steps, supposed, history);
      if (inner.fault) return inner;
      [dropped, ranks] = [inner.codes, [step.broken.rank]];
    }
    if (step.kind !== "blunt" && ranks.length > 2) return { fault: `${step.kind} cites too many rows` };
    const rows = ranks.map((rank) => history[rank]);
    if (dropped.some((code) => fitsRows(code, rows))) return { fault: `${step.kind} does not follow` };
    const { slots } = step.after;
    if (!left.every((code) => [...code].every((colour, slot) => slots[slot].includes(colour))))
      return { fault: `the grid after ${step.kind} crosses out too much` };
    codes = left;
  }
  return { codes };
}
