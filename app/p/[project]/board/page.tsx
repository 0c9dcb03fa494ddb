import { getTranslations } from "next-intl/server";
import { titled } from "@/app/titled";
import { Page } from "@/components/shell/page";
import { PageHeader } from "@/components/ui/page-header";
import { BoardOf, type SearchParams } from "./board-of";

export const generateMetadata = titled((t) => t("board.title"));

type Props = { params: Promise<{ project: string }>; searchParams: Promise<SearchParams> };

export default async function ProjectBoardPage({ params, searchParams }: Props) {
  const t = await getTranslations("board");
  return (
    <Page width="wide">
      <PageHeader title={t("title")} description={t("intro")} />
      <BoardOf place={{ project: (await params).project }} searchParams={await searchParams} />
    </Page>
  );
}
