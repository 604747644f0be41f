import { Download, Printer, Type, X, ZoomIn, ZoomOut } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { AllPrintControls } from '@/app/_shell/sport-screens';
import { download, pickFile } from '@/app/_store/files';
import { Button } from '@/app/_ui/Button';
import { notify } from '@/app/_ui/notices';
import { Warnings } from '@/app/_ui/ProblemsDialog';
import { ScreenLayout, Strip } from '@/app/_ui/ScreenLayout';
import { fileNameFor } from '@/lib/core/file/file-name';
import { fileTitle } from '@/lib/core/print/options';
import { PAPERS } from '@/lib/core/print/paper';
import { count } from '@/lib/core/words';
import type { Printable } from '@/lib/work/print/printable';
import type { PrintOptions } from '@/lib/work/sports';
import { CancelButton } from './CancelButton';
import { OptionFields } from './OptionFields';
import { Preview } from './Preview';
import { PublishFields } from './PublishFields';
import styles from './print.module.css';
import { printPdf } from './print-pdf';
import { useAddedFont } from './use-added-font';
import { usePrintout } from './use-printout';

const MOST_PROBLEMS = 4;

interface PrintingProps {
  /** The library stores the subject under this id. */
  id: string;
  subject: Printable;
  options: PrintOptions;
  onChange: (options: PrintOptions) => void;
  /** Events and tours have fields of their own, and need none of these. */
  controls?: AllPrintControls;
  /** These buttons join the ways to publish. */
  publishing?: ReactNode;
  /** Arranges the side panel below its buttons and warnings. */
  children: (fields: ReactNode, addedFonts: readonly Uint8Array[], warnings: readonly string[]) => ReactNode;
}

const aboutPaper = ({ paper, bleedMm, cropMarks }: PrintOptions): string =>
  bleedMm
    ? `${PAPERS[paper].label} with ${bleedMm} mm of bleed${cropMarks ? ' and crop marks' : ''}, for a print shop. They are too large for a home printer.`
    : `${PAPERS[paper].label}. Print at 100%, not “fit to page”: the ruler should measure 50 mm.`;

/** Shows the preview of a PDF beside its options. */
export function Printing({ id, subject, options, onChange, controls, publishing, children }: PrintingProps): ReactNode {
  const [fonts, setFont] = useAddedFont(id);
  const [isZoomed, setZoomed] = useState(false);
  const job = usePrintout({ subject, options, fonts });
  const { printout: ready, warnings, problems, failure, progress } = job;

  const save = (): void => {
    if (ready) download(ready.pdf, fileNameFor(fileTitle(subject, options), 'pdf'), 'application/pdf');
  };
  const print = (): void => {
    if (!ready || printPdf(ready.pdf)) return;
    save();
    notify('This browser cannot print a PDF itself. Open the download to print it.');
  };
  const addFont = async (): Promise<void> => {
    const file = await pickFile({ extensions: ['.ttf', '.otf', '.ttc'] });
    if (file) setFont(new Uint8Array(await file.arrayBuffer()));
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
      <Warnings messages={[...(failure ? [failure] : []), ...warnings, ...problems.slice(0, MOST_PROBLEMS)]} />
      {(fonts.length > 0 || warnings.some((warning) => warning.startsWith('No font'))) && (
        <Button icon={Type} onClick={addFont}>
          Choose a font
        </Button>
      )}
      {fonts.length > 0 && (
        <Button icon={X} onClick={() => setFont(null)}>
          Remove the font
        </Button>
      )}
      {children(
        <>
          {controls && <OptionFields {...{ subject, options, onChange, controls }} />}
          <PublishFields {...{ subject, options, onChange, fonts }}>{publishing}</PublishFields>
        </>,
        fonts,
        warnings,
      )}
    </>
  );
  return (
    <ScreenLayout side={side}>
      <Preview sizes={job.sizes} paint={job.paint} isZoomed={isZoomed} />
      <Strip>
        <span className="grow muted" style={{ flexShrink: 1 }} role="status">
          {progress !== null && 'Making the PDF…'}
          {job.isCanceled && 'The PDF was canceled.'}
          {ready && `${count(ready.pages, 'page')} of ${aboutPaper(options)}`}
        </span>
        {progress !== null && <CancelButton share={progress} onClick={job.cancel} />}
        {job.isCanceled && <Button onClick={job.restart}>Make the PDF</Button>}
        <Button
          icon={isZoomed ? ZoomOut : ZoomIn}
          label={isZoomed ? 'Show whole pages' : 'Look closer'}
          onClick={() => setZoomed(!isZoomed)}
        />
      </Strip>
    </ScreenLayout>
  );
}
