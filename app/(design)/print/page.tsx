'use client';
import dynamic from 'next/dynamic';
import { type ReactNode, useEffect } from 'react';
import { startPrintWorker } from '@/app/_print/print-jobs';

const PrintScreen = dynamic(() => import('./PrintScreen'), { ssr: false });

export default function PrintPage(): ReactNode {
  useEffect(startPrintWorker, []);
  return <PrintScreen />;
}
