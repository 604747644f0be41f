import { Store } from 'lucide-react';
import type { ReactNode } from 'react';
import { Folded } from '@/app/_ui/Folded';
import { NumberField, TextField, Toggle } from '@/app/_ui/fields';
import { titleOf } from '@/lib/core/file/about';
import { fileNameFor } from '@/lib/core/file/file-name';
import { MOST_BLEED_MM } from '@/lib/core/print/bleed';
import { fileTitle } from '@/lib/core/print/options';
import { MARGIN_MM, MARGIN_RANGE_MM } from '@/lib/core/print/paper';
import type { Printable } from '@/lib/work/print/printable';
import type { PrintOptions } from '@/lib/work/sports';
import { SaveButton } from './SaveButton';
import type { ShopApi } from './shop.worker';

const USUAL_BLEED_MM = 3;

const spawn = (): Worker => new Worker(new URL('./shop.worker.ts', import.meta.url), { type: 'module' });

interface PublishProps {
  subject: Printable;
  options: PrintOptions;
  fonts: readonly Uint8Array[];
  onChange: (options: PrintOptions) => void;
  children?: ReactNode;
}

export function PublishFields({ subject, options, fonts, onChange, children }: PublishProps): ReactNode {
  const { title = '', bleedMm = 0, cropMarks = true, marginMm = MARGIN_MM } = options;
  const setBleed = (mm: number): void => onChange({ ...options, bleedMm: mm });
  return (
    <Folded title="Sell it, or take it to a print shop" isInUse={subject.kind === 'pack'}>
      {subject.kind !== 'pack' && (
        <TextField
          label="Title on the print"
          placeholder={titleOf(subject)}
          value={title}
          onChange={(text) => onChange({ ...options, title: text })}
        />
      )}
      <Toggle label="Bleed" value={bleedMm > 0} onChange={(isOn) => setBleed(isOn ? USUAL_BLEED_MM : 0)} />
      {bleedMm > 0 && (
        <>
          <NumberField
            label="Bleed, in mm"
            min={0}
            max={MOST_BLEED_MM}
            step={0.5}
            value={bleedMm}
            onChange={setBleed}
          />
          <Toggle label="Crop marks" value={cropMarks} onChange={(isOn) => onChange({ ...options, cropMarks: isOn })} />
        </>
      )}
      <NumberField
        label="Margin, in mm"
        min={MARGIN_RANGE_MM.least}
        max={MARGIN_RANGE_MM.most}
        step={0.5}
        value={marginMm}
        onChange={(mm) => onChange({ ...options, marginMm: mm })}
      />
      <SaveButton<ShopApi>
        icon={Store}
        fileName={fileNameFor(fileTitle(subject, options), 'zip')}
        spawn={spawn}
        make={(api, onProgress) => api.zip({ subject, options, fonts }, onProgress)}
      >
        Download a zip for a shop
      </SaveButton>
      <p className="muted">
        It holds A4 and Letter in color and ink saver, a title picture, previews, and the Hexlinks files.
      </p>
      {children}
    </Folded>
  );
}
