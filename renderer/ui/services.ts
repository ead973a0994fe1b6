// What screens are given. Each takes only the stores that it needs, and is redrawn when what it read has changed.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { signal, type Signal } from '@preact/signals';
import type { Bridge, Startup } from '../../shared/ipc';
import type { Profile } from '../../shared/stored/profiles';
import { createAudio, type AudioPlayer } from '../feedback/audio';
import type { Pad } from '../input/devices';
import { startWorkerBot } from '../play/bot-client';
import { profileAt } from '../play/game-controller';
import { seatOf } from '../play/seating';
import type { GameServices } from '../play/start-game';
import { createInputStore, type InputStore } from '../state/input';
import { createStores } from '../state/stores';
import { createSystemStore, type SystemStore } from '../state/system';
import { createRouter, type Router } from './router';

export interface Services extends GameServices {
  readonly router: Router;
  readonly input: InputStore;
  readonly system: SystemStore;
  readonly audio: AudioPlayer;
  /** What screen readers say next. */
  readonly announcement: Signal<string>;
}

export function createServices(bridge: Bridge, startup: Startup): Services {
  const stores = createStores(bridge, startup);
  const router = createRouter();
  function ownerOf(pad: Pad): Profile {
    const game = router.gameRoute?.game;
    const seat = game ? seatOf(game, pad) : -1;
    return game && seat >= 0 ? profileAt(game, seat) : stores.settings.profile;
  }
  return {
    ...stores,
    router,
    startBot: startWorkerBot,
    input: createInputStore(stores.settings, ownerOf),
    system: createSystemStore(stores.settings),
    audio: createAudio(),
    announcement: signal(''),
  };
}

export const ServicesContext = createContext<Services | null>(null);

export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error('useServices needs a Root above it');
  return services;
}
