import { useEffect, useRef, useState } from "preact/hooks";
import { useOnChange } from "../hooks/useOnChange";
import { diceShowing } from "./pieces";
import type { Table } from "./table";

const PREVIEW_AFTER_MS = 90;

export type Typing = ReturnType<typeof useTyping>;

export function useTyping(table: Table) {
  const [text, setText] = useState("");
  const [faces, setFaces] = useState<number[]>([]);
  const box = useRef<HTMLInputElement>(null);
  const sent = useRef<string | null>(null);
  const dice = JSON.stringify([table.dice, table.hits]);

  // A miss leaves the dice alone, so its text stays to be mended.
  useOnChange(dice, () => {
    const spent = sent.current;
    setText((now) => (now === spent || table.dice.length === 0 ? "" : now));
    setFaces([]);
    sent.current = null;
  });

  useEffect(() => {
    if (!text) return setFaces([]);
    let wanted = true;
    const timer = setTimeout(async () => {
      const seen = await table.preview(text, true);
      if (wanted && seen) setFaces(seen.dice_used);
    }, PREVIEW_AFTER_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text, dice]);

  return {
    text,
    setText,
    box,
    /** Whether the text has been tried, and has not been changed since. */
    missed: () => sent.current === text,
    lit: diceShowing(faces, table.dice),
    insert(key: string) {
      const input = box.current;
      if (!input) return;
      input.setRangeText(key, input.selectionStart ?? text.length, input.selectionEnd ?? text.length, "end");
      setText(input.value);
    },
    attack() {
      sent.current = text;
      table.attack(text);
    },
  };
}
