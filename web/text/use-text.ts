import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { fr, type Text } from "./fr.ts";

export const TextContext = createContext(fr);

export function useText(): Text {
  return useContext(TextContext);
}
