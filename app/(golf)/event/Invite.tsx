import { Dices } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useEventLink } from '@/app/_golf/events/event-links-worker';
import { Panel, Panels } from '@/app/_golf/events/panels';
import { eventPath, roundPath } from '@/app/_golf/events/routes';
import { LocalRules } from '@/app/_golf/LocalRules';
import { Sharing } from '@/app/_shell/Sharing';
import { Button } from '@/app/_ui/Button';
import { TextField } from '@/app/_ui/fields';
import { Link } from '@/app/_ui/Link';
import { useSettled } from '@/app/_ui/use-settled';
import { inEnglish } from '@/lib/core/language/catalog';
import { LONGEST_NAME } from '@/lib/core/roster/names';
import { describeTerms } from '@/lib/golf/events/wording';
import { rulesOf } from '@/lib/golf/rules/house-rules';
import type { OpenEvent } from './open-event';
import { TourMenu } from './TourMenu';

export function Invite(open: OpenEvent): ReactNode {
  const { event, place, edit, workspace } = open;
  const router = useRouter();
  const name = useSettled(event.name);
  // All else that the link holds is fixed.
  const link = useEventLink([name], (api) => api.invitationLink(event, ''));
  return (
    <Panels>
      <Panel title={event.isPlaytest ? 'Invite the testers' : 'Invite the players'}>
        <Sharing link={link} ifSeveral="Each player scans all of them with the same phone." />
      </Panel>
      <Panel title="About the event">
        <TextField
          label="Name"
          longest={LONGEST_NAME}
          value={event.name}
          onChange={(typed) => edit('Rename the event', (each) => ({ ...each, name: typed }), 'name')}
        />
        <p data-testid="terms">{describeTerms(inEnglish, event)}</p>
        <LocalRules rules={rulesOf(event.course)} />
        <ol className="stack bullets">
          <li>
            Send the link, show the code, or <Link href={eventPath(place, 'print')}>print sheets</Link>. A list of{' '}
            <Link href={eventPath(place, 'players')}>players</Link> gives groups, and puts names on them.
          </li>
          <li>Everyone plays, and gets a link of their own to hand back.</li>
          <li>
            Open those links in this browser, or paste or scan them under{' '}
            <Link href={eventPath(place, 'scores')}>Scores</Link>. Cards on paper go in there too.
          </li>
        </ol>
        <div className="row wrap">
          <Button icon={Dices} onClick={() => router.push(roundPath(place))}>
            Play on this device
          </Button>
          {workspace.holds('event') && !event.isPlaytest && <TourMenu {...open} />}
        </div>
      </Panel>
    </Panels>
  );
}
