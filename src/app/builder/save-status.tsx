import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Editor } from '@/garage/editor';
import { designs } from '@/garage/shelf';
import { useGarage } from '@/garage/storage';

export function SaveStatus({ editor }: { editor: Editor }): ReactNode {
  const id = useStore(editor.store, (state) => state.saved?.id);
  return useGarage(({ trouble }) => {
    if (id === undefined) return 'Your first edit saves a copy';
    if (designs.read(id) === undefined) return 'Deleted from the garage; an edit brings it back';
    return trouble ? 'In memory only' : 'Saved';
  });
}
