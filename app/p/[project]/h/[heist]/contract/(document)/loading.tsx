// In a group of its own: above the editor, it would send that page's redirect with status 200.
export { default } from "../../board/loading";
