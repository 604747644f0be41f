import { notify } from '@/app/_ui/notices';

let frame: HTMLIFrameElement | null = null;

/** Opens the print dialog on a PDF. Returns false in browsers that cannot show one. */
export function printPdf(pdf: Uint8Array<ArrayBuffer>): boolean {
  if (!navigator.pdfViewerEnabled) return false;
  if (frame) URL.revokeObjectURL(frame.src);
  frame?.remove();
  const opened = Object.assign(document.createElement('iframe'), {
    src: URL.createObjectURL(new Blob([pdf], { type: 'application/pdf' })),
    className: 'unseen',
    title: 'The PDF to print',
    tabIndex: -1,
  });
  opened.addEventListener('load', () => {
    try {
      opened.contentWindow?.print();
    } catch {
      notify('This browser cannot print from here. Download the PDF and print that.');
    }
  });
  frame = document.body.appendChild(opened);
  return true;
}
