// In a group of its own: above a run's page, it would send a run that does not exist with status 200.
export { default } from "../../board/loading";
