// The player's profiles, as the screens use them.
import { handlingOf, levelAt } from '../../shared/bot/cpu-levels';
import type { Handling } from '../../shared/rules/ruleset';
import { unusedName } from '../../shared/stored/names';
import { bindingsOf, newProfile, type Profile } from '../../shared/stored/profiles';
import { profileOf } from '../../shared/stored/settings';
import type { BindingLookup } from '../input/binding-lookup';
import { isMapped } from '../input/devices';
import { schemeOf, type Seating } from '../play/seating';
import { changeSettings, type App } from './app';

export interface Player {
  /** Asked afresh, since settings can change during a pause. */
  readonly profile: () => Profile;
  readonly driver: BindingLookup;
  /** Given for the CPU: its level. */
  readonly cpu?: number;
}

/** The current profile, on any device that can be understood. */
export const soloPlayer = (app: App): Player => ({
  profile: () => profileOf(app.settings),
  driver: (device) => (isMapped(device) ? bindingsOf(profileOf(app.settings), device.model) : null),
});

export function seatedPlayer(app: App, seating: Seating, seat: number, id: string): Player {
  const profile = (): Profile => profileOf(app.settings, id);
  return {
    profile,
    driver: (device) => (device === seating[seat] ? bindingsOf(profile(), schemeOf(seating, seat)) : null),
  };
}

/** Each level has a tally of its own. */
export function cpuPlayer(cpu: number): Player {
  const profile = { ...newProfile(`cpu-${cpu}`, `CPU ${cpu}`), handling: handlingOf(levelAt(cpu)) };
  return { cpu, profile: () => profile, driver: () => null };
}

export const handlingsOf = (players: readonly Player[]): Handling[] =>
  players.map(({ profile }) => profile().handling);

export function changeProfile(app: App, id: string, change: Partial<Profile>): void {
  const profiles = app.settings.profiles.map((profile) =>
    profile.id === id ? { ...profile, ...change } : profile,
  );
  changeSettings(app, { profiles });
}

export function addProfile(app: App, name: string): Profile {
  const profile = newProfile(crypto.randomUUID(), name);
  changeSettings(app, { profiles: [...app.settings.profiles, profile] });
  return profile;
}

/** The current profile if it is free, or else another, which is made if need be. */
export function freeProfile(app: App, taken: readonly (string | undefined)[]): string {
  const { profiles } = app.settings;
  const free = [profileOf(app.settings), ...profiles].find(({ id }) => !taken.includes(id));
  return (free ?? addProfile(app, unusedName('Player', [...profiles, { name: 'Player 1' }]))).id;
}
