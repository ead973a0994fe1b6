// The rooms nearby, found by themselves, and a way to enter an address.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../../shared/messages/translate';
import { formatAddress, LONGEST_HOST, parseAddress } from '../../../shared/network/address';
import { chooseVersus } from '../../play/lobby-edits';
import { NO_NETWORK } from '../../play/room-words';
import type { ScreenProps } from '../routes';
import { useServices } from '../services';
import { Item } from '../widgets/menu-item';
import { Screen } from '../widgets/screen';

/** After this long with no room found, the likely causes are shown. */
const PATIENCE_MS = 4000;

function NoRooms(): VNode {
  return (
    <>
      <p class="name">{t('No room found yet')}</p>
      <ul>
        <li>{t('The host must choose Network, and then Invite others.')}</li>
        <li>
          {t(
            'You must both be on the same network. Guest Wi-Fi and VPNs often hide rooms, so try the address.',
          )}
        </li>
        <li>{t('A firewall may be blocking the game. On macOS, allow it under Local Network.')}</li>
      </ul>
    </>
  );
}

export function JoinRoom({ join }: ScreenProps['join']): VNode {
  const { network, router, settings } = useServices();
  const [connected, setConnected] = useState(true);
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    void network.browse(true).then(setConnected);
    const timer = setTimeout(() => setWaited(true), PATIENCE_MS);
    return () => {
      clearTimeout(timer);
      void network.browse(false);
    };
  }, []);
  const enterAddress = (): void =>
    router.open({
      screen: 'name-entry',
      title: t('The host’s address'),
      name: settings.value.versus.address,
      keypad: {
        keys: '123456789.0:',
        longest: LONGEST_HOST,
        complaint: (text) =>
          parseAddress(text) ? null : t('An address looks like {example}.', { example: '192.168.1.20' }),
      },
      done(text) {
        const address = parseAddress(text);
        chooseVersus(settings, { address: text });
        if (address) join(address);
      },
    });
  const rooms = network.nearby;
  return (
    <Screen title={t('Join a room')}>
      <div class="columns">
        {/* When the first room is found, the menu starts afresh with the focus on it. */}
        <div key={rooms.length > 0} class="menu scrolls">
          {rooms.map((room) => (
            <Item
              key={formatAddress(room)}
              label={t('{name}’s room', { name: room.name })}
              note={room.host}
              onClick={() => join(room)}
            />
          ))}
          <Item
            key="address"
            label={t('Enter an address')}
            help={t('The address is shown on the host’s screen.')}
            onClick={enterAddress}
          />
        </div>
        <aside class="pane">
          <section class="live-pad advice" role="status">
            {rooms.length > 0 ? (
              <p class="name">
                {t('{count, plural, one {# room} other {# rooms}} nearby', { count: rooms.length })}
              </p>
            ) : !connected ? (
              <p>{t(NO_NETWORK)}</p>
            ) : waited ? (
              <NoRooms />
            ) : (
              <p class="name">{t('Looking for rooms nearby…')}</p>
            )}
          </section>
        </aside>
      </div>
    </Screen>
  );
}
