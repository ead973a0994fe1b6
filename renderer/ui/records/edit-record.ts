// Putting one record right: removing it, or giving it to another player. Each change is asked about first.
import { DEFAULT_NAME } from '../../../shared/stored/names';
import type { Profile } from '../../../shared/stored/profiles';
import type { SoloResult } from '../../../shared/stored/scores';
import { formatResult, tableName } from '../format';
import type { PickOption } from '../routes';
import type { Services } from '../services';

const describeScore = (game: SoloResult): string =>
  `${formatResult(game)} in ${tableName(game, game.rulesName)}`;

/** One option for each other player, and one for a new player. */
export function giveOptions({ router, library, settings }: Services, game: SoloResult): PickOption[] {
  const { profiles } = settings.value;
  const ask = (name: string, profile: () => Profile): void =>
    router.open({
      screen: 'confirm',
      title: 'Give this score away?',
      text: `${describeScore(game)} will be ${name}’s, and no longer ${game.name}’s.`,
      action: 'Give it',
      done: () => library.change({ kind: 'give', id: game.id, to: { profile: profile().id, name } }),
    });
  const create = (): void =>
    router.open({
      screen: 'name-entry',
      title: 'New player',
      name: '',
      taken: profiles,
      done: (name) => ask(name, () => settings.addProfile(name)),
    });
  return [
    ...profiles
      .filter(({ id }) => id !== game.profile)
      .map((profile) => ({ label: `Give to ${profile.name}`, act: () => ask(profile.name, () => profile) })),
    { label: 'Give to a new player', act: create },
  ];
}

/** The results screen's "Name". A player who still has the default name can also name themselves here. */
export function nameScore(services: Services, game: SoloResult): void {
  const { router, settings } = services;
  const { profiles } = settings.value;
  const others = profiles.filter(({ id }) => id !== game.profile);
  const unnamed = others.length < profiles.length && game.name === DEFAULT_NAME;
  const nameSelf = (): void =>
    router.open({
      screen: 'name-entry',
      title: 'Your name',
      name: game.name,
      taken: others,
      done: (name) => settings.changeProfile(game.profile, { name }),
    });
  if (unnamed && others.length === 0) nameSelf();
  else
    router.open({
      screen: 'pick',
      title: 'Whose score is this?',
      text: `${game.name}: ${describeScore(game)}`,
      options: [
        ...(unnamed ? [{ label: 'Enter my name', act: nameSelf }] : []),
        ...giveOptions(services, game),
      ],
    });
}

/** `description` says which record it is, as its row does. */
export function editRecord(services: Services, id: string, description: string): void {
  const { router, library } = services;
  const game = library.value.games.find((each) => each.id === id);
  const remove = (): void =>
    router.open({
      screen: 'confirm',
      title: 'Remove this record?',
      text: `${description}. It will be gone for good${library.value.replays.includes(id) ? ', with its replay' : ''}.`,
      action: 'Remove it',
      done: () => library.change({ kind: 'delete', id }),
    });
  router.open({
    screen: 'pick',
    title: 'Edit this record',
    text: description,
    options: [{ label: 'Remove', act: remove }, ...(game ? giveOptions(services, game) : [])],
  });
}
