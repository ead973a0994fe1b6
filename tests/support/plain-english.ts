import type { Page } from '@playwright/test';

/** What is the same in every language: names, the system's dates, and the labels on a pad's buttons. */
const UNTRANSLATED =
  /Tumblewell|tumble|well|View|Xbox 360 Controller|Zoë|Ana|Kit|\b(?:[LR][BTS]|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b/g;

/** In the pseudo-locale, whose letters all have accents: the top screen's text and labels that have a plain word. */
export async function plainEnglish(page: Page) {
  const texts = await page
    .locator('.layer:not([inert]) *, .notices *')
    .evaluateAll((elements) =>
      elements.flatMap((element) => [
        ...[...element.childNodes].flatMap((node) => (node instanceof Text ? [node.data] : [])),
        ...['aria-label', 'aria-description', 'aria-valuetext', 'title'].flatMap(
          (name) => element.getAttribute(name) ?? [],
        ),
      ]),
    );
  return [...new Set(texts)]
    .filter((text) => /[a-z]{2}/i.test(text.replace(UNTRANSLATED, '')))
    .map((text) => `"${text}" is not in the catalogue`);
}
