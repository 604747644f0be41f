import { Download, Printer, Type, X, ZoomIn, ZoomOut } from 'lucide-react';
import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { download, pickFile } from '@/app/_store/files';
import { Button } from '@/app/_ui/Button';
import { notify } from '@/app/_ui/notices';
import { Warnings } from '@/app/_ui/ProblemsDialog';
import { useLoaded } from '@/app/_ui/use-loaded';
import { Strip, WorkScreen } from '@/app/_ui/WorkScreen';
import { titleOf } from '@/lib/core/file/about';
import { fileNameFor } from '@/lib/core/file/file-name';
import { PAPERS } from '@/lib/core/print/paper';
import { count } from '@/lib/core/words';
import { problemsOf } from '@/lib/design/design';
import type { PrintOptions } from '@/lib/design/print/options';
import { useDesign, useWorkspace } from '../_frame/workspace-context';
import { ImageExport } from './ImageExport';
import { keepOptions, loadOptions } from './kept-options';
import { OptionFields } from './OptionFields';
import { Preview } from './Preview';
import styles from './print.module.css';
import { printPdf } from './print-pdf';
import { usePrintout } from './use-printout';

const MOST_PROBLEMS = 4;

export default function PrintScreen(): ReactNode {
  const workspace = useWorkspace();
  const first = useLoaded(useCallback(() => loadOptions(workspace.id), [workspace]));
  return first && <Printing first={first} />;
}

function Printing({ first }: { first: PrintOptions }): ReactNode {
  const workspace = useWorkspace();
  const design = useDesign(workspace);
  const [options, setOptions] = useState(first);
  const [fonts, setFonts] = useState<readonly Uint8Array[]>([]);
  const [isZoomed, setZoomed] = useState(false);
  const { printout, failure, isStale } = usePrintout(design, options, fonts);
  const problems = useMemo(() => problemsOf(design).slice(0, MOST_PROBLEMS), [design]);
  const ready = isStale ? null : printout;

  const change = (next: PrintOptions): void => {
    setOptions(next);
    keepOptions(workspace.id, next);
  };
  const save = (): void => {
    if (ready) download(ready.pdf, fileNameFor(titleOf(design), 'pdf'), 'application/pdf');
  };
  const print = (): void => {
    if (!ready || printPdf(ready.pdf)) return;
    save();
    notify('This browser cannot print a PDF itself. Open the download to print it.');
  };
  const addFont = async (): Promise<void> => {
    const file = await pickFile({ extensions: ['.ttf', '.otf', '.ttc'] });
    if (file) setFonts([new Uint8Array(await file.arrayBuffer())]);
  };

  const side = (
    <>
      <div className={`pair ${styles.actions}`}>
        <Button look="primary" icon={Download} disabled={!ready} onClick={save}>
          Download PDF
        </Button>
        <Button icon={Printer} disabled={!ready} onClick={print}>
          Print
        </Button>
      </div>
      <Warnings
        messages={[
          ...(failure ? [failure] : []),
          ...(printout?.warnings ?? []),
          ...problems.map(({ message }) => message),
        ]}
      />
      {(fonts.length > 0 || printout?.warnings.some((warning) => warning.startsWith('No font'))) && (
        <Button icon={Type} onClick={addFont}>
          Choose a font
        </Button>
      )}
      {fonts.length > 0 && (
        <Button icon={X} onClick={() => setFonts([])}>
          Remove the font
        </Button>
      )}
      <OptionFields design={design} options={options} onChange={change} />
      <ImageExport design={design} options={options} />
    </>
  );
  return (
    <WorkScreen side={side}>
      <Preview pdf={printout?.pdf ?? null} isStale={isStale} isZoomed={isZoomed} />
      <Strip>
        <span className="grow muted" style={{ flexShrink: 1 }} role="status">
          {isStale && 'Making the PDF…'}
          {ready &&
            `${count(ready.pages, 'page')} of ${PAPERS[options.paper].label}. Print at 100%, not “fit to page”: the ruler should measure 50 mm.`}
        </span>
        <Button
          icon={isZoomed ? ZoomOut : ZoomIn}
          label={isZoomed ? 'Show whole pages' : 'Look closer'}
          onClick={() => setZoomed(!isZoomed)}
        />
      </Strip>
    </WorkScreen>
  );
}
