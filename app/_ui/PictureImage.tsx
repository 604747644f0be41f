import { type CSSProperties, type ReactNode, useMemo } from 'react';
import type { Picture } from '@/lib/core/drawing/shapes';
import { sourceOf } from './picture-source';

interface PictureImageProps {
  picture: Picture;
  alt?: string;
  style?: CSSProperties;
}

export function PictureImage({ picture, alt = '', style }: PictureImageProps): ReactNode {
  const source = useMemo(() => sourceOf(picture), [picture]);
  // biome-ignore lint/performance/noImgElement: a data URL has nothing to optimize.
  return <img src={source} alt={alt} style={style} draggable={false} />;
}
