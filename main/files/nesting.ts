/** The game's own files nest lists and objects about 10 deep. */
export const MAX_NESTING = 64;

const code = (character: string): number => character.charCodeAt(0);
const [QUOTE, BACKSLASH] = [code('"'), code('\\')];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [code('['), code(']'), code('{'), code('}')];

/** Looks at the text of JSON, since parsing, checking, saving or sending a very deep value overflows the stack. */
export function nestsDeeperThan(limit: number, json: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < json.length && depth <= limit; index++) {
    const found = json.charCodeAt(index);
    if (found === QUOTE) inString = !inString;
    else if (inString) index += Number(found === BACKSLASH);
    else if (found === OPEN_LIST || found === OPEN_OBJECT) depth++;
    else if (found === CLOSE_LIST || found === CLOSE_OBJECT) depth--;
  }
  return depth > limit;
}
