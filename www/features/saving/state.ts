import type { ViewState } from "../../document/view";
import { field, variable } from "../../store/state";
import { browserPlatform } from "./browser";
import type { ArchiveEntry } from "./records";
import { WorkStorage } from "./storage";

interface Saving {
  /** What storage is known to hold. */
  saved?: { content: readonly unknown[]; view: ViewState };
  /** A save has begun since. Even if it was cancelled, it may have overwritten that. */
  isInDoubt?: boolean;
  /** The changes that Earlier work still lacks, oldest first. */
  pending: readonly ArchiveEntry[];
  /** Stays until a save works, so that the user is told once and not at every change. */
  failure?: { isDismissed: boolean; missedRestore: boolean };
  /** A hidden page may be ended without warning. */
  isHidden?: boolean;
  isListingEarlier?: boolean;
}

export const [savingOf, setSaving] = field<Saving>({ pending: [] });

/** Tests put their own in its place. */
export const [storageOf, setStorage] = variable(new WorkStorage(browserPlatform()));
