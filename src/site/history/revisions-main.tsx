import type { VNode } from "preact";
import { loadJson, useOutcome } from "../ui/load.js";
import { mount } from "../ui/mount.js";
import { Pending } from "../ui/notices.js";
import { type Comparable, Compare } from "./compare.js";

function Revisions({ history }: { history: string }): VNode {
  const { value, error } = useOutcome(() => loadJson<Comparable>(history), []);
  return value ? (
    <Compare {...value} from={value.releases.length - 2} />
  ) : (
    <Pending error={error} what="the revisions" />
  );
}

mount(Revisions);
