// A player's colour and face, as stored and as shown.
import * as v from 'valibot';
import { type Avatar, AVATAR_COLOURS, cpuAvatar, PEOPLE_FACES, unusedAvatar } from '../content/avatars';
import { fields, integer, type Lenient, withDefault } from '../schema';

export const avatarSchema: Lenient<Avatar | null> = withDefault(
  v.nullable(
    fields<Avatar>({ colour: integer(0, AVATAR_COLOURS.length - 1), face: integer(0, PEOPLE_FACES - 1) }),
  ),
  null,
);

interface Wearer {
  /** Null for a player who was stored without one. */
  readonly avatar?: Avatar | null;
}

/** Gives each of those who have no avatar one that differs from the others'. */
export function withAvatars<T extends Wearer>(players: readonly T[]): (T & { readonly avatar: Avatar })[] {
  const taken = players.flatMap(({ avatar }) => avatar ?? []);
  return players.map((player) => {
    const avatar = player.avatar ?? unusedAvatar(taken);
    if (!player.avatar) taken.push(avatar);
    return { ...player, avatar };
  });
}

/** By seat. No two have one colour: people keep theirs before CPUs do, and earlier seats before later ones. */
export function seatAvatars(players: readonly (Wearer & { readonly cpu: number })[]): Avatar[] {
  const seats = withAvatars(
    players.map(({ avatar, cpu }) => ({ cpu, avatar: cpu > 0 ? cpuAvatar(cpu) : avatar })),
  );
  const first = seats.toSorted((a, b) => Math.sign(a.cpu) - Math.sign(b.cpu));
  const keepers = first.filter(
    (seat) => first.find(({ avatar }) => avatar.colour === seat.avatar.colour) === seat,
  );
  const taken = keepers.map(({ avatar }) => avatar);
  return seats.map((seat) => {
    if (keepers.includes(seat)) return seat.avatar;
    const avatar = { ...seat.avatar, colour: unusedAvatar(taken).colour };
    taken.push(avatar);
    return avatar;
  });
}
