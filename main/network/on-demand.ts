import type { Network, Push } from './network';

/** The network code is a bundle of its own, which is read only when the player first invites or joins. */
export function networkOnDemand(push: Push): Network {
  let loaded: Promise<Network> | undefined;
  const load = (): Promise<Network> =>
    (loaded ??= import('./network').then(({ createNetwork, THIS_MACHINE }) =>
      createNetwork(push, THIS_MACHINE),
    ));

  return {
    openRoom: (request) => load().then((network) => network.openRoom(request)),
    browseRooms: async (on) => (on || loaded ? load().then((network) => network.browseRooms(on)) : null),
    connectToRoom: (request) => load().then((network) => network.connectToRoom(request)),
    sendMessage: async (message) => loaded?.then((network) => network.sendMessage(message)),
    closeConnection: async (connection) => loaded?.then((network) => network.closeConnection(connection)),
    closeNetwork: async () => loaded?.then((network) => network.closeNetwork(null)),
  };
}
