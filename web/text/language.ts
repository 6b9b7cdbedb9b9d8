import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { fr, type Text } from "../table/words.ts";

export const TextContext = createContext(fr);

export function useText(): Text {
  return useContext(TextContext);
}
