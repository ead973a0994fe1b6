// Finds the messages in a source file: the text given to `t`, `tParts` and `msg`.
import { isLiteralElement, parse } from '@formatjs/icu-messageformat-parser';
import ts from 'typescript';
import { messageOf } from '../../shared/util';
import { SetupError } from '../setup/run-script';

const MARKERS = ['t', 'tParts', 'msg'];

function literalsIn(node: ts.Expression): string[] {
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isParenthesizedExpression(node)) return literalsIn(node.expression);
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(literalsIn);
  return [];
}

function faultIn(message: string, hasValues: boolean): string | null {
  try {
    const plain = parse(message, { ignoreTag: true }).every(isLiteralElement);
    return plain || hasValues ? null : 'it has placeholders, but is given no values';
  } catch (error) {
    return `it is not valid ICU (${messageOf(error)})`;
  }
}

/** Throws, naming the line, for a message that could not be shown or translated. */
export function messagesIn(path: string, code: string): string[] {
  const source = ts.createSourceFile(path, code, ts.ScriptTarget.Latest);
  const messages: string[] = [];

  function refuse(node: ts.Node, fault: string): never {
    const { line } = source.getLineAndCharacterOfPosition(node.getStart(source));
    throw new SetupError(`${path}:${line + 1}: the message ${node.getText(source)} is refused: ${fault}.`);
  }

  function read(marker: string, [text, values]: readonly ts.Expression[]): void {
    if (!text) return;
    const literals = literalsIn(text);
    if (literals.length === 0 && (marker === 'msg' || ts.isTemplateExpression(text)))
      refuse(text, 'it must be written out whole, with placeholders for what varies');
    for (const message of literals) {
      const fault = faultIn(message, marker === 'msg' || values !== undefined);
      if (fault) refuse(text, fault);
      messages.push(message);
    }
  }

  function visit(node: ts.Node): void {
    if (ts.isCallExpression(node) && MARKERS.includes(node.expression.getText(source)))
      read(node.expression.getText(source), node.arguments);
    ts.forEachChild(node, visit);
  }

  visit(source);
  return messages;
}
