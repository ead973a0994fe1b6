import type { VNode } from 'preact';
import { t } from '../../../shared/messages/translate';
import { formatAddress } from '../../../shared/network/address';
import { DEFAULT_PORT } from '../../../shared/network/transport';
import type { Invitation } from '../../play/lobby-controller';

/** A machine with more, such as one that runs containers, would fill the screen. */
const MOST_ADDRESSES = 3;

/** What the host reads out to their friends. */
export function InvitationCard({ code, port, addresses }: Invitation): VNode {
  const shown = (addresses.length > 0 ? addresses : ['127.0.0.1'])
    .slice(0, MOST_ADDRESSES)
    .map((host) => (port === DEFAULT_PORT ? host : formatAddress({ host, port })));
  return (
    <div class="invitation">
      <span class="fact">
        <span class="label caption">{t('Room code')}</span>
        <b class="code">{code.value}</b>
      </span>
      <span class="fact">
        <span class="label caption">{t('Address')}</span>
        <span class="address">{shown.join(' · ')}</span>
      </span>
    </div>
  );
}
