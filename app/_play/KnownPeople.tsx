import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { reportFailure } from '@/app/_shell/store-failures';
import { forgetPerson, type PlayHistory, usePlayHistory } from '@/app/_store/play-history';
import { Button } from '@/app/_ui/Button';
import { Dialog } from '@/app/_ui/Dialog';
import { showDialog } from '@/app/_ui/notices';
import { nameKey } from '@/lib/core/roster/names';
import { isOwnName, knownNames } from './people';

const MOST_OFFERED = 8;

function ForgetDialog(): ReactNode {
  const history = usePlayHistory();
  const names = history ? knownNames(history) : [];
  return (
    <Dialog title="Remembered players">
      <p>
        This browser remembers who played, and their scores. Forgetting a player deletes their records for good. Their
        past games stay.
      </p>
      <ul className="stack">
        {names.map((name) => (
          <li key={name} className="row">
            <span className="grow ellipsis">{name}</span>
            <Button icon={X} aria-label={`Forget ${name}`} onClick={() => forgetPerson(name).catch(reportFailure)}>
              Forget
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

export const ForgetButton = ({ history }: { history: PlayHistory }): ReactNode =>
  knownNames(history).length > 0 && (
    <Button look="quiet" onClick={() => showDialog(<ForgetDialog />)}>
      Remembered players
    </Button>
  );

interface KnownPeopleProps {
  history: PlayHistory;
  seated: readonly string[];
  onAdd: (name: string) => void;
}

/** Offers those who have played before, and have no seat yet. */
export function KnownPeople({ history, seated, onAdd }: KnownPeopleProps): ReactNode {
  const taken = new Set(seated.map(nameKey));
  return knownNames(history)
    .filter((name) => isOwnName(name) && !taken.has(nameKey(name)))
    .slice(0, MOST_OFFERED)
    .map((name) => (
      <Button
        key={name}
        icon={Plus}
        aria-label={`Add ${name}`}
        style={{ maxWidth: '100%' }}
        onClick={() => onAdd(name)}
      >
        <span className="ellipsis">{name}</span>
      </Button>
    ));
}
