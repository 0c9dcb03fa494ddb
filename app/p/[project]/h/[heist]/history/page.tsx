export { HistoryOf as default } from "@/app/p/[project]/history/history-of";
