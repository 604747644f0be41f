import { Dices } from 'lucide-react';
import dynamic from 'next/dynamic';
import { type FormEvent, type ReactNode, useState } from 'react';
import { Button } from '@/app/_ui/Button';
import { TextField, Toggle } from '@/app/_ui/fields';
import { Link } from '@/app/_ui/Link';
import { recall } from '@/app/_ui/preferences';
import { Alert } from '@/app/_ui/status';
import { LONGEST_NOTES } from '@/lib/core/file/limits';
import { inEnglish } from '@/lib/core/language/catalog';
import { LONGEST_NAME, tidyName } from '@/lib/core/roster/names';
import { hasCard } from '@/lib/golf/events/cards';
import { entrantNamed } from '@/lib/golf/events/entrants';
import { type GolfEvent, holesIn } from '@/lib/golf/events/event';
import { entrantsOf } from '@/lib/golf/events/people';
import { describeTerms } from '@/lib/golf/events/wording';
import { rulesOf } from '@/lib/golf/rules/house-rules';
import { LocalRules } from '../LocalRules';
import { SheetPicture } from '../SheetPicture';
import { type JoinChoices, PLAYER_NAME } from './event-round';

const Notes = dynamic(() => import('@/app/_shell/Notes'));

interface JoinFormProps {
  event: GolfEvent;
  /** In a career the player is known. */
  player?: string;
  onJoin: (choices: JoinChoices) => void;
}

/** Describes an event, and starts a round of it. */
export function JoinForm({ event, player, onJoin }: JoinFormProps): ReactNode {
  const hasPlayed = (name: string): boolean =>
    !event.isPlaytest && hasCard(entrantNamed(entrantsOf(event), name) ?? { cards: [] });
  const [typed, setTyped] = useState(() => {
    const remembered = recall(PLAYER_NAME) ?? '';
    return hasPlayed(remembered) ? '' : remembered;
  });
  const [hasRealDice, setRealDice] = useState(false);
  const [refusal, setRefusal] = useState('');
  const join = (submit: FormEvent): void => {
    submit.preventDefault();
    const name = player || tidyName(typed);
    if (name === '') setRefusal('Give your name first.');
    else if (hasPlayed(name)) setRefusal(`${name} has played this event already.`);
    else onJoin({ name, hasRealDice });
  };
  return (
    <>
      <p className="muted">{describeTerms(inEnglish, event)}</p>
      <form className="stack" onSubmit={join}>
        {!player && <TextField label="Your name" longest={LONGEST_NAME} value={typed} onChange={setTyped} />}
        {refusal && <Alert>{refusal}</Alert>}
        <Toggle label="I roll real dice, and type them in" value={hasRealDice} onChange={setRealDice} />
        <Button type="submit" look="primary" icon={Dices}>
          Play
        </Button>
      </form>
      <div style={{ alignSelf: 'center' }}>
        <SheetPicture course={event.course} sheetIndex={holesIn(event)[0].sheetIndex} />
      </div>
      <LocalRules rules={rulesOf(event.course)} />
      {event.isPlaytest && event.course.notes.trim() && <Notes text={event.course.notes.slice(0, LONGEST_NOTES)} />}
      <p className="muted">
        New to the game? The screen leads you through each shot, and the{' '}
        <Link href="/rules" target="_blank">
          rules
        </Link>{' '}
        have pictures.
      </p>
    </>
  );
}
