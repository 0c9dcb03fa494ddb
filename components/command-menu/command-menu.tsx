import { Autocomplete } from "@base-ui/react/autocomplete";
import { Dialog } from "@base-ui/react/dialog";
import { Search, X } from "lucide-react";
import { useParams, useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { RefObject } from "react";
import { buttonClass } from "@/components/ui/button-class";
import { useCopy } from "@/components/ui/use-copy";
import { LONGEST_SEARCH } from "@/lib/domain/search";
import type { Command, CommandGroup } from "./command";
import { useHits } from "./use-hits";
import { usePlaces } from "./use-places";

type Props = {
  cameFrom: RefObject<HTMLElement | null>;
  typed: string;
  setTyped: (typed: string) => void;
  close: () => void;
  showShortcuts: () => void;
};

const folded = (text: string) => text.normalize("NFKC").toLowerCase();

function named(groups: CommandGroup[], words: string): CommandGroup[] {
  const holds = ({ label }: Command) =>
    folded(words)
      .split(/\s+/)
      .every((word) => folded(label).includes(word));
  return groups.map((group) => ({ ...group, items: group.items.filter(holds) }));
}

/** Goes to any page, and searches the project that is open. */
export function CommandMenu({ cameFrom, typed, setTyped, close, showShortcuts }: Props) {
  const t = useTranslations();
  const router = useRouter();
  const place = useParams<{ project?: string; heist?: string }>();
  const words = typed.trim();
  const { state, copy } = useCopy();
  const actions: Command[] = [
    { id: "copy", label: t("search.copyPage"), run: () => void copy(location.href) },
    { id: "shortcuts", label: t("search.shortcuts.title"), detail: "?", run: showShortcuts },
  ];
  const commands = [...usePlaces(place, words !== ""), { label: t("search.groups.actions"), items: actions }];
  const hits = useHits(place.project, words);
  const groups = [...named(commands, words), ...(hits ?? [])].filter(({ items }) => items.length > 0);

  function choose(command: Command) {
    if ("run" in command) return command.run();
    close();
    router.push(command.href);
  }

  function status() {
    if (state !== "idle") return t(state === "copied" ? "common.copied" : "common.copyLinkFailed");
    if (!hits) return t("search.searching");
    if (groups.length > 0) return null;
    return place.project ? t("search.nothing", { words }) : t("search.nothingOutside");
  }

  const prompt = t(place.project ? "search.prompt" : "search.promptOutside");
  return (
    <Dialog.Root open onOpenChange={close}>
      <Dialog.Portal>
        <Dialog.Backdrop className="fixed inset-0 bg-scrim" />
        <Dialog.Popup
          data-modal=""
          aria-label={t("search.open")}
          finalFocus={cameFrom}
          className="fixed inset-x-3 top-3 mx-auto flex max-h-[min(32rem,calc(100dvh-1.5rem))] max-w-xl flex-col overflow-hidden rounded-xl border bg-raised shadow-overlay outline-none sm:top-[10dvh]"
        >
          <Autocomplete.Root
            open
            inline
            mode="none"
            autoHighlight="always"
            keepHighlight
            items={groups}
            itemToStringValue={({ label }: Command) => label}
            value={typed}
            onValueChange={(value, { reason }) => reason !== "item-press" && setTyped(value)}
          >
            <div className="flex items-center gap-2 border-b pr-2 pl-4">
              <Search aria-hidden className="size-4 shrink-0 text-muted" />
              <Autocomplete.Input
                autoFocus
                aria-label={prompt}
                placeholder={prompt}
                maxLength={LONGEST_SEARCH}
                className="h-12 min-w-0 flex-1 bg-transparent text-base outline-none placeholder:text-muted"
              />
              <Dialog.Close aria-label={t("common.close")} className={buttonClass({ variant: "ghost", size: "icon" })}>
                <X aria-hidden />
              </Dialog.Close>
            </div>
            <Autocomplete.List
              aria-label={t("search.results")}
              className="scroll-py-8 overflow-y-auto overscroll-contain p-2 empty:hidden"
            >
              {({ label, items }: CommandGroup) => (
                <Autocomplete.Group key={label} items={items} className="not-last:pb-2">
                  <Autocomplete.GroupLabel className="px-2 py-1 font-medium text-muted text-xs">
                    {label}
                  </Autocomplete.GroupLabel>
                  <Autocomplete.Collection>
                    {(command: Command) => (
                      <Autocomplete.Item
                        key={command.id}
                        value={command}
                        onClick={() => choose(command)}
                        className="flex min-h-9 cursor-pointer items-center gap-3 rounded-md px-2 data-highlighted:bg-hover data-highlighted:shadow-[inset_2px_0_var(--color-accent)] pointer-coarse:min-h-10"
                      >
                        <span className="min-w-0 flex-1 truncate">{command.label}</span>
                        <span className="max-w-[35%] truncate text-muted text-xs">{command.detail}</span>
                      </Autocomplete.Item>
                    )}
                  </Autocomplete.Collection>
                </Autocomplete.Group>
              )}
            </Autocomplete.List>
            <Autocomplete.Status className="wrap-anywhere text-muted not-empty:px-4 not-empty:py-3">
              {status()}
            </Autocomplete.Status>
          </Autocomplete.Root>
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
