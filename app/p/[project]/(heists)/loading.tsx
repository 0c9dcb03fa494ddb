import { Page } from "@/components/shell/page";
import { SkeletonRows } from "@/components/ui/skeleton";

// In a route group, so that it does not stand in for the project's other pages.
export default function Loading() {
  return (
    <Page>
      <SkeletonRows />
    </Page>
  );
}
