import type { VNode } from 'preact';
import { DAILY_CARD, ZEN_CARD, type PlayCard } from '../../../shared/content/play-cards';
import { t } from '../../../shared/messages/translate';
import { bestMedal } from '../../../shared/stored/medals';
import { useServices } from '../services';
import { MedalIcon } from '../widgets/medal-icon';
import { BlockPicture, PictureCard } from '../widgets/picture-card';
import { cardOptionsLabel, cardOptionsRoute, cardRecord, playCard, resolveCard } from './card-choice';
import { CARD_PICTURES } from './card-pictures';

interface Props {
  readonly card: PlayCard;
  readonly today: string;
  readonly chosen: boolean;
  readonly onFocus: () => void;
}

/** A card of the Play screen, with the player's best and medal. */
export function ModeCard({ card, today, chosen, onFocus }: Props): VNode {
  const services = useServices();
  const { settings, library, router } = services;
  const { table } = resolveCard(settings.value, card, today);
  const unplayed =
    card === DAILY_CARD ? t('New today') : card === ZEN_CARD ? t('No lines yet') : t('No record');
  const medal = bestMedal(library.value.games, table, settings.profile.id);
  const picture = CARD_PICTURES[card.id];
  const openOptions = (event: MouseEvent): void => {
    event.stopPropagation();
    router.open(cardOptionsRoute(card));
  };
  return (
    <PictureCard
      label={t(card.name)}
      note={cardRecord(services, card, today) ?? unplayed}
      badge={medal && <MedalIcon medal={medal} />}
      chosen={chosen}
      onFocus={onFocus}
      onClick={() => playCard(services, card)}
    >
      {picture && <BlockPicture {...picture} />}
      {/* For the mouse, which would pass over other cards on its way to the options below. */}
      <span class="card-options" aria-hidden onClick={openOptions}>
        {cardOptionsLabel(card)}
      </span>
    </PictureCard>
  );
}
