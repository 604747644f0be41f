import { notify } from '@/app/_ui/notices';

let frame: HTMLIFrameElement | null = null;

const addressOf = (pdf: Uint8Array<ArrayBuffer>): string =>
  URL.createObjectURL(new Blob([pdf], { type: 'application/pdf' }));

/** Safari, and every browser on an iPhone or iPad, prints a PDF in a frame as one shrunk or blank page. No feature test finds this. */
const spoilsFrames = (agent: string): boolean =>
  /iPhone|iPad|iPod/.test(agent) || (/AppleWebKit/.test(agent) && !/Chrome|Chromium|Android/.test(agent));

/** Opens the print dialog on a PDF, or else a tab with it. Returns false in browsers that allow neither. */
export function printPdf(pdf: Uint8Array<ArrayBuffer>): boolean {
  if (spoilsFrames(navigator.userAgent)) {
    const tab = window.open(addressOf(pdf));
    if (tab) notify('The PDF is open in a new tab. Print it from there, at 100%.');
    return tab !== null;
  }
  if (!navigator.pdfViewerEnabled) return false;
  if (frame) URL.revokeObjectURL(frame.src);
  frame?.remove();
  const opened = Object.assign(document.createElement('iframe'), {
    src: addressOf(pdf),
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
