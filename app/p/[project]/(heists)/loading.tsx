import { LoadingPage } from "@/components/shell/loading-page";

// In a route group, so that it does not stand in for the project's other pages.
export default function Loading() {
  return <LoadingPage />;
}
