export { default } from "@/app/p/[project]/board/loading";
