// pdf.js uses these without asking, and Safari 16.4 lacks them.
import 'core-js/stable/array-buffer/transfer-to-fixed-length';
import 'core-js/stable/iterator';
import 'core-js/stable/set/intersection';
import 'core-js/modules/web.url.parse';
import { getDocumentProxy } from 'unpdf';

export type PdfDocument = Awaited<ReturnType<typeof getDocumentProxy>>;

/** pdf.js takes over the buffer that it is given, so it gets a copy. */
export const openPdf = (pdf: Uint8Array): Promise<PdfDocument> => getDocumentProxy(pdf.slice());
