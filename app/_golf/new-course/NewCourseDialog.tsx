import { type FormEvent, type ReactNode, useState } from 'react';
import type { NewDesignActions } from '@/app/_shell/sport-screens';
import { Button } from '@/app/_ui/Button';
import { PAPER_CHOICES } from '@/app/_ui/choices';
import { Dialog } from '@/app/_ui/Dialog';
import { Segments, Select, TextField } from '@/app/_ui/fields';
import { usePaper } from '@/app/_ui/printer-settings';
import { blankSheet, courseOf } from '@/lib/golf/course/course';
import { SHEET_FOR_PAPER } from '@/lib/golf/course/sheet-for-paper';
import { addHole } from '@/lib/golf/edit/holes';
import { GeneratorForm } from './GeneratorForm';

function BlankForm({ openNewDesign }: NewDesignActions): ReactNode {
  const [name, setName] = useState('');
  const [paper, setPaper] = usePaper();
  const start = (event: FormEvent): void => {
    event.preventDefault();
    openNewDesign(courseOf(name || 'New course', [addHole(blankSheet(SHEET_FOR_PAPER[paper]))]));
  };
  return (
    <form className="stack" onSubmit={start}>
      <TextField label="Name" placeholder="New course" value={name} onChange={setName} />
      <Select label="Paper" value={paper} choices={PAPER_CHOICES} onChange={setPaper} />
      <Button type="submit" look="primary">
        Start painting
      </Button>
    </form>
  );
}

function RealCourseSteps({ pickFile }: NewDesignActions): ReactNode {
  return (
    <>
      <ol className="bullets">
        <li>
          Find the golf course on{' '}
          <a href="https://www.openstreetmap.org" target="_blank" rel="noreferrer">
            openstreetmap.org
          </a>
          , and zoom until it just fills the screen.
        </li>
        <li>
          Choose <strong>Export</strong> at the top, then the <strong>Export</strong> button.
        </li>
        <li>Your browser saves a file named map.osm. Choose it here.</li>
      </ol>
      <p className="muted">
        Not on the map? Trace it in Google Earth, name the shapes “Hole 1 tee”, “Hole 1 green” and so on, and save it as
        KML or KMZ.
      </p>
      <p className="muted">Overpass JSON and GeoJSON work too. You can also drop the file anywhere on Hexlinks.</p>
      <Button look="primary" onClick={pickFile}>
        Choose the file
      </Button>
    </>
  );
}

const SOURCES = { blank: BlankForm, generated: GeneratorForm, real: RealCourseSteps };

export function NewCourseDialog(actions: NewDesignActions): ReactNode {
  const [source, setSource] = useState<keyof typeof SOURCES>('blank');
  const Source = SOURCES[source];
  return (
    <Dialog title="New course" wide={source === 'generated'} hasInput>
      <Segments
        label="Start from"
        hideLabel
        value={source}
        choices={[
          ['blank', 'Paint it'],
          ['generated', 'Generate it'],
          ['real', 'A real course'],
        ]}
        onChange={setSource}
      />
      <Source {...actions} />
    </Dialog>
  );
}
