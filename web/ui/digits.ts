/** The field that starts with a minus from AZERTY's key of 6, until the next key tells which of the two was meant. */
let doubtful: HTMLInputElement | undefined;

/** For a number that ends with no other key. Tells whether it changed the field. */
export function endNumber(field: HTMLInputElement): boolean {
  const isSix = field === doubtful && field.value === "-";
  if (isSix) field.value = "6";
  doubtful = undefined;
  return isSix;
}

/**
 * Without Shift, the digit row of AZERTY gives `&é"'(-`, so the key's place decides. A leading `-` is a minus
 * for someone who goes on with Shift or the numeric pad, and a 6 for someone who goes on without, or stops there.
 * Tells whether it changed the field.
 */
export function typeDigit(event: KeyboardEvent, field: HTMLInputElement, allowsMinus: boolean): boolean {
  const { key, code, shiftKey, ctrlKey, metaKey, altKey } = event;
  const [, place] = /^Digit(\d)$/.exec(code) ?? [];
  const digit = key === place || shiftKey || ctrlKey || metaKey || altKey ? undefined : place;
  const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
  const isAfterDoubt = field === doubtful && start === 1 && field.value.startsWith("-");
  if ((key === "Enter" || key === "Tab") && endNumber(field)) return true;
  const wasSix = isAfterDoubt && digit !== undefined;
  doubtful = digit && key === "-" && allowsMinus && start === 0 ? field : undefined;
  if (wasSix) field.setRangeText("6", 0, 1, "end");
  if (!digit || doubtful) return wasSix;
  event.preventDefault();
  field.setRangeText(digit, start, end, "end");
  return true;
}
