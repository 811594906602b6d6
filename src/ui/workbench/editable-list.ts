// The state of a list of forms that can be typed in, added to, reordered and removed from, with an undo.

import { useState } from "react";
import { sameJson } from "../../core/json";

interface Removed<Item> {
  item: Item;
  index: number;
}

export interface EditableList<Item> {
  items: Item[];
  /** Each form holds its own text. When the list is not as the forms left it, this changes and they start again. */
  generation: number;
  /** The place of the item that was added, until the list is next rearranged. */
  added?: number;
  /** The latest is last. */
  removed: Removed<Item>[];
  type(index: number, item: Item): void;
  add(item: Item): void;
  moveUp(index: number): void;
  remove(index: number): void;
  restore(): void;
}

export function useEditableList<Item>(items: Item[], save: (items: Item[]) => void): EditableList<Item> {
  const [removed, setRemoved] = useState<Removed<Item>[]>([]);
  const [forms, setForms] = useState<{ items: Item[]; generation: number; added?: number }>({ items, generation: 0 });
  if (!sameJson(forms.items, items)) setForms({ items, generation: forms.generation + 1 });

  return {
    items,
    generation: forms.generation,
    added: forms.added,
    removed,
    type(index, item) {
      const next = items.with(index, item);
      save(next);
      setForms({ ...forms, items: next });
    },
    add(item) {
      const next = [...items, item];
      save(next);
      setForms({ ...forms, items: next, added: items.length });
    },
    moveUp: (index) => save(items.toSpliced(index, 1).toSpliced(index - 1, 0, items[index] as Item)),
    remove(index) {
      save(items.toSpliced(index, 1));
      setRemoved([...removed, { item: items[index] as Item, index }]);
    },
    restore() {
      const last = removed.at(-1);
      if (last) save(items.toSpliced(last.index, 0, last.item));
      setRemoved(removed.slice(0, -1));
    },
  };
}
