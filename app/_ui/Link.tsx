import NextLink from 'next/link';
import type { ComponentProps, ReactNode } from 'react';

/** Fetches its screen only on a click unless told otherwise, because most screens are large and most links go unused. */
export const Link = (props: ComponentProps<typeof NextLink>): ReactNode => <NextLink prefetch={false} {...props} />;
