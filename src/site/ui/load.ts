/** Fetching the site's own files, each once. */
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "./words.js";

const loads = new Map<string, Promise<unknown>>();

/** A load that failed is tried again when it is next asked for. */
export function load<T>(address: string, read: (response: Response) => Promise<T>): Promise<T> {
  const fetched = async (): Promise<T> => {
    try {
      const response = await fetch(address, { cache: "no-cache" });
      if (!response.ok) throw new Error(`status ${response.status}`);
      return await read(response);
    } catch (error) {
      loads.delete(address);
      throw new Error(`Cannot load ${address} (${messageOf(error)}). Check the connection, and reload the page.`);
    }
  };
  if (!loads.has(address)) loads.set(address, fetched());
  return loads.get(address) as Promise<T>;
}

export function loadJson<T>(address: string): Promise<T> {
  return load(address, (response) => response.json() as Promise<T>);
}

export interface Outcome<T> {
  readonly value?: T;
  readonly error?: string;
}

/** The latest finished result of `work`, which starts again when `inputs` change. An overtaken result is dropped. */
export function useOutcome<T>(work: () => Promise<T>, inputs: readonly unknown[]): Outcome<T> {
  const [outcome, setOutcome] = useState<Outcome<T>>({});
  useEffect(() => {
    let wanted = true;
    work().then(
      (value) => wanted && setOutcome({ value }),
      (error) => wanted && setOutcome({ error: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return outcome;
}
