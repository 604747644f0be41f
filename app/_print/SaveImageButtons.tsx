import type { Remote } from 'comlink';
import type { ReactNode } from 'react';
import { fileNameFor } from '@/lib/core/file/file-name';
import type { ImageRequest, MadeFile } from './made-file';
import { SaveButton } from './SaveButton';

const FORMATS = ['svg', 'png'] as const;

interface SaveImageProps<Api> {
  /** The file is named after this. */
  title: string;
  spawn: () => Worker;
  make: (api: Remote<Api>, format: ImageRequest['format']) => Promise<MadeFile>;
}

export function SaveImageButtons<Api>({ title, spawn, make }: SaveImageProps<Api>): ReactNode {
  return FORMATS.map((format) => (
    <SaveButton<Api> key={format} fileName={fileNameFor(title, format)} spawn={spawn} make={(api) => make(api, format)}>
      Save {format.toUpperCase()}
    </SaveButton>
  ));
}
