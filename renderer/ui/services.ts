// What screens are given. Each takes only the stores that it needs, and is redrawn when what it read has changed.
import { signal, type Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Bridge, Startup } from '../../shared/ipc';
import type { Profile } from '../../shared/stored/profiles';
import { type AudioPlayer, createAudio } from '../feedback/audio';
import { browserDevices, type InputSource } from '../input/browser-devices';
import type { Pad } from '../input/devices';
import { startWorkerBot } from '../play/bot-client';
import { profileAt } from '../play/game-controller';
import { createSceneStore, type SceneStore } from '../play/scene-choice';
import { seatOf } from '../play/seating';
import type { GameServices } from '../play/start-game';
import { createInputStore, type InputStore } from '../state/input';
import type { SettingsStore } from '../state/settings';
import { createStores } from '../state/stores';
import { createSystemStore, type SystemStore } from '../state/system';
import { createRouter, type Router } from './router';

export interface Services extends GameServices {
  readonly router: Router;
  readonly input: InputStore;
  readonly system: SystemStore;
  readonly scene: SceneStore;
  readonly audio: AudioPlayer;
  /** What screen readers say next. */
  readonly announcement: Signal<string>;
}

/** These need no DOM, given a source of input. */
export function createRouterAndInput(
  settings: SettingsStore,
  source: InputSource,
): Pick<Services, 'router' | 'input'> {
  const router = createRouter();
  function ownerOf(pad: Pad): Profile {
    const game = router.gameRoute?.game;
    const seat = game ? seatOf(game, pad) : -1;
    return game && seat >= 0 ? profileAt(game, seat) : settings.profile;
  }
  return { router, input: createInputStore(source, settings, ownerOf) };
}

export function createServices(bridge: Bridge, startup: Startup): Services {
  const stores = createStores(bridge, startup);
  return {
    ...stores,
    ...createRouterAndInput(stores.settings, browserDevices()),
    startBot: startWorkerBot,
    system: createSystemStore(stores.settings),
    scene: createSceneStore(stores.settings),
    audio: createAudio(),
    announcement: signal(''),
  };
}

export const ServicesContext = createContext<Services | null>(null);

export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new TypeError('useServices needs a Root above it');
  return services;
}
