const letters = (row: string): string[] => row.split('').map((letter) => `Key${letter}`);

/** The codes of the keys in each row of a keyboard. */
// prettier-ignore
export const KEY_ROWS: readonly (readonly string[])[] = [
  ['Escape', ...'1234567890'.split('').map((digit) => `Digit${digit}`), 'Minus', 'Equal', 'Backspace'],
  ['Tab', ...letters('QWERTYUIOP'), 'BracketLeft', 'BracketRight', 'Backslash'],
  ['CapsLock', ...letters('ASDFGHJKL'), 'Semicolon', 'Quote', 'Enter'],
  ['ShiftLeft', ...letters('ZXCVBNM'), 'Comma', 'Period', 'Slash', 'ShiftRight', 'ArrowUp'],
  ['ControlLeft', 'AltLeft', 'Space', 'AltRight', 'ControlRight', 'ArrowLeft', 'ArrowDown', 'ArrowRight'],
];
