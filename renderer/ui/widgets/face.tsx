import type { VNode } from 'preact';
import { type Avatar, colourOf, FACES } from '../../../shared/content/avatars';
import { at } from '../../../shared/util';

/** The face's blocks as one path, so that no seam shows between them. */
const pathOf = (face: string): string =>
  face
    .split('/')
    .flatMap((row, y) => Array.from(row, (mark, x) => (mark === '#' ? `M${x + 1} ${y + 1}h1v1h-1z` : '')))
    .join('');

/** A player's face on their colour. It is 1em square unless styled otherwise. */
export const Face = ({ avatar }: { readonly avatar: Avatar }): VNode => (
  <svg class="face" viewBox="0 0 9 9" width="1em" height="1em" aria-hidden>
    <rect width="9" height="9" rx="1.8" fill={colourOf(avatar)} />
    <path d={pathOf(at(FACES, avatar.face))} fill="#12151f" />
  </svg>
);
