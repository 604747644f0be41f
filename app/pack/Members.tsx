import { ArrowDown, ArrowUp, Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { pathTo } from '@/app/_shell/routes';
import { Thumbnail } from '@/app/_shell/Thumbnail';
import { isBundled } from '@/app/_store/bundled';
import { findCopy } from '@/app/_store/own-copies';
import { offerUndo } from '@/app/_store/undo-offers';
import type { Designs } from '@/app/_store/use-designs';
import { useWork } from '@/app/_store/use-work';
import type { Workspace } from '@/app/_store/workspace';
import { Button } from '@/app/_ui/Button';
import { type Choice, Select } from '@/app/_ui/fields';
import { Link } from '@/app/_ui/Link';
import { Card } from '@/app/_ui/ScreenLayout';
import { useLoaded } from '@/app/_ui/use-loaded';
import { titleOf } from '@/lib/core/file/about';
import { LIMITS } from '@/lib/core/file/limits';
import { moveItem } from '@/lib/core/lists';
import type { Pack } from '@/lib/work/pack';
import { summaryOf } from '@/lib/work/work';

interface UseCopyProps {
  of: string;
  members: Pack['members'];
  onUse: (copy: string) => void;
}

/** A bundled design that was edited before it came into the pack has a copy that the pack knows nothing of. */
function UseCopy({ of, members, onUse }: UseCopyProps): ReactNode {
  const copy = useLoaded(findCopy, of);
  return (
    copy &&
    !members.includes(copy) && (
      <div>
        <Button onClick={() => onUse(copy)}>Use your edited copy</Button>
      </div>
    )
  );
}

export function Members({ workspace, choices: all, designOf }: Designs & { workspace: Workspace<Pack> }): ReactNode {
  const { members } = useWork(workspace);
  const change = (label: string, next: Pack['members']): void =>
    workspace.edit(label, (pack) => ({ ...pack, members: next }));
  const remove = (index: number): void => {
    change('Remove a design', members.toSpliced(index, 1));
    offerUndo(workspace, 'It is out of the pack, and still among your designs.');
  };
  const replace = (index: number, copy: string): void => change('Use your copy', members.with(index, copy));
  const [chosen, setChosen] = useState('');
  const others = all.filter(({ id }) => !members.includes(id));
  const next = others.some(({ id }) => id === chosen) ? chosen : '';
  const isFull = members.length >= LIMITS.packDesigns;
  const choices = others.map(
    ({ id, title, summary }): Choice<string> => [id, `${title} (${isBundled(id) ? 'bundled, ' : ''}${summary})`],
  );
  return (
    <>
      <ol className="stack" aria-label="Designs in the pack">
        {members.map((id, index) => {
          const design = designOf(id);
          if (design === undefined) return null;
          const title = design ? titleOf(design) : 'the missing design';
          return (
            <Card key={id}>
              <div className="row" style={{ gap: 2 }}>
                {design && <Thumbnail design={design} size={44} />}
                <div className="grow" style={{ paddingLeft: 6 }}>
                  {design ? (
                    <>
                      <div className="ellipsis">
                        <Link href={pathTo('edit', id)}>{title}</Link>
                      </div>
                      <span className="muted">{summaryOf(design)}</span>
                      {isBundled(id) && <UseCopy of={id} members={members} onUse={(copy) => replace(index, copy)} />}
                    </>
                  ) : (
                    <p className="warning">A design that was deleted is left out.</p>
                  )}
                </div>
                <Button
                  icon={ArrowUp}
                  label={`Move ${title} up`}
                  disabled={index === 0}
                  onClick={() => change('Reorder', moveItem(members, index, index - 1))}
                />
                <Button
                  icon={ArrowDown}
                  label={`Move ${title} down`}
                  disabled={index === members.length - 1}
                  onClick={() => change('Reorder', moveItem(members, index, index + 1))}
                />
                <Button icon={X} label={`Remove ${title}`} onClick={() => remove(index)} />
              </div>
            </Card>
          );
        })}
      </ol>
      <div className="row" style={{ alignItems: 'end' }}>
        <div className="grow">
          <Select
            label="Add a course or a board"
            value={next}
            disabled={isFull}
            choices={[['', isFull ? `A pack holds at most ${LIMITS.packDesigns}` : 'Choose one…'], ...choices]}
            onChange={setChosen}
          />
        </div>
        <Button icon={Plus} disabled={next === '' || isFull} onClick={() => change('Add a design', [...members, next])}>
          Add
        </Button>
      </div>
      <p className="muted">
        The pack follows your edits to its designs. Its cover and rules take the look of the first.
      </p>
    </>
  );
}
