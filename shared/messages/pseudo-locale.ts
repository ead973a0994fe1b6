// A made-up language that shows which text is not in the catalogue, and where a longer translation would not fit.
import {
  isLiteralElement,
  isPluralElement,
  isSelectElement,
  type MessageFormatElement,
  parse,
} from '@formatjs/icu-messageformat-parser';
import type { Catalogue } from './translate';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçďéƒğĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ';
/** How much longer than English. */
const GROWTH = 0.4;

const accented = (text: string): string =>
  text.replace(/[a-z]/gi, (letter) => ACCENTED.charAt(PLAIN.indexOf(letter)));

/** Each word, with the space before it, grows by repeating its own letters. */
const lengthened = (text: string): string =>
  text.replace(/ ?([a-z]+)/gi, (spaced: string, word: string) => {
    const extra = Math.round(spaced.length * GROWTH);
    return spaced + word.slice(word.length - extra).toLowerCase();
  });

/** The elements that are words, and not ICU's syntax, in order. */
const literalsIn = (elements: MessageFormatElement[]): MessageFormatElement[] =>
  elements.flatMap((element) => {
    if (isPluralElement(element) || isSelectElement(element))
      return Object.values(element.options).flatMap(({ value }) => literalsIn(value));
    return isLiteralElement(element) ? [element] : [];
  });

const pseudoText = (english: string): string =>
  literalsIn(parse(english, { ignoreTag: true, captureLocation: true }))
    .flatMap(({ location }) => location ?? [])
    .reduceRight(
      (text, { start, end }) =>
        text.slice(0, start.offset) +
        accented(lengthened(text.slice(start.offset, end.offset))) +
        text.slice(end.offset),
      english,
    );

export const pseudoCatalogue = (english: Catalogue): Catalogue =>
  Object.fromEntries(Object.entries(english).map(([message, text]) => [message, pseudoText(text)]));
