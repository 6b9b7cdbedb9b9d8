/**
 * Without Shift, the digit row of AZERTY gives `&é"'(-`. In a field for a number, the key's place decides.
 * Types that digit into the field, and tells whether it did.
 */
export function typeDigit(event: KeyboardEvent, field: HTMLInputElement, allowsMinus: boolean): boolean {
  const { key, code, shiftKey, ctrlKey, metaKey, altKey } = event;
  const [, digit] = /^Digit(\d)$/.exec(code) ?? [];
  const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
  // The key of 6 is also the minus sign, which only the start of a number can be.
  const isMinus = key === "-" && allowsMinus && start === 0;
  if (!digit || key === digit || isMinus || shiftKey || ctrlKey || metaKey || altKey) return false;
  event.preventDefault();
  field.setRangeText(digit, start, end, "end");
  return true;
}
