'use client';
import dynamic from 'next/dynamic';

export default dynamic(() => import('./EventScreen'), { ssr: false });
