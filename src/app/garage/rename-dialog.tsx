import { zodResolver } from '@hookform/resolvers/zod';
import { useId, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import * as z from 'zod/mini';
import { nameSchema, tidyName } from '@/core/schema';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { FieldFrame } from '@/ui/fields/field';

const resolver = zodResolver(z.object({ name: z.pipe(z.transform(tidyName), nameSchema) }));

interface RenameDialogProps {
  name: string;
  onRename: (name: string) => void;
  onClose: () => void;
}

export function RenameDialog({ name, onRename, onClose }: RenameDialogProps): ReactNode {
  const id = useId();
  const { register, handleSubmit, formState } = useForm({ resolver, defaultValues: { name } });
  const submit = handleSubmit((values) => {
    onRename(values.name);
    onClose();
  });
  return (
    <Dialog title="Rename" onClose={onClose}>
      <form onSubmit={(event) => void submit(event)} className="grid gap-3">
        <FieldFrame id={id} label="Name" problem={formState.errors.name?.message}>
          <input
            id={id}
            autoFocus
            onFocus={({ target }) => target.select()}
            autoComplete="off"
            className="control"
            {...register('name')}
          />
        </FieldFrame>
        <Button type="submit" tone="primary" className="justify-self-end">
          Rename
        </Button>
      </form>
    </Dialog>
  );
}
