import { useEffect, useState } from "preact/hooks";
import { today } from "../browser/clock.ts";

/** Looks at the clock often rather than waiting for midnight: a timer stops while a computer sleeps. */
export function useToday(): string {
  const [date, setDate] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDate(today()), 1000);
    return () => clearInterval(timer);
  }, []);
  return date;
}
