// What players are told when something happens to a room. Each sentence names the cause.
import { type Message, msg, t } from '../../shared/messages/translate';
import type { DropReason } from '../../shared/network/protocol';
import type { ExitReason } from '../../shared/network/room';
import type { RoomFault } from '../../shared/network/transport';

export const NO_NETWORK = msg('This computer is not on a network. Turn on Wi-Fi or plug in a cable.');

const EXITS: Readonly<Record<ExitReason, Message>> = {
  'wrong-code': msg('That is not the room’s code. It is shown on the host’s screen.'),
  'too-many-codes': msg(
    'Too many wrong codes were tried. Ask the host to close the room and invite you again.',
  ),
  full: msg('The room is full. Ask the host to free a seat.'),
  left: msg('The host has closed the room.'),
  removed: msg('The host has removed you from the room.'),
  silent: msg('Your connection was lost for more than 10 seconds, so the room went on without you.'),
  behind: msg('This computer fell too far behind the match, so the room went on without you.'),
  'bad-message': msg('The host could not accept what this computer sent.'),
  split: msg(
    'The match played out differently here and on the host. Make sure that you both have the same version.',
  ),
  'host-older': msg('The host has an older version of Tumblewell, and needs to update it.'),
  'host-newer': msg('The host has a newer version of Tumblewell. Update yours to join.'),
  'host-silent': msg('The connection to the host was lost for more than 10 seconds.'),
  'bad-host': msg('The host sent something that the game could not accept, so you have left the room.'),
  'bad-traffic': msg('The host sent something that the game could not accept, so you have left the room.'),
  'no-network': NO_NETWORK,
  'unknown-name': msg('No computer with that name was found. Check the address.'),
  unreachable: msg(
    'The host did not answer. Check the address, and that you are on the same network. A firewall, or macOS’s Local Network setting, may be blocking the game.',
  ),
  refused: msg('That computer has no room open on that port. Ask the host to choose Invite others.'),
  'not-a-room': msg('Something answered at that address, but it is not a Tumblewell room.'),
};

export const exitText = (reason: ExitReason): string => t(EXITS[reason]);

export function roomFaultText(fault: RoomFault, port: number | null): string {
  const values = { port: String(port) };
  if (fault === 'port-in-use')
    return t('Another program is using port {port}. Close it, or choose another port.', values);
  return fault === 'port-forbidden'
    ? t('The system does not let the game use port {port}. Choose one above 1023.', values)
    : t(NO_NETWORK);
}

export function goneText(name: string, reason: DropReason): string {
  if (reason === 'left') return t('{name} has left the room.', { name });
  if (reason === 'removed') return t('{name} was removed from the room.', { name });
  if (reason === 'silent' || reason === 'behind')
    return t('{name} lost the connection, and is out.', { name });
  return reason === 'split'
    ? t('The match played out differently for {name}, who is out.', { name })
    : t('{name} sent something that the game could not accept, and is out.', { name });
}
