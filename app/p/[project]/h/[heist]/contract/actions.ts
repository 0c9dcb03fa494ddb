"use server";

import { act } from "@/app/act";
import { actInDialog } from "@/app/act-in-dialog";
import { refreshed } from "@/app/refreshed";
import type { Edit } from "@/components/contract/contract-form";
import { askDrafter, editContract } from "@/lib/operations/contract/change-contract";
import type { Address } from "../address";

export const editAction = async (address: Address, edit: Edit) =>
  refreshed(await act(editContract, { ...edit, ...address }));
export const askAction = async (address: Address, basedOn: string, request: string) =>
  actInDialog(askDrafter, { ...address, basedOn, request });
export const draftAction = async (address: Address) => refreshed(await act(askDrafter, address));
