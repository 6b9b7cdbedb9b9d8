import { useState } from "preact/hooks";
import { isRecord } from "../../worker/core/json.ts";
import { tab } from "../browser/storage.ts";
import { type SaveSlot, slotIn } from "./slot.ts";

/** A form's fields by name, as they were typed or chosen. Whoever reads one checks it, as with any typing. */
export type Fields = Record<string, string>;

const isFields = (data: unknown): data is Fields =>
  isRecord(data) && Object.values(data).every((value) => typeof value === "string");

function formSlot(name: string): SaveSlot<{ fields: Fields }> {
  return slotIn(tab, `form:${name}`, [({ fields }) => (isFields(fields) ? { fields } : undefined)]);
}

/** A form that comes back after Back or a reload, in this tab only. Never put a secret in one. */
export function useKeptForm(name: string, startsEmpty = false): [Fields, (change: Fields) => void] {
  const [fields, setFields] = useState(() => {
    if (startsEmpty) formSlot(name).save(undefined);
    return formSlot(name).load()?.fields ?? {};
  });
  function change(changed: Fields): void {
    setFields((before) => {
      const after = { ...before, ...changed };
      formSlot(name).save({ fields: after });
      return after;
    });
  }
  return [fields, change];
}
