import type { StoreFailure } from '@/app/_store/database';

export const STORE_FAILURES: Record<StoreFailure, string> = {
  full: 'This browser’s storage is full',
  blocked: 'This browser blocks storage',
};
