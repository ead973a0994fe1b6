import type { VNode } from 'preact';
import { type PlayCard } from '../../../shared/content/play-cards';
import { t } from '../../../shared/messages/translate';
import { bestMedal } from '../../../shared/stored/medals';
import { bestsIn } from '../../../shared/stored/score-tables';
import { formatFigure } from '../format';
import { useServices } from '../services';
import { MedalIcon } from '../widgets/medal-icon';
import { BlockPicture, PictureCard } from '../widgets/picture-card';
import { playCard, resolveCard } from './card-choice';
import { CARD_PICTURES } from './card-pictures';

interface Props {
  readonly card: PlayCard;
  readonly chosen: boolean;
  readonly onFocus: () => void;
}

/** A card of the Play screen, with the player's best and medal. */
export function ModeCard({ card, chosen, onFocus }: Props): VNode {
  const services = useServices();
  const { settings, library, router } = services;
  const { table } = resolveCard(settings.value, card);
  const { own } = bestsIn(library.value.games, table, settings.profile.id);
  const medal = bestMedal(library.value.games, table, settings.profile.id);
  const picture = CARD_PICTURES[card.id];
  const openOptions = (event: MouseEvent): void => {
    event.stopPropagation();
    router.open({ screen: 'game-options', card });
  };
  return (
    <PictureCard
      label={t(card.name)}
      note={own ? formatFigure(own) : t('No record')}
      badge={medal && <MedalIcon medal={medal} />}
      chosen={chosen}
      onFocus={onFocus}
      onClick={() => playCard(services, card)}
    >
      {picture && <BlockPicture {...picture} />}
      {/* For the mouse, which would pass over other cards on its way to the options below. */}
      <span class="card-options" aria-hidden onClick={openOptions}>
        {t('Options')}
      </span>
    </PictureCard>
  );
}
