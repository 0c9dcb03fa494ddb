export { default } from "../board/loading";
