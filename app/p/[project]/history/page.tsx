import { titled } from "@/app/titled";

export { HistoryOf as default } from "./history-of";

export const generateMetadata = titled((t) => t("ledger.title"));
