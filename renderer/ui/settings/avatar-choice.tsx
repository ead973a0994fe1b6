import type { VNode } from 'preact';
import { type Avatar, AVATAR_COLOURS, PEOPLE_FACES } from '../../../shared/content/avatars';
import { t } from '../../../shared/messages/translate';
import { range } from '../../../shared/util';
import { Face } from '../widgets/face';

interface Props {
  readonly avatar: Avatar;
  readonly onChange: (avatar: Avatar) => void;
}

/** Every colour and every face, in one row. */
export function AvatarChoice({ avatar, onChange }: Props): VNode {
  return (
    <div class="avatar-choice">
      <div role="group" aria-label={t('Colour')} style={{ '--count': AVATAR_COLOURS.length }}>
        <span class="caption">{t('Colour')}</span>
        {AVATAR_COLOURS.map(({ name, hex }, colour) => (
          <button
            key={colour}
            aria-label={t(name)}
            aria-description={t('Your colour in Versus. If two players have the same, one borrows another.')}
            aria-pressed={colour === avatar.colour}
            onClick={() => onChange({ ...avatar, colour })}
          >
            <i style={{ background: hex }} />
          </button>
        ))}
      </div>
      <div role="group" aria-label={t('Face')} style={{ '--count': PEOPLE_FACES }}>
        <span class="caption">{t('Face')}</span>
        {range(0, PEOPLE_FACES - 1).map((face) => (
          <button
            key={face}
            aria-label={t('Face {number}', { number: face + 1 })}
            aria-description={t('Your face in the lobby, over your well and on the podium.')}
            aria-pressed={face === avatar.face}
            onClick={() => onChange({ ...avatar, face })}
          >
            <Face avatar={{ ...avatar, face }} />
          </button>
        ))}
      </div>
    </div>
  );
}
